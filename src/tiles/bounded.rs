//! A free pair stays free, so no letter past the smallest free one can go next.

use super::scan::{Memory, Scan};
use super::table::Table;
use super::{TilesSnapshot, TilesStep};
use crate::grid::Point;

/// Skips every tile past the smallest letter known to be free. O(k²·m·n) at worst.
pub type Bounded = Scan<Bound>;

#[derive(Clone, Default)]
pub struct Bound;

impl Memory for Bound {
    fn skip(&self, table: &Table, letter: char, at: Point) -> Option<TilesStep> {
        let bound = table.smallest_free().filter(|&bound| letter > bound)?;
        Some(TilesStep::Skipped { letter, at, bound })
    }

    fn show(&self, snapshot: &mut TilesSnapshot) {
        snapshot.bound = snapshot.free.first().map(|known| known.letter);
    }
}
