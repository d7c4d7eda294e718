//! Three coding-test algorithms as lazy step iterators.

pub mod check;
mod error;
pub mod grid;
pub mod input;
mod ledger;
mod lesson;
pub mod link;
pub mod photo;
pub mod practice;
pub mod random;
mod step;
pub mod terrain;
pub mod tiles;
mod timeline;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Error, Fault, Place, Result};
pub use lesson::{Answer, Entry, Generator, Lesson, Strategy};
pub use step::{Kinds, Level, Step};
pub use timeline::{MAX_STEPS, Moment, Timeline};
