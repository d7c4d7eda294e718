//! Backtracking: trying everyone in each seat, from the left, meets every line-up exactly once.
//!
//! ```text
//! place():
//!     if the line so far is hopeless, or its count is known: return       (Pruner)
//!     if everyone stands: count += 1, and return
//!     for each person who waits:
//!         put them in the next seat
//!         place()
//!         take them out again
//! ```
//!
//! The call stack is explicit, so that the search can stop after any step and be cloned.

use std::rc::Rc;

use crate::photo::line::{AS_WRITTEN, ConditionTest, Line};
use crate::photo::{Group, PhotoStep, Remembered, factorial};

/// What to do about the line just extended.
pub enum Advice {
    /// Report this and ask again.
    Note(PhotoStep),
    /// Nothing is wrong so far.
    Proceed,
    /// No valid line-up starts this way.
    Abandon(PhotoStep),
    /// The memo knows how many do.
    Known { entry: u32, ways: u64 },
}

/// Decides how early a partial line-up is looked at.
pub trait Pruner: Clone + Default {
    /// Looks at `line`. `cursor` starts at 0 for each placement, and is the pruner's to advance.
    fn advise(&mut self, group: &Group, line: &Line, cursor: &mut usize) -> Advice;

    /// Called when every way to finish `line` has been searched.
    fn searched(&mut self, _line: &Line, _ways: u64) -> Option<PhotoStep> {
        None
    }

    /// How it tests a condition.
    fn test(&self) -> ConditionTest {
        AS_WRITTEN
    }

    /// If it has a memo that holds the situation after `line`: the entry, and its ways.
    fn entry(&self, _line: &Line) -> Option<(u32, u64)> {
        None
    }

    /// If it has a memo: how many entries that holds, and those worth showing.
    fn memo(&self, _group: &Group) -> Option<(usize, Vec<Remembered>)> {
        None
    }
}

/// One call of `place`, in its loop over the people.
#[derive(Clone, Copy)]
struct Call {
    next_person: u8,
    /// The count when the loop began.
    count_before: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Begin,
    Put,
    Look { cursor: usize },
    TakeOut,
    Nothing,
}

/// Fills the seats from the left, trying the people in the cast's order.
#[derive(Clone)]
pub struct Search<P> {
    pub group: Rc<Group>,
    pub pruner: P,
    pub line: Line,
    pub count: u64,
    pub placements: u64,
    calls: Vec<Call>,
    next: Next,
}

impl<P: Pruner> Search<P> {
    pub fn new(group: Rc<Group>, pruner: P) -> Self {
        let (line, calls) = (Line::EMPTY, Vec::new());
        Self { group, pruner, line, count: 0, placements: 0, calls, next: Next::Begin }
    }

    pub fn has_ended(&self) -> bool {
        self.next == Next::Nothing
    }

    #[inline]
    pub fn step(&mut self) -> Option<PhotoStep> {
        Some(match self.next {
            Next::Begin => {
                self.call();
                let people = self.group.size();
                PhotoStep::Began { people: people as u32, orders: factorial(people) }
            }
            Next::Put => self.put_next_person(),
            Next::Look { cursor } => self.look(cursor),
            Next::TakeOut => self.take_out(),
            Next::Nothing => return None,
        })
    }

    /// What the checks on the line will decide, if they are under way and do not let it grow.
    pub fn coming_decision(&self) -> Option<PhotoStep> {
        let mut ahead = self.clone();
        while let Next::Look { .. } = ahead.next {
            match ahead.step()? {
                PhotoStep::Met { .. } => {}
                PhotoStep::Placed { .. } => break,
                decision => return Some(decision),
            }
        }
        None
    }

    #[inline]
    fn call(&mut self) {
        self.calls.push(Call { next_person: 0, count_before: self.count });
        self.next = Next::Put;
    }

    #[inline]
    fn look(&mut self, mut cursor: usize) -> PhotoStep {
        self.next = Next::TakeOut;
        match self.pruner.advise(&self.group, &self.line, &mut cursor) {
            Advice::Note(step) => {
                self.next = Next::Look { cursor };
                step
            }
            Advice::Abandon(step) => step,
            Advice::Known { entry, ways } => {
                self.count += ways;
                PhotoStep::Recalled { entry, ways, count: self.count }
            }
            Advice::Proceed if self.line.len() == self.group.size() => {
                self.count += 1;
                PhotoStep::Counted { count: self.count }
            }
            Advice::Proceed => {
                self.call();
                self.put_next_person()
            }
        }
    }

    fn put_next_person(&mut self) -> PhotoStep {
        let seat = self.line.len();
        let call = &mut self.calls[seat];
        let waits = |&person: &u8| self.line.seat(person).is_none();
        let Some(person) = (call.next_person..self.group.size() as u8).find(waits) else {
            return self.end_call();
        };
        call.next_person = person + 1;
        self.line.push(person);
        self.placements += 1;
        self.next = Next::Look { cursor: 0 };
        match (self.group.name(person), seat as u8) {
            (person, 0) => PhotoStep::Opened { person },
            (person, seat) => PhotoStep::Placed { person, seat },
        }
    }

    fn end_call(&mut self) -> PhotoStep {
        let seat = self.line.len();
        let ways = self.count - self.calls[seat].count_before;
        self.calls.truncate(seat);
        if seat == 0 {
            self.next = Next::Nothing;
            return PhotoStep::Finished { count: self.count };
        }
        self.next = Next::TakeOut;
        self.pruner.searched(&self.line, ways).unwrap_or_else(|| self.take_out())
    }

    #[inline]
    fn take_out(&mut self) -> PhotoStep {
        let person = self.group.name(self.line.pop());
        self.next = Next::Put;
        PhotoStep::Left { person, seat: self.line.len() as u8 }
    }
}
