//! Three coding-test algorithms as lazy step iterators.
//!
//! Each [`Lesson`] is a module with a validated problem, several strategies that yield its steps,
//! and a tuned solver. A [`Timeline`] moves a strategy to any step, and [`views`] say what it holds.
//!
//! ```
//! use chalkstep::tiles::{Board, Rescan, Tiles, TilesStep};
//! use chalkstep::{Lesson, Timeline};
//!
//! let board = Board::new(&["DBA", "C*A", "CDB"])?;
//! assert_eq!(Tiles::solve(&board).to_string(), "ABCD");
//!
//! let removed = Rescan::new(board.clone()).filter_map(|step| match step {
//!     TilesStep::Removed { letter, .. } => Some(letter),
//!     _ => None,
//! });
//! assert_eq!(removed.collect::<String>(), "ABCD");
//!
//! let mut run = Timeline::<Tiles>::new(board, "heap")?;
//! let end = run.length()?;
//! run.seek(end - 1)?;
//! assert_eq!(run.next(), Some(TilesStep::Cleared { order: "ABCD".into() }));
//! # Ok::<(), chalkstep::Error>(())
//! ```

pub mod check;
mod engine;
mod error;
pub mod grid;
pub mod homework;
pub mod input;
mod lessons;
pub mod link;
pub mod random;
pub mod structures;
#[cfg(feature = "wasm")]
mod wasm;

pub use engine::lesson::{Answer, Entry, Generator, Lesson, Strategy};
pub use engine::step::{Kinds, Level, Step};
pub use engine::timeline::{MAX_STEPS, Moment, Timeline};
pub use engine::{pool, practice, views};
pub use error::{Error, Fault, Place, Result};
pub use lessons::*;
