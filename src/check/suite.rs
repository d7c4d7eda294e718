//! The cases that a solution is tried on.

use serde::Serialize;

use super::{Edit, Parameter, Pattern, Table};
use crate::random::Random;

/// How many seeded cases each lesson has.
const SEEDED: usize = 240;

/// Where a case comes from. A suite runs them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// One of the judge's examples.
    Example,
    /// A small case written to catch one slip.
    Edge,
    /// A random case; these grow.
    Seeded,
    /// A case near or at the judge's largest size.
    Largest,
}

/// One input of a suite.
#[derive(Clone, Debug)]
pub struct Case {
    /// Where it comes from.
    pub tier: Tier,
    /// The input.
    pub table: Table,
    /// What a large table was drawn from, before a few cells were changed.
    pub pattern: Option<Pattern>,
}

/// How the judge seems to run a lesson's solutions, going by public ones.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Judge {
    /// Whether it calls one loaded solution for case after case, so that globals carry over.
    pub repeats_calls: bool,
    /// Whether it takes Python and JavaScript, beside C++ and Java.
    pub takes_scripts: bool,
    /// The limit for a case below the largest tier. It is under the judge's 10 only where such a
    /// case is a tiny part of the largest one's work.
    pub small_seconds: u32,
}

/// A lesson's cases, all within the judge's limits, and its ways to make a case simpler.
pub struct Suite {
    /// The parameters of the judge's `solution`.
    pub parameters: &'static [Parameter],
    /// How the cases are to be run.
    pub judge: Judge,
    /// How many of the written cases are the judge's examples; the rest are edge cases.
    pub(crate) examples: usize,
    pub(crate) written_count: usize,
    pub(crate) written: fn(usize) -> Table,
    /// Takes the case's number, from 0 to 239, as its size.
    pub(crate) seeded: fn(usize, &mut Random) -> Table,
    pub(crate) largest_count: usize,
    pub(crate) largest: fn(usize, &mut Random) -> (Table, Option<Pattern>),
    /// Boldest first. Each must make the table simpler, so that shrinking ends.
    pub(crate) edits: fn(&Table) -> Vec<Edit>,
}

impl Suite {
    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.written_count + SEEDED + self.largest_count
    }

    /// Every case, in order, each built when it is reached.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        (0..).map_while(|index| self.case(index))
    }

    /// Builds the case with this index, the same every time.
    pub fn case(&self, index: usize) -> Option<Case> {
        let random = &mut Random::new(index as u32);
        let (tier, (table, pattern)) = match index.checked_sub(self.written_count) {
            _ if index >= self.count() => return None,
            None if index < self.examples => (Tier::Example, ((self.written)(index), None)),
            None => (Tier::Edge, ((self.written)(index), None)),
            Some(nth) if nth < SEEDED => (Tier::Seeded, ((self.seeded)(nth, random), None)),
            Some(nth) => (Tier::Largest, (self.largest)(nth - SEEDED, random)),
        };
        Some(Case { tier, table, pattern })
    }
}

impl Case {
    /// The case as a test program holds it: rows, columns and the extra number; the six numbers of
    /// its [`Pattern`] if it has one; then every cell, or an index and a value for each cell that
    /// differs from the pattern.
    pub fn recipe(&self) -> Vec<i32> {
        let Table { cols, ref cells, number } = self.table;
        let mut recipe = vec![self.table.rows() as i32, cols as i32, number];
        let Some(pattern @ Pattern { seed, low, high, scale, period, spread }) = self.pattern
        else {
            recipe.extend_from_slice(cells);
            return recipe;
        };
        recipe.extend_from_slice(&[seed, low, high, scale, period, spread]);
        for (at, &drawn) in pattern.table(cols, number).cells.iter().enumerate() {
            if cells[at] != drawn {
                recipe.extend_from_slice(&[at as i32, cells[at]]);
            }
        }
        recipe
    }
}
