//! What is noted about a search for the picture's sake: the tree along its path, and the gallery.
//! It is all read off the steps, so the search knows nothing of it.

use std::ops::Range;

use super::line::Line;
use super::{Branch, Found, Group, MAX_PEOPLE, Outcome, PhotoStep, factorial};
use crate::engine::ledger::Ledger;

/// Room for all 9! line-ups of nine people.
const GALLERY_LIMIT: usize = 400_000;

/// How each person has fared in one seat.
#[derive(Clone, Copy, Default)]
struct Level {
    /// Who stands there, or stood there last.
    latest: usize,
    /// The count when they came.
    count_before: u64,
    outcomes: [Outcome; MAX_PEOPLE],
    ways: [u64; MAX_PEOPLE],
}

#[derive(Clone, Default)]
pub(super) struct Record {
    levels: Vec<Level>,
    /// Line-ups that were never built.
    pub spared: u64,
    position: u32,
    /// Line-ups at four bits a person, with the position that found each.
    gallery: Ledger<(u64, u32)>,
}

impl Record {
    /// Notes a step, given the line and the count after it.
    #[inline]
    pub fn note(&mut self, step: &PhotoStep, group: &Group, line: &Line, count: u64) {
        self.position = self.position.saturating_add(1);
        match *step {
            PhotoStep::Began { .. } => self.levels.push(Level::default()),
            PhotoStep::Opened { .. } | PhotoStep::Placed { .. } => self.open(line, count),
            PhotoStep::Counted { .. } => {
                self.keep(line);
                self.close(line.len(), Outcome::Searched, count);
            }
            PhotoStep::Rejected { .. } => self.close(line.len(), Outcome::Cut, count),
            PhotoStep::Cut { spared, .. }
            | PhotoStep::Doomed { spared, .. }
            | PhotoStep::Cornered { spared, .. } => {
                self.spared += spared;
                self.close(line.len(), Outcome::Cut, count);
            }
            PhotoStep::Recalled { .. } => {
                self.spared += factorial(group.size() - line.len());
                self.close(line.len(), Outcome::Recalled, count);
            }
            PhotoStep::Stored { .. } => self.close(line.len(), Outcome::Searched, count),
            // Only a branch that was searched to its end still has a level below it.
            PhotoStep::Left { .. } if self.levels.len() > line.len() + 1 => {
                self.close(line.len() + 1, Outcome::Searched, count);
            }
            _ => {}
        }
    }

    #[inline]
    fn open(&mut self, line: &Line, count: u64) {
        let seat = line.len() - 1;
        if seat == self.levels.len() {
            self.levels.push(Level::default());
        }
        let (level, person) = (&mut self.levels[seat], usize::from(line.people()[seat]));
        (level.latest, level.count_before, level.outcomes[person]) = (person, count, Outcome::Open);
    }

    /// Ends the branch of whoever stands last of the first `depth`.
    #[inline]
    fn close(&mut self, depth: usize, outcome: Outcome, count: u64) {
        self.levels.truncate(depth);
        let level = &mut self.levels[depth - 1];
        level.outcomes[level.latest] = outcome;
        level.ways[level.latest] = count - level.count_before;
    }

    fn keep(&mut self, line: &Line) {
        if self.gallery.len() < GALLERY_LIMIT {
            let people = line.people().iter().rev();
            let packed = people.fold(0, |packed, &person| packed << 4 | u64::from(person));
            self.gallery.push((packed, self.position));
        }
    }

    /// For each seat on the stack, every candidate.
    pub fn tree(&self, group: &Group, line: &Line, count: u64) -> Vec<Vec<Branch>> {
        let branches = |(seat, level): (usize, &Level)| {
            let branch = |person: u8| {
                let (outcome, ways) = match level.outcomes[usize::from(person)] {
                    Outcome::Open => (Outcome::Open, count - level.count_before),
                    outcome => (outcome, level.ways[usize::from(person)]),
                };
                Branch { person: group.name(person), outcome, ways }
            };
            let taken = &line.people()[..seat];
            (0..group.size() as u8).filter(|person| !taken.contains(person)).map(branch).collect()
        };
        self.levels.iter().enumerate().map(branches).collect()
    }

    pub fn gallery_size(&self) -> usize {
        self.gallery.len()
    }

    pub fn gallery(&self, group: &Group, range: Range<usize>) -> Vec<Found> {
        let found = |(packed, position): (u64, u32)| {
            let name = |seat| group.name((packed >> (4 * seat)) as u8 & 15);
            Found { line: (0..group.size()).map(name).collect(), position }
        };
        range.map_while(|index| self.gallery.get(index)).map(found).collect()
    }
}
