//! The backtracking that all photo strategies share, with the call stack made explicit.

use std::ops::Range;
use std::rc::Rc;

use super::line::{AS_WRITTEN, Line, Reading};
use super::{Branch, Found, Group, MAX_PEOPLE, Outcome, PhotoSnapshot, PhotoStep, PhotoStrategy};
use crate::ledger::Ledger;
use crate::{Answer, Strategy};

/// Room for all 9! line-ups of nine people.
const GALLERY_LIMIT: usize = 400_000;

/// What to do about the line-up just extended.
pub enum Ruling {
    /// Report this and ask again.
    Note(PhotoStep),
    /// Nothing is wrong so far.
    Proceed,
    /// No valid line-up starts this way.
    Abandon(PhotoStep),
    /// The memo knows how many do.
    Known { entry: u32, ways: u64 },
}

/// Decides how early a partial line-up is judged.
pub trait Judge: Clone + Default {
    /// Rules on `line`. `cursor` starts at 0 for each placement and is the judge's to advance.
    fn rule(&mut self, group: &Group, line: &Line, cursor: &mut usize) -> Ruling;

    /// Called when every way to finish `line` has been searched.
    fn searched(&mut self, _line: &Line, _ways: u64) -> Option<PhotoStep> {
        None
    }

    /// How it reads a condition.
    fn reading(&self) -> Reading {
        AS_WRITTEN
    }

    /// Adds what it remembers to the picture.
    fn show(&self, _group: &Group, _snapshot: &mut PhotoSnapshot) {}
}

/// One call on the stack: the candidates for a seat.
#[derive(Clone, Copy, Default)]
struct Call {
    next: u8,
    count_before: u64,
    outcomes: [Outcome; MAX_PEOPLE],
    ways: [u64; MAX_PEOPLE],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Choosing,
    Judging { cursor: usize },
    Leaving(Outcome),
    Ended,
}

/// Fills the seats from the left, trying the people in the cast's order.
#[derive(Clone)]
pub struct Search<J> {
    group: Rc<Group>,
    judge: J,
    line: Line,
    calls: Vec<Call>,
    stage: Stage,
    count: u64,
    spared: u64,
    placements: u64,
    steps: u32,
    /// Line-ups at four bits a person, with the position that found each.
    gallery: Ledger<(u64, u32)>,
}

impl<J: Judge> Search<J> {
    /// Sets up the search.
    pub fn new(group: impl Into<Rc<Group>>) -> Self {
        Self::judged_by(group.into(), J::default())
    }

    pub(super) fn judged_by(group: Rc<Group>, judge: J) -> Self {
        Self {
            group,
            judge,
            line: Line::EMPTY,
            calls: Vec::new(),
            stage: Stage::Start,
            count: 0,
            spared: 0,
            placements: 0,
            steps: 0,
            gallery: Ledger::default(),
        }
    }

    fn choose(&mut self) -> PhotoStep {
        let seat = self.line.len();
        let call = &mut self.calls[seat];
        let waiting = |&person: &u8| self.line.seat(person).is_none();
        let Some(index) = (call.next..self.group.size() as u8).find(waiting) else {
            return self.back_out();
        };
        (call.next, call.count_before) = (index + 1, self.count);
        call.outcomes[usize::from(index)] = Outcome::Open;
        self.line.push(index);
        self.placements += 1;
        self.stage = Stage::Judging { cursor: 0 };
        match (self.group.name(index), seat as u8) {
            (person, 0) => PhotoStep::Opened { person },
            (person, seat) => PhotoStep::Placed { person, seat },
        }
    }

    fn back_out(&mut self) -> PhotoStep {
        let Some(seat) = self.line.len().checked_sub(1) else {
            self.stage = Stage::Ended;
            return PhotoStep::Finished { count: self.count };
        };
        self.calls.pop();
        self.stage = Stage::Leaving(Outcome::Searched);
        let ways = self.count - self.calls[seat].count_before;
        self.judge.searched(&self.line, ways).unwrap_or_else(|| self.leave(Outcome::Searched))
    }

