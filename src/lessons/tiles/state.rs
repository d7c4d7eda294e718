//! The states of a breadth-first search for a pair's path.

use serde::Serialize;

use crate::grid::Point;

/// A direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    /// In the order that a search tries them, which is that of [`Point::SIDES`].
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// One cell this way.
    #[inline]
    pub fn offset(self) -> Point {
        Point::SIDES[self as usize]
    }

    #[inline]
    pub(super) fn is_across(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}

/// Where a walk has got to, and all that decides where it may go next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SearchState {
    /// Its cell; just outside the board for a move that runs off.
    pub at: Point,
    /// The way it came in; none on the tile that it starts from.
    pub heading: Option<Heading>,
    /// How many turns it has used.
    pub turns: u8,
}

impl SearchState {
    /// The state one cell on, unless that is straight back.
    #[inline]
    pub(super) fn going(self, heading: Heading) -> Option<Self> {
        let came = self.heading.unwrap_or(heading);
        let is_turn = came.is_across() != heading.is_across();
        (is_turn || came == heading).then(|| Self {
            at: self.at + heading.offset(),
            heading: Some(heading),
            turns: self.turns + u8::from(is_turn),
        })
    }
}

/// Visited states in a straight line, all with one direction and one count of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Trail {
    /// The cell before its first: the tile, or where the walk turned.
    pub from: Point,
    /// The way that it runs.
    pub heading: Heading,
    /// How many states it has.
    pub length: u16,
    /// How many turns they have used.
    pub turns: u8,
    /// Whether its last state is still in the queue. No other can be.
    pub is_queued: bool,
}
