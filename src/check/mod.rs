//! Finding the smallest input on which a solution goes wrong.
//!
//! Every lesson's input is a [`Table`] of numbers, so printing, shrinking and the downloadable test
//! programs are written, and compiled, once. A lesson adds its [`Suite`].

mod likeness;
mod referee;
mod shrink;
mod suite;
mod table;

pub use likeness::Likeness;
pub use referee::Referee;
pub use shrink::Shrinker;
pub(crate) use shrink::{Edit, cuts};
pub use suite::{Case, Judge, Suite, Tier};
pub use table::{Parameter, Part, Pattern, Table};

use crate::{Lesson, Result};

/// A lesson whose solutions can be checked.
pub trait Checked: Lesson {
    /// Its cases, and how to make one simpler.
    const SUITE: &'static Suite;

    /// The problem that `table` spells.
    ///
    /// # Errors
    /// When the table breaks the lesson's rules.
    fn problem(table: &Table) -> Result<Self::Problem>;
}
