//! Seeded randomness. Links store seeds, so these results must never change.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// A portable source of numbers.
pub struct Random(Pcg32);

impl Random {
    /// The source for `seed`.
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(u64::from(seed), 0xC4A1))
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
