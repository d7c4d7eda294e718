//! Three coding-test algorithms as lazy step iterators.

mod error;
pub mod grid;
mod ledger;
mod lesson;
pub mod photo;
pub mod random;
mod step;
pub mod terrain;
pub mod tiles;

pub use error::{Error, Fault, Place, Result};
pub use lesson::{Answer, Entry, Lesson, Strategy};
pub use step::{Kinds, Level, Step};
