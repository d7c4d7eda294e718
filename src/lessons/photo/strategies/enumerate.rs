//! The plain strategy: build every line-up, and only then look at the conditions.

use super::search::{Advice, Pruner};
use crate::photo::line::{AS_WRITTEN, ConditionTest, Line};
use crate::photo::recorded::Recorded;
use crate::photo::{Group, PhotoStep};

/// Checks the conditions on each complete line-up. O(p!·c) for p people and c conditions.
pub type Enumerate = Recorded<AtTheEnd>;

#[derive(Clone)]
pub struct AtTheEnd(pub ConditionTest);

impl Default for AtTheEnd {
    fn default() -> Self {
        Self(AS_WRITTEN)
    }
}

impl Pruner for AtTheEnd {
    #[inline]
    fn advise(&mut self, group: &Group, line: &Line, cursor: &mut usize) -> Advice {
        let due = group.conditions().get(*cursor).filter(|_| line.len() == group.size());
        let Some((between, met)) = due.and_then(|&due| Some(self.0(due, line.between(due)?)))
        else {
            return Advice::Proceed;
        };
        let condition = *cursor as u32;
        *cursor += 1;
        if met {
            Advice::Note(PhotoStep::Met { condition, between })
        } else {
            Advice::Abandon(PhotoStep::Rejected { condition, between })
        }
    }

    fn test(&self) -> ConditionTest {
        self.0
    }
}
