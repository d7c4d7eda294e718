//! A pair that is known to be free need never be searched again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bounded::Bound;
use super::scan::{Memory, Scan};
use super::table::Table;
use super::{TilesSnapshot, TilesStep};
use crate::grid::Point;

/// Freezes each pair found on a min-heap and pops one a round. O(k²·m·n) at worst, but every pair
/// is found only once.
pub type Heap = Scan<Frozen>;

#[derive(Clone, Default)]
pub struct Frozen(BinaryHeap<Reverse<char>>);

impl Frozen {
    fn letters(&self) -> impl Iterator<Item = char> {
        self.0.as_slice().iter().map(|&Reverse(letter)| letter)
    }
}

impl Memory for Frozen {
    fn skip(&self, table: &Table, letter: char, at: Point) -> Option<TilesStep> {
        if self.letters().any(|frozen| frozen == letter) {
            return Some(TilesStep::Frozen { letter, at });
        }
        Bound.skip(table, letter, at)
    }

    fn found(&mut self, letter: char) {
        self.0.push(Reverse(letter));
    }

    fn choose(&mut self, _table: &Table) -> Option<char> {
        self.0.pop().map(|Reverse(letter)| letter)
    }

    fn show(&self, snapshot: &mut TilesSnapshot) {
        Bound.show(snapshot);
        snapshot.heap = self.letters().collect();
    }
}
