//! Arranging the people by hand. A move swaps the seats `move / 16` and `move % 16`.

use std::rc::Rc;

use serde::Serialize;

use super::line::{AS_WRITTEN, Line};
use super::{Group, MAX_PEOPLE, Measurement, Memo, PhotoStep, PhotoStrategy};
use crate::Strategy;
use crate::practice::Game;

/// A move must answer at once, so the search for a hint gives up after this many steps.
const HINT_STEPS: usize = 300_000;

/// A line-up after the learner's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PhotoPlay {
    /// The people, left to right.
    pub line: String,
    /// Every condition.
    pub gaps: Vec<Measurement>,
    /// Whether all of them hold.
    pub solved: bool,
    /// Two people whose swap leads towards a valid line-up.
    pub hint: Option<[char; 2]>,
    /// Whether it is certain that no line-up is valid.
    pub hopeless: bool,
}

/// A game of photo.
pub struct PhotoGame(PhotoPlay);

impl PhotoGame {
    /// The move that swaps two seats.
    pub fn swap(one: usize, other: usize) -> u32 {
        (one * MAX_PEOPLE + other) as u32
    }
}

impl Game<Group> for PhotoGame {
    type View = PhotoPlay;

    fn new(group: Rc<Group>, moves: &[u32]) -> Self {
        let mut order: Vec<u8> = (0..group.size() as u8).collect();
        for &swap in moves {
            let (a, b) = (swap as usize / MAX_PEOPLE, swap as usize % MAX_PEOPLE);
            if a.max(b) < order.len() {
                order.swap(a, b);
            }
        }
        let mut standing = Line::EMPTY;
        for person in order {
            standing.push(person);
        }
        let (line, gaps) = (standing.text(&group), standing.measure(&group, AS_WRITTEN));
        let solved = gaps.iter().all(|measured| measured.met);

        // With the cast in the learner's order, the first line-up found keeps the most of theirs.
        let mut search = Memo::new(Group::new(&line, &group.data()).map_or(group, Rc::new));
        let counted = |step| matches!(step, PhotoStep::Counted { .. });
        let goal = search.by_ref().take(HINT_STEPS).any(counted).then(|| search.snapshot().line);
        let hint = goal.and_then(|goal| line.chars().zip(goal.chars()).find(|(a, b)| a != b));
        let hopeless = search.answer().is_some();
        Self(PhotoPlay { line, gaps, solved, hint: hint.map(Into::into), hopeless })
    }

    fn view(&self) -> PhotoPlay {
        self.0.clone()
    }
}
