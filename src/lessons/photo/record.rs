//! What is noted about a search for the picture's sake: its tree, whole and along its path, the
//! gallery, and where the memo's entries came from. It is all read off the steps, so the search
//! knows nothing of it.

use std::ops::Range;

use super::line::Line;
use super::tree::Tree;
use super::{Branch, Found, Group, MAX_PEOPLE, NodeFate, Outcome, PhotoStep, factorial};
use crate::MAX_STEPS;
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
    people: usize,
    levels: Vec<Level>,
    /// Line-ups that were never built.
    pub spared: u64,
    position: u32,
    /// Packed line-ups, with the position that found each.
    gallery: Ledger<(u64, u32)>,
    pub whole: Tree,
    /// For each memo entry, the line that stored it.
    sources: Ledger<u64>,
    pub last_recalled: Option<Line>,
}

impl Record {
    /// Notes a step, given the line and the count after it.
    #[inline]
    pub fn note(&mut self, step: &PhotoStep, group: &Group, line: &Line, count: u64) {
        self.position = self.position.saturating_add(1);
        match *step {
            PhotoStep::Began { .. } => self.begin(group),
            PhotoStep::Opened { .. } | PhotoStep::Placed { .. } => {
                self.open(line.len() - 1, line, count);
            }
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
                self.last_recalled = Some(*line);
                self.close(line.len(), Outcome::Recalled, count);
            }
            PhotoStep::Stored { .. } => {
                self.sources.push(pack(line));
                self.close(line.len(), Outcome::Searched, count);
            }
            // Only a branch that was searched to its end still has a level below it.
            PhotoStep::Left { .. } if self.levels.len() > line.len() + 1 => {
                self.close(line.len() + 1, Outcome::Searched, count);
            }
            // In the tree, finding the pivot climbs to it, the swap goes on to the next branch, and
            // the reversal goes down to that branch's first leaf.
            PhotoStep::Sorted { .. } => self.descend(0, line, count),
            PhotoStep::Pivot { pivot } => self.climb(pivot.into(), count),
            PhotoStep::Exhausted {} => self.climb(0, count),
            PhotoStep::Swapped { pivot, .. } => self.open(pivot.into(), line, count),
            PhotoStep::SwappedFirst { .. } => self.open(0, line, count),
            PhotoStep::Reversed { pivot } | PhotoStep::Stayed { pivot } => {
                self.descend(usize::from(pivot) + 1, line, count);
            }
            _ => {}
        }
    }

    pub fn begin(&mut self, group: &Group) {
        self.people = group.size();
        self.levels.push(Level::default());
    }

    /// Opens the branches of all who stand from `seat` on.
    fn descend(&mut self, seat: usize, line: &Line, count: u64) {
        (seat..line.len()).for_each(|seat| self.open(seat, line, count));
    }

    /// Ends the branches above a finished leaf, as far up as `seat`.
    fn climb(&mut self, seat: usize, count: u64) {
        (seat + 1..self.people).rev().for_each(|depth| self.close(depth, Outcome::Searched, count));
    }

    #[inline]
    fn open(&mut self, seat: usize, line: &Line, count: u64) {
        if seat == self.levels.len() {
            self.levels.push(Level::default());
        }
        let (level, person) = (&mut self.levels[seat], usize::from(line.people()[seat]));
        (level.latest, level.count_before, level.outcomes[person]) = (person, count, Outcome::Open);
        if self.position <= MAX_STEPS {
            self.whole.open(self.position);
        }
    }

    /// Ends the branch of whoever stands last of the first `depth`.
    #[inline]
    fn close(&mut self, depth: usize, outcome: Outcome, count: u64) {
        let has_children = self.levels.len() > depth;
        self.levels.truncate(depth);
        let level = &mut self.levels[depth - 1];
        level.outcomes[level.latest] = outcome;
        level.ways[level.latest] = count - level.count_before;
        // A bare iterator may go on for ever, and the tree must not.
        if self.position > MAX_STEPS {
            return;
        }
        if !has_children {
            self.whole.stamp(self.position);
        }
        self.whole.close(match outcome {
            Outcome::Recalled => NodeFate::Recalled,
            Outcome::Cut if depth < self.people => NodeFate::Cut,
            _ if count > level.count_before => NodeFate::Fruitful,
            _ => NodeFate::Barren,
        });
    }

    fn keep(&mut self, line: &Line) {
        if self.gallery.len() < GALLERY_LIMIT {
            self.gallery.push((pack(line), self.position));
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
        let found = |(packed, position): (u64, u32)| Found {
            line: unpack(group, packed, group.size()),
            position,
        };
        range.map_while(|index| self.gallery.get(index)).map(found).collect()
    }

    /// The line of `len` people that stored a memo entry.
    pub fn source(&self, group: &Group, entry: u32, len: usize) -> Option<String> {
        Some(unpack(group, self.sources.get(entry as usize)?, len))
    }
}

/// A line at four bits a person.
fn pack(line: &Line) -> u64 {
    line.people().iter().rev().fold(0, |packed, &person| packed << 4 | u64::from(person))
}

fn unpack(group: &Group, packed: u64, len: usize) -> String {
    (0..len).map(|seat| group.name((packed >> (4 * seat)) as u8 & 15)).collect()
}
