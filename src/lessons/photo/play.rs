//! Arranging the people by hand. A move swaps the seats `move / 16` and `move % 16`.

use std::rc::Rc;

use serde::Serialize;

use super::line::{AS_WRITTEN, Line};
use super::seats::Seats;
use super::witness::Seeker;
use super::{Group, MAX_PEOPLE, Measurement};
use crate::practice::Game;

/// A swap must answer at once, so the search for a hint gives up after this many choices.
const HINT_EFFORT: u64 = 100_000;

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
    /// Whether it is certain that no line-up is valid. After [`PhotoGame::NOTHING_WORKS`] it is
    /// exact: if false, some line-up is valid.
    pub hopeless: bool,
}

/// A game of photo.
pub struct PhotoGame(PhotoPlay);

impl PhotoGame {
    /// The move that opens a game. It spoils a valid line-up, unless every line-up is valid.
    pub const DEAL: u32 = 256;
    /// The move that claims that no line-up is valid.
    pub const NOTHING_WORKS: u32 = 257;

    /// The move that swaps two seats.
    pub fn swap(one: usize, other: usize) -> u32 {
        (one * MAX_PEOPLE + other) as u32
    }
}

impl Game<Group> for PhotoGame {
    type View = PhotoPlay;

    fn new(group: Rc<Group>, moves: &[u32]) -> Self {
        let mut order: Vec<u8> = (0..group.size() as u8).collect();
        for &code in moves {
            let (a, b) = (code as usize / MAX_PEOPLE, code as usize % MAX_PEOPLE);
            if code == Self::DEAL {
                spoil(&group, &mut order);
            } else if a.max(b) < order.len() {
                order.swap(a, b);
            }
        }
        let standing = line_of(&order);
        let (line, gaps) = (standing.text(&group), standing.measure(&group, AS_WRITTEN));
        let solved = gaps.iter().all(|measured| measured.met);

        let is_claimed = moves.last() == Some(&Self::NOTHING_WORKS);
        let mut seeker = Seeker::new(&group, if is_claimed { u64::MAX } else { HINT_EFFORT });
        let goal = seeker.starting_with(if solved { &order } else { &[] });
        let hopeless = matches!(goal, Ok(None));
        seeker.limit(HINT_EFFORT);
        let hint = goal.ok().flatten().and_then(|goal| next_swap(&mut seeker, &order, goal));
        let hint = hint.map(|people| people.map(|person| group.name(person)));
        Self(PhotoPlay { line, gaps, solved, hint, hopeless })
    }

    fn view(&self) -> PhotoPlay {
        self.0.clone()
    }
}

fn line_of(order: &[u8]) -> Line {
    let mut line = Line::EMPTY;
    for &person in order {
        line.push(person);
    }
    line
}

/// Moves the two people of one condition until it breaks.
fn spoil(group: &Group, order: &mut [u8]) {
    if line_of(order).measure(group, AS_WRITTEN).iter().any(|measured| !measured.met) {
        return;
    }
    let breach = group.conditions().iter().find_map(|&due| {
        (0..group.size() - 1).find(|&between| !due.holds(between as u8)).map(|gap| (due, gap))
    });
    let Some((due, between)) = breach else { return };
    for (person, seat) in [(due.a, 0), (due.b, between + 1)] {
        if let Some(from) = line_of(order).seat(person) {
            order.swap(from.into(), seat);
        }
    }
}

/// The first swap towards the valid line-up that keeps the most of `order`, from the left. If the
/// effort runs out, it is towards the best one found, which at worst is `goal`.
fn next_swap(seeker: &mut Seeker, order: &[u8], mut goal: Seats) -> Option<[u8; 2]> {
    let mut start = order.to_vec();
    for (seat, &standing) in order.iter().enumerate() {
        for &person in &order[seat..] {
            start[seat] = person;
            if goal.of(person.into()) == 1 << seat {
                break;
            }
            if let Ok(Some(better)) = seeker.starting_with(&start[..=seat]) {
                goal = better;
                break;
            }
        }
        if start[seat] != standing {
            return Some([standing, start[seat]]);
        }
    }
    None
}
