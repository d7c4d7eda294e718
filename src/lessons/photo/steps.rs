//! What the photo strategies report. Seats and conditions count from 0.

use serde::Serialize;

use crate::engine::step::steps;

steps! {
    /// One step of a photo strategy.
    pub enum PhotoStep {
        /// The search begins; there are `orders` ways to stand.
        Began: Phase { people: u32, orders: u64 },
        /// Someone takes the first seat, which opens a new top branch.
        Opened: Phase { person: char },
        /// Someone takes the next seat.
        Placed: Detail { person: char, seat: u8 },
        /// The last person leaves, so that another can try the seat.
        Left: Detail { person: char, seat: u8 },
        /// A condition holds, with `between` as the strategy counts it.
        Met: Detail { condition: u32, between: u8 },
        /// A complete line-up breaks a condition.
        Rejected: Decision { condition: u32, between: u8 },
        /// A complete line-up meets every condition.
        Counted: Decision { count: u64 },
        /// A partial line-up breaks a condition; `spared` line-ups go unbuilt.
        Cut: Decision { condition: u32, between: u8, spared: u64 },
        /// No seats are left that could meet a condition.
        Doomed: Decision { condition: u32, spared: u64 },
        /// The conditions together leave someone no seat.
        Cornered: Decision { person: char, spared: u64 },
        /// The same situation was counted before, as memo entry `entry`.
        Recalled: Decision { entry: u32, ways: u64, count: u64 },
        /// A finished branch's count goes in the memo.
        Stored: Detail { entry: u32, ways: u64 },
        /// Every branch is done.
        Finished: Phase { count: u64 },
        /// Everyone stands in alphabetical order, the first of `orders` line-ups.
        Sorted: Phase { first: char, orders: u64 },
        /// The tail, which is everyone after the seat `pivot`, is the longest that falls.
        Pivot: Detail { pivot: u8 },
        /// The pivot swaps with the one in the seat `partner`, who has the tail's next letter.
        Swapped: Detail { pivot: u8, partner: u8 },
        /// The same for a pivot in the first seat, which `first` takes.
        SwappedFirst: Phase { partner: u8, first: char },
        /// The tail turns round, which makes the next line-up.
        Reversed: Detail { pivot: u8 },
        /// The same for a tail of one, so nobody moves.
        Stayed: Detail { pivot: u8 },
        /// The whole line falls, so it has no pivot and is the last.
        Exhausted: Detail {},
    }
}

/// A condition whose two people are both standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Measurement {
    /// The condition's index.
    pub condition: u32,
    /// Their seats.
    pub seats: [u8; 2],
    /// The people between them, as the strategy counts.
    pub between: u8,
    /// Whether the strategy finds that it holds.
    pub met: bool,
}

/// How a branch of the search tree stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not tried yet.
    #[default]
    Ahead,
    /// The search is inside it.
    Open,
    /// Searched to its end.
    Searched,
    /// Abandoned.
    Cut,
    /// Read from the memo.
    Recalled,
}

/// One candidate for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Branch {
    /// Who.
    pub person: char,
    /// How the branch stands.
    pub outcome: Outcome,
    /// Valid line-ups found under it.
    pub ways: u64,
}

/// An entry of the memo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Remembered {
    /// Its number.
    pub entry: u32,
    /// Who is still to stand.
    pub people: String,
    /// For each of them, a bit for every allowed seat, the next seat lowest.
    pub seats: Vec<u16>,
    /// The ways to finish.
    pub ways: u64,
}

/// A valid line-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Found {
    /// The people, left to right.
    pub line: String,
    /// The position of the step that counted it.
    pub position: u32,
}

/// What a photo strategy holds at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PhotoSnapshot {
    /// The people standing, left to right. In a search, that is the call stack.
    pub line: String,
    /// The conditions that can be measured.
    pub gaps: Vec<Measurement>,
    /// For each seat on the stack, every candidate: the search tree along the current path.
    pub tree: Vec<Vec<Branch>>,
    /// Valid line-ups so far.
    pub count: u64,
    /// Line-ups that were never built.
    pub spared: u64,
    /// How many line-ups the gallery holds.
    pub gallery: u32,
    /// How many entries the memo holds.
    pub entries: u32,
    /// Its latest entries, and the one last recalled.
    pub memo: Vec<Remembered>,
}
