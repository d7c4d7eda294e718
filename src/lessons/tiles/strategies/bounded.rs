//! A free pair stays free, so no letter past the smallest free one can go next.

use super::scan::{Memory, Scan};
use crate::grid::Point;
use crate::tiles::in_play::InPlay;
use crate::tiles::{TilesSnapshot, TilesStep, views};
use crate::views::View;

/// Skips every tile past the smallest letter known to be free. O(k²·m·n) at worst.
pub type Bounded = Scan<Bound>;

#[derive(Clone, Default)]
pub struct Bound;

impl Memory for Bound {
    fn skip(&self, board: &InPlay, letter: char, at: Point) -> Option<TilesStep> {
        let bound = board.smallest_free().filter(|&bound| letter > bound)?;
        Some(TilesStep::Skipped { letter, at, bound })
    }

    fn show(&self, snapshot: &mut TilesSnapshot) {
        snapshot.bound = snapshot.free.first().map(|known| known.letter);
    }

    fn views(&self, board: &InPlay, _last: Option<&TilesStep>) -> Vec<View> {
        vec![views::bound(board)]
    }
}
