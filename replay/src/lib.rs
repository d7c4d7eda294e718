//! Plays the recording of a student's own solution; docs/recording.md describes the file.
//!
//! It is a crate, and a wasm file, of its own, so that the page fetches it only when it is needed.
//! `store` holds what happened, `shapes` guesses what each variable stands for, and `lessons` look
//! for the first thing that is provably wrong.

mod bindings;
mod lessons;
mod moment;
mod player;
mod shapes;
mod source;
mod store;
mod survey;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use lessons::Flaw;
pub use moment::{Moment, Variable};
pub use player::{Player, Summary};
pub use shapes::Shape;
pub use store::{MAX_BYTES, Refusal};
