//! Which known mistakes a solution behaves like.

use super::{Referee, Table};
use crate::Answer;

/// The known mistakes that have answered as a solution did on every input so far.
pub struct Likeness {
    referee: Referee,
    matching: Vec<&'static str>,
    /// Agreeing on right answers shows nothing.
    was_wrong: bool,
}

impl Likeness {
    /// Starts with every mistake of the lesson.
    pub fn new(referee: Referee) -> Self {
        Self { referee, matching: referee.mistakes().collect(), was_wrong: false }
    }

    /// Notes what the solution answered.
    pub fn observe(&mut self, table: &Table, answer: &Answer) {
        let agrees = |mistake| self.referee.answer(table, mistake).is_ok_and(|it| it == *answer);
        self.was_wrong |= !agrees(None);
        self.matching.retain(|id| agrees(Some(id)));
    }

    /// Whether any mistake still matches, so that more answers are worth getting.
    pub fn is_open(&self) -> bool {
        !self.matching.is_empty()
    }

    /// The ids of the mistakes that match, on at least one wrong answer among the rest.
    pub fn mistakes(&self) -> &[&'static str] {
        if self.was_wrong { &self.matching } else { &[] }
    }
}
