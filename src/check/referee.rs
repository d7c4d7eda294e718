//! A lesson's rules and answers, asked of tables.

use super::{Checked, Shrinker, Suite, Table};
use crate::engine::lesson::named;
use crate::{Answer, Fault, Result};

/// What checking needs of a lesson, without the lesson's types.
#[derive(Clone, Copy)]
pub struct Referee {
    /// The lesson's cases.
    pub suite: &'static Suite,
    allows: fn(&Table) -> bool,
    answer: fn(&Table, Option<&str>) -> Result<Answer>,
    mistake: fn(usize) -> Option<&'static str>,
}

impl Referee {
    /// The referee of the lesson `L`.
    pub fn of<L: Checked>() -> Self {
        Self {
            suite: L::SUITE,
            allows: |table| L::problem(table).is_ok_and(|problem| L::fits_judge(&problem)),
            answer: |table, mistake| {
                let problem = L::problem(table)?;
                match mistake {
                    Some(id) => L::answer_of(problem.into(), id),
                    None => Ok(L::solve(&problem)),
                }
            },
            mistake: |nth| L::MISTAKES.get(nth).map(|entry| entry.id),
        }
    }

    /// Whether the judge could send `table`.
    pub fn allows(&self, table: &Table) -> bool {
        (self.allows)(table)
    }

    /// The right answer, or the one that a known mistake gives.
    ///
    /// # Errors
    /// When the table breaks the lesson's rules, or there is no such mistake.
    pub fn answer(&self, table: &Table, mistake: Option<&str>) -> Result<Answer> {
        (self.answer)(table, mistake)
    }

    /// The ids of the known mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static str> + Clone {
        (0..).map_while(self.mistake)
    }

    /// A locally minimal input, within the judge's limits, on which a known mistake is wrong.
    ///
    /// # Errors
    /// When the lesson has no such mistake, or no case of the suite exposes it.
    pub fn counterexample(&self, mistake: &str) -> Result<Table> {
        let id = named(self.mistakes(), |id| id, mistake)?;
        let fails =
            |table: &Table| self.answer(table, Some(id)).ok() != self.answer(table, None).ok();
        let missed = || Fault::NoCounterexample { mistake: id.to_owned() };
        let failing = self.suite.cases().find(|case| fails(&case.table)).ok_or_else(missed)?;
        let mut shrinker = Shrinker::new(*self, failing.table);
        while let Some(still_fails) = shrinker.candidate().map(fails) {
            shrinker.report(still_fails);
        }
        Ok(shrinker.into_smallest())
    }
}
