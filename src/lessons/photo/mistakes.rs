//! Two wrong solutions, each `enumerate` with its own way to test a condition.

use std::rc::Rc;

use super::line::{AS_WRITTEN, ConditionTest};
use super::strategies::enumerate::AtTheEnd;
use super::{Condition, Enumerate, Group, Operator};

/// Compares the distance between two seats, one more than the people between.
pub(super) fn gap_as_distance(group: Rc<Group>) -> Enumerate {
    Enumerate::with(group, AtTheEnd(|condition, between| AS_WRITTEN(condition, between + 1)))
}

/// Reads every `=k` as `=0`.
pub(super) fn equals_means_adjacent(group: Rc<Group>) -> Enumerate {
    let test: ConditionTest = |condition, between| match condition.operator {
        Operator::Exactly => AS_WRITTEN(Condition { gap: 0, ..condition }, between),
        _ => AS_WRITTEN(condition, between),
    };
    Enumerate::with(group, AtTheEnd(test))
}
