//! Each line-up tells which comes next in alphabetical order, so nothing has to be remembered.
//!
//! A tail that falls through the alphabet is in its last order. So the person before it, the pivot,
//! gives way to the next letter that the tail has, and the tail starts again from its first order.
//!
//! ```text
//! line = everyone, in alphabetical order
//! repeat:
//!     if the line meets every condition: count += 1
//!     pivot = the last person who comes before their right neighbour
//!     if there is none: return count
//!     swap the pivot with the last person who comes after them in the alphabet
//!     reverse the tail
//! ```

use std::rc::Rc;

use serde::Serialize;

use super::enumerate::AtTheEnd;
use super::search::{Advice, Pruner};
use crate::photo::line::Line;
use crate::photo::{Group, PhotoStep, factorial};

/// The seats of the two who swap to make the next line-up. The last line-up has neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Succession {
    /// Just before the falling tail.
    pub pivot: Option<u8>,
    /// In the tail, with the next letter after the pivot's.
    pub partner: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Sort,
    Check { cursor: usize },
    FindPivot,
    Swap { pivot: u8 },
    Reverse { pivot: u8 },
    Finish,
    Nothing,
}

/// Goes from each line-up to the next.
#[derive(Clone)]
pub struct Walk {
    /// With the cast in alphabetical order, so that people compare as their letters do.
    pub group: Rc<Group>,
    pub line: Line,
    pub count: u64,
    /// A swap is two of them.
    pub placements: u64,
    next: Next,
}

impl Walk {
    pub fn new(group: &Group) -> Self {
        let group = Rc::new(group.alphabetical());
        Self { group, line: Line::EMPTY, count: 0, placements: 0, next: Next::Sort }
    }

    #[inline]
    pub fn step(&mut self) -> Option<PhotoStep> {
        Some(match self.next {
            Next::Sort => self.sort(),
            Next::Check { cursor } => self.check(cursor),
            Next::FindPivot => self.find_pivot(),
            Next::Swap { pivot } => self.swap_pivot(pivot),
            Next::Reverse { pivot } => self.reverse_tail(pivot),
            Next::Finish => {
                self.next = Next::Nothing;
                PhotoStep::Finished { count: self.count }
            }
            Next::Nothing => return None,
        })
    }

    fn sort(&mut self) -> PhotoStep {
        let size = self.group.size();
        (0..size as u8).for_each(|person| self.line.push(person));
        self.placements = size as u64;
        self.next = Next::Check { cursor: 0 };
        PhotoStep::Sorted { first: self.group.name(0), orders: factorial(size) }
    }

    #[inline]
    fn check(&mut self, mut cursor: usize) -> PhotoStep {
        self.next = Next::FindPivot;
        match AtTheEnd::default().advise(&self.group, &self.line, &mut cursor) {
            Advice::Note(step) => {
                self.next = Next::Check { cursor };
                step
            }
            Advice::Abandon(step) => step,
            _ => {
                self.count += 1;
                PhotoStep::Counted { count: self.count }
            }
        }
    }

    #[inline]
    fn find_pivot(&mut self) -> PhotoStep {
        let Some(pivot) = self.pivot() else {
            self.next = Next::Finish;
            return PhotoStep::Exhausted {};
        };
        self.next = Next::Swap { pivot };
        PhotoStep::Pivot { pivot }
    }

    #[inline]
    fn swap_pivot(&mut self, pivot: u8) -> PhotoStep {
        let partner = self.partner(pivot);
        self.swap(pivot, partner);
        self.next = Next::Reverse { pivot };
        match pivot {
            0 => PhotoStep::SwappedFirst { partner, first: self.group.name(self.line.people()[0]) },
            _ => PhotoStep::Swapped { pivot, partner },
        }
    }

    #[inline]
    fn reverse_tail(&mut self, pivot: u8) -> PhotoStep {
        let last = self.line.len() as u8 - 1;
        let tail = last - pivot;
        (0..tail / 2).for_each(|inward| self.swap(pivot + 1 + inward, last - inward));
        self.next = Next::Check { cursor: 0 };
        if tail > 1 { PhotoStep::Reversed { pivot } } else { PhotoStep::Stayed { pivot } }
    }

    #[inline]
    fn pivot(&self) -> Option<u8> {
        self.line.people().windows(2).rposition(|pair| pair[0] < pair[1]).map(|seat| seat as u8)
    }

    /// The tail falls, so those with later letters than the pivot stand together at its start.
    #[inline]
    fn partner(&self, pivot: u8) -> u8 {
        let from_pivot = &self.line.people()[usize::from(pivot)..];
        pivot + from_pivot.iter().filter(|&&person| person > from_pivot[0]).count() as u8
    }

    #[inline]
    fn swap(&mut self, one: u8, other: u8) {
        self.line.swap(one, other);
        self.placements += 2;
    }

    pub fn has_ended(&self) -> bool {
        self.next == Next::Nothing
    }

    /// Whether the line is being checked, or has just been.
    pub fn is_checking(&self) -> bool {
        matches!(self.next, Next::Check { .. } | Next::FindPivot)
    }

    /// Those who are in their seats for the line-up being made or checked.
    pub fn settled(&self) -> &[u8] {
        let people = self.line.people();
        match self.next {
            Next::Swap { pivot } => &people[..pivot.into()],
            Next::Reverse { pivot } => &people[..=pivot.into()],
            Next::Finish | Next::Nothing => &[],
            _ => people,
        }
    }

    pub fn succession(&self) -> Succession {
        let pivot = self.pivot();
        Succession { pivot, partner: pivot.map(|pivot| self.partner(pivot)) }
    }

    /// What the checks on the line will decide, if they are under way.
    pub fn coming_decision(&self) -> Option<PhotoStep> {
        let (mut ahead, mut decision) = (self.clone(), None);
        while let Next::Check { .. } = ahead.next {
            decision = ahead.step();
        }
        decision
    }
}