    fn judge(&mut self, mut cursor: usize) -> PhotoStep {
        let waiting = self.group.size() - self.line.len();
        let (outcome, step) = match self.judge.rule(&self.group, &self.line, &mut cursor) {
            Ruling::Note(step) => {
                self.stage = Stage::Judging { cursor };
                return step;
            }
            Ruling::Proceed if waiting > 0 => {
                self.calls.push(Call::default());
                return self.choose();
            }
            Ruling::Proceed => (Outcome::Searched, self.count_line()),
            Ruling::Abandon(step) => (Outcome::Cut, step),
            Ruling::Known { entry, ways } => {
                self.count += ways;
                (Outcome::Recalled, PhotoStep::Recalled { entry, ways, count: self.count })
            }
        };
        if waiting > 0 {
            self.spared += super::factorial(waiting);
        }
        self.stage = Stage::Leaving(outcome);
        step
    }

    fn count_line(&mut self) -> PhotoStep {
        self.count += 1;
        if self.gallery.len() < GALLERY_LIMIT {
            let people = self.line.people().iter().rev();
            let packed = people.fold(0, |packed, &person| packed << 4 | u64::from(person));
            self.gallery.push((packed, self.steps + 1));
        }
        PhotoStep::Counted { count: self.count }
    }

    fn leave(&mut self, outcome: Outcome) -> PhotoStep {
        let person = self.line.pop();
        let call = &mut self.calls[self.line.len()];
        call.outcomes[usize::from(person)] = outcome;
        call.ways[usize::from(person)] = self.count - call.count_before;
        self.stage = Stage::Choosing;
        PhotoStep::Left { person: self.group.name(person), seat: self.line.len() as u8 }
    }

    fn branches(&self, seat: usize, call: &Call) -> Vec<Branch> {
        let branch = |index: u8| {
            let (person, at) = (self.group.name(index), usize::from(index));
            let (outcome, ways) = match (call.outcomes[at], self.stage) {
                (Outcome::Open, Stage::Leaving(outcome)) if seat + 1 == self.line.len() => {
                    (outcome, self.count - call.count_before)
                }
                (Outcome::Open, _) => (Outcome::Open, self.count - call.count_before),
                (outcome, _) => (outcome, call.ways[at]),
            };
            Branch { person, outcome, ways }
        };
        let taken = &self.line.people()[..seat];
        (0..self.group.size() as u8).filter(|index| !taken.contains(index)).map(branch).collect()
    }
}

impl<J: Judge> Iterator for Search<J> {
    type Item = PhotoStep;

    fn next(&mut self) -> Option<PhotoStep> {
        let step = match self.stage {
            Stage::Start => {
                self.calls.push(Call::default());
                self.stage = Stage::Choosing;
                let people = self.group.size();
                PhotoStep::Began { people: people as u32, orders: super::factorial(people) }
            }
            Stage::Choosing => self.choose(),
            Stage::Judging { cursor } => self.judge(cursor),
            Stage::Leaving(outcome) => self.leave(outcome),
            Stage::Ended => return None,
        };
        self.steps = self.steps.saturating_add(1).min(u32::MAX - 1);
        Some(step)
    }
}

impl<J: Judge> Strategy<PhotoStep> for Search<J> {
    fn work(&self) -> u64 {
        self.placements
    }

    fn answer(&self) -> Option<Answer> {
        (self.stage == Stage::Ended).then_some(Answer::Number(self.count))
    }

    fn scope(&self) -> Vec<u32> {
        self.line.people().iter().copied().map(u32::from).collect()
    }
}

impl<J: Judge> PhotoStrategy for Search<J> {
    fn snapshot(&self) -> PhotoSnapshot {
        let calls = self.calls.iter().enumerate();
        let mut snapshot = PhotoSnapshot {
            line: self.line.text(&self.group),
            gaps: self.line.gaps(&self.group, self.judge.reading()),
            tree: calls.map(|(seat, call)| self.branches(seat, call)).collect(),
            count: self.count,
            spared: self.spared,
            gallery: self.gallery.len() as u32,
            ..PhotoSnapshot::default()
        };
        self.judge.show(&self.group, &mut snapshot);
        snapshot
    }

    fn gallery(&self, range: Range<usize>) -> Vec<Found> {
        let found = |(packed, position): (u64, u32)| {
            let name = |seat| self.group.name((packed >> (4 * seat)) as u8 & 15);
            Found { line: (0..self.group.size()).map(name).collect(), position }
        };
        range.map_while(|index| self.gallery.get(index)).map(found).collect()
    }
}
