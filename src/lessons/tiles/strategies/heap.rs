//! A pair that is known to be free need never be searched again.

use super::bounded::Bound;
use super::scan::{Memory, Scan};
use crate::grid::Point;
use crate::structures::MinHeap;
use crate::tiles::in_play::InPlay;
use crate::tiles::{TilesSnapshot, TilesStep, views};
use crate::views::View;

/// Freezes each pair found on a min-heap and pops one a round. O(k²·m·n) at worst, but every pair
/// is found only once.
pub type Heap = Scan<Frozen>;

#[derive(Clone, Default)]
pub struct Frozen(MinHeap<char>);

impl Memory for Frozen {
    fn skip(&self, board: &InPlay, letter: char, at: Point) -> Option<TilesStep> {
        if self.0.slots().contains(&letter) {
            return Some(TilesStep::Frozen { letter, at });
        }
        Bound.skip(board, letter, at)
    }

    fn found(&mut self, letter: char) {
        self.0.push(letter);
    }

    fn choose(&mut self, _board: &InPlay) -> Option<char> {
        self.0.pop()
    }

    fn show(&self, snapshot: &mut TilesSnapshot) {
        Bound.show(snapshot);
        snapshot.heap = self.0.slots().iter().collect();
    }

    fn views(&self, board: &InPlay, last: Option<&TilesStep>) -> Vec<View> {
        vec![views::bound(board), views::heap(&self.0, last)]
    }
}
