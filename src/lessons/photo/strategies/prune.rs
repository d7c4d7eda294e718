//! A broken condition stays broken, so nothing below it is worth building.

use super::search::{Advice, Pruner};
use crate::photo::line::Line;
use crate::photo::recorded::Recorded;
use crate::photo::{Group, PhotoStep, factorial};

/// Abandons a branch as soon as some condition can no longer be met. O(p!·c) at worst.
pub type Prune = Recorded<AtOnce>;

#[derive(Clone, Default)]
pub struct AtOnce;

impl Pruner for AtOnce {
    fn advise(&mut self, group: &Group, line: &Line, cursor: &mut usize) -> Advice {
        let newest = line.people().last().copied();
        while let Some(&due) = group.conditions().get(*cursor) {
            let condition = *cursor as u32;
            *cursor += 1;
            if !line.could_meet(due, group.size()) {
                let waiting = group.size() - line.len();
                let spared = factorial(waiting);
                return Advice::Abandon(match line.between(due) {
                    Some(between) if waiting == 0 => PhotoStep::Rejected { condition, between },
                    Some(between) => PhotoStep::Cut { condition, between, spared },
                    None => PhotoStep::Doomed { condition, spared },
                });
            }
            if let Some(between) = line.between(due)
                && (newest == Some(due.a) || newest == Some(due.b))
            {
                return Advice::Note(PhotoStep::Met { condition, between });
            }
        }
        Advice::Proceed
    }
}
