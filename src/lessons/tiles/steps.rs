//! What the tiles strategies report.

use serde::Serialize;

use super::{Heading, SearchState};
use crate::engine::step::steps;
use crate::grid::Point;

/// A path with at most one turn, followed until something stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Ray {
    /// The tile that casts it.
    pub from: Point,
    /// Where it turns; `from` if it does not.
    pub corner: Point,
    /// Where it stops; just outside the board if it runs off.
    pub end: Point,
    /// The letter or `*` that stops it; none at the board's edge.
    pub by: Option<char>,
}

/// A pair that can go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Match {
    /// Its letter.
    pub letter: char,
    /// One tile, the turns, and the other tile.
    pub path: Vec<Point>,
}

/// A pair that cannot go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Blocked {
    /// Its letter.
    pub letter: char,
    /// Its one straight or two L-shaped paths, each up to what blocks it.
    pub rays: Vec<Ray>,
}

/// A pair that is not worth testing until another goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Wait {
    /// Its letter.
    pub letter: char,
    /// The letters in its way; none if only walls are.
    pub on: String,
}

steps! {
    /// One step of a tiles strategy.
    pub enum TilesStep {
        /// A search for the next pair begins, with `left` pairs on the board.
        Round: Phase { number: u32, left: u32 },
        /// The scan reaches a tile and starts casting rays from it.
        Scan: Detail { letter: char, at: Point },
        /// The scan passes a tile, because the smaller letter `bound` is known to be free.
        Skipped: Detail { letter: char, at: Point, bound: char },
        /// The scan passes a tile whose pair is already on the heap.
        Frozen: Detail { letter: char, at: Point },
        /// A ray meets something other than its twin.
        RayBlocked: Detail { letter: char, ray: Ray },
        /// A path joins the pair.
        PairFound: Decision { letter: char, path: Vec<Point> },
        /// The pair goes, chosen from the letters `among`.
        Removed: Decision { letter: char, path: Vec<Point>, among: String },
        /// The one pass over the board has found both tiles of a letter.
        Located: Detail { letter: char, first: Point, second: Point },
        /// Every path of the pair is blocked; it waits for the letters `on`.
        Waiting: Decision { letter: char, on: String },
        /// The pair `by` has gone, so a pair that it blocked is due another test.
        Woken: Detail { letter: char, by: char },
        /// No pair is free and `left` remain.
        Stuck: Phase { left: u32 },
        /// The board is empty.
        Cleared: Phase { order: String },
        /// A breadth-first search for the pair's path begins at its first tile.
        Searching: Detail { letter: char, at: Point },
        /// The search takes the first state from its queue.
        Dequeued: Detail { letter: char, state: SearchState },
        /// A move reaches a new state. Its cell may have been entered `earlier`, another way.
        Queued: Detail { letter: char, from: SearchState, to: SearchState, earlier: Option<Heading> },
        /// A move meets the letter or `*` in `by`, or with none the board's edge.
        Bumped: Detail { letter: char, from: SearchState, to: SearchState, by: Option<char> },
        /// A move is dropped as visited, because its cell was entered `earlier`.
        Seen: Detail { letter: char, from: SearchState, to: SearchState, earlier: Heading },
        /// The queue is empty and the twin was not met. Only a mistake can have `missed` a path.
        Exhausted: Decision { letter: char, missed: Option<Vec<Point>> },
    }
}

/// What a tiles strategy holds at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TilesSnapshot {
    /// The letters removed so far.
    pub order: String,
    /// The pairs known to be free.
    pub free: Vec<Match>,
    /// The tile being searched from.
    pub active: Option<Point>,
    /// Its latest rays.
    pub rays: Vec<Ray>,
    /// Letters past this one are skipped.
    pub bound: Option<char>,
    /// The min-heap of free letters, in array order.
    pub heap: String,
    /// The letters due a test.
    pub due: String,
    /// Who waits for whom.
    pub waits: Vec<Wait>,
    /// Once stuck, what blocks each remaining pair.
    pub stuck: Vec<Blocked>,
}
