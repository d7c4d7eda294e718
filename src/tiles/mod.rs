//! Tiles.
mod board;
pub use board::{Board, EMPTY, WALL};
