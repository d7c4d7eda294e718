//! Removing tile pairs in the alphabetically first order.
//!
//! A removal only ever opens paths, so always taking the smallest free letter is right. The
//! strategies differ in how much they look at to find it.

mod board;
mod check;
mod generate;
mod in_play;
mod mistakes;
mod play;
mod pool;
mod quiz;
mod read;
mod solve;
mod state;
mod steps;
mod strategies;
mod views;
mod visited;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, EMPTY, WALL};
pub use play::{TilesGame, TilesPlay};
pub use quiz::{TilesQuestion, TilesReason};
pub use state::{Heading, SearchState, Trail};
pub use steps::{Blocked, Match, Ray, TilesSnapshot, TilesStep, Wait};
pub use strategies::bounded::Bounded;
pub use strategies::heap::Heap;
pub use strategies::indexed::Indexed;
pub use strategies::rescan::Rescan;
pub use strategies::turns::Turns;

use crate::{Answer, Entry, Generator, Lesson, Strategy};

/// The tiles lesson.
pub struct Tiles;

/// A tiles strategy whose state can be shown.
pub trait TilesStrategy: Strategy<TilesStep> {
    /// The state on show.
    fn snapshot(&self) -> TilesSnapshot;

    /// The states that its breadth-first search has visited, if it has one under way.
    fn trails(&self) -> Vec<Trail> {
        Vec::new()
    }
}

impl Lesson for Tiles {
    const ID: &'static str = "tiles";
    const STRATEGIES: &'static [Entry<Self>] = &[
        Entry { id: "rescan", start: |board| Box::new(Rescan::new(board)) },
        Entry { id: "bounded", start: |board| Box::new(Bounded::new(board)) },
        Entry { id: "heap", start: |board| Box::new(Heap::new(board)) },
        Entry { id: "indexed", start: |board| Box::new(Indexed::new(board)) },
        Entry { id: "turns", start: |board| Box::new(Turns::new(board)) },
    ];
    const MISTAKES: &'static [Entry<Self>] = &[
        Entry { id: "no-restart", start: |board| Box::new(mistakes::NoRestart::new(board)) },
        Entry { id: "two-turns", start: |board| Box::new(mistakes::TwoTurns::new(board)) },
        Entry { id: "one-visited", start: |board| Box::new(mistakes::OneVisited::new(board)) },
    ];
    const ORIGINALS: &'static [(&'static str, &'static str)] = &[("one-visited", "turns")];
    const VIEWS: &'static [&'static str] = views::IDS;
    const GENERATORS: &'static [Generator<Board>] = &[
        Generator { id: "solvable", make: generate::solvable },
        Generator { id: "impossible", make: generate::impossible },
        Generator { id: "nested", make: generate::nested },
    ];
    const SIZES: [usize; 2] = [3, 1000];

    type Problem = Board;
    type Step = TilesStep;
    type Strategy = dyn TilesStrategy;

    fn solve(board: &Board) -> Answer {
        solve::solve(board)
    }

    fn verdict(step: &TilesStep) -> Option<u32> {
        match step {
            TilesStep::Removed { letter, .. } => Some(u32::from(*letter)),
            TilesStep::Stuck { .. } => Some(0),
            TilesStep::Queued { .. } => Some(1),
            TilesStep::Seen { .. } => Some(2),
            _ => None,
        }
    }

    fn fits_judge(board: &Board) -> bool {
        board.grid().rows().max(board.grid().cols()) <= 100 && board.letters().first().is_some()
    }
}

/// The answer for an order that did or did not clear the board.
fn answer_for(order: &str, cleared: bool) -> Answer {
    Answer::Text(if cleared { order } else { "IMPOSSIBLE" }.to_owned())
}
