//! The plain strategy: build every line-up, and only then look at the conditions.

use std::rc::Rc;

use super::line::{AS_WRITTEN, Line, Reading};
use super::search::{Judge, Ruling, Search};
use super::{Condition, Group, Operator, PhotoStep};

/// Checks the conditions on each complete line-up. O(p!·c) for p people and c conditions.
pub type Enumerate = Search<AtTheEnd>;

/// The mistake of comparing the distance between two seats, one more than the people between.
pub(super) fn gap_as_distance(group: Rc<Group>) -> Enumerate {
    Search::judged_by(group, AtTheEnd(|condition, between| AS_WRITTEN(condition, between + 1)))
}

/// The mistake of reading every `=k` as `=0`.
pub(super) fn equals_means_adjacent(group: Rc<Group>) -> Enumerate {
    let reading: Reading = |condition, between| match condition.operator {
        Operator::Exactly => AS_WRITTEN(Condition { gap: 0, ..condition }, between),
        _ => AS_WRITTEN(condition, between),
    };
    Search::judged_by(group, AtTheEnd(reading))
}

#[derive(Clone)]
pub struct AtTheEnd(Reading);

impl Default for AtTheEnd {
    fn default() -> Self {
        Self(AS_WRITTEN)
    }
}

impl Judge for AtTheEnd {
    #[inline]
    fn rule(&mut self, group: &Group, line: &Line, cursor: &mut usize) -> Ruling {
        let due = group.conditions().get(*cursor).filter(|_| line.len() == group.size());
        let Some((between, met)) = due.and_then(|&due| Some(self.0(due, line.between(due)?)))
        else {
            return Ruling::Proceed;
        };
        let condition = *cursor as u32;
        *cursor += 1;
        if met {
            Ruling::Note(PhotoStep::Met { condition, between })
        } else {
            Ruling::Abandon(PhotoStep::Rejected { condition, between })
        }
    }

    fn reading(&self) -> Reading {
        self.0
    }
}
