//! A path with at most one turn is a straight leg, and then a ray at a right angle to it.
//!
//! ```text
//! for each first leg and turn:
//!     for each empty cell along the leg: cast a ray from it, the way of the turn
//! the pair is free as soon as a leg or a ray meets the twin
//! ```

use super::scan::Finder;
use crate::grid::Point;
use crate::tiles::in_play::InPlay;
use crate::tiles::{Ray, TilesStep};

/// First leg and turn. Upward rays are needless: the upper twin is scanned first.
const FANS: [(Point, Point); 4] = [
    (Point::RIGHT, Point::DOWN),
    (Point::DOWN, Point::RIGHT),
    (Point::DOWN, Point::LEFT),
    (Point::LEFT, Point::DOWN),
];

#[derive(Clone)]
pub struct Rays {
    letter: char,
    from: Point,
    fan: usize,
    /// How far along the leg it has got.
    corner: Point,
}

impl Finder for Rays {
    fn new(letter: char, from: Point) -> Self {
        Self { letter, from, fan: 0, corner: from }
    }

    #[inline]
    fn step(&mut self, board: &mut InPlay) -> Option<TilesStep> {
        let (&(leg, turn), from) = (FANS.get(self.fan)?, self.from);
        let ray = if let Some(end_of_leg) = board.cast(from, self.corner, leg, 1) {
            (self.fan, self.corner) = (self.fan + 1, from);
            Ray { corner: from, ..end_of_leg }
        } else {
            self.corner = self.corner + leg;
            board.cast(from, self.corner, turn, u32::MAX)?
        };
        Some(board.land(self.letter, ray))
    }
}
