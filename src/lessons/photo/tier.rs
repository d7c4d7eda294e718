//! One row of the search tree: its finished nodes from left to right, at two bytes each.

use serde::Serialize;

const BLOCK: usize = 64;

/// How a finished node ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NodeFate {
    /// Searched, and some valid line-up starts this way.
    Fruitful,
    /// Searched, and none does.
    Barren,
    /// Abandoned before its children were built.
    Cut,
    /// Counted from the memo.
    Recalled,
}

impl NodeFate {
    /// All four, in the order that tallies use.
    pub const ALL: [Self; 4] = [Self::Fruitful, Self::Barren, Self::Cut, Self::Recalled];

    pub(super) fn is_searched(self) -> bool {
        matches!(self, Self::Barren | Self::Fruitful)
    }
}

/// Totals over the start of a row.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    pub fates: [u32; 4],
    pub leads: u32,
}

struct Block {
    before: Sums,
    /// Each is a lead above two bits of fate.
    nodes: [u16; BLOCK],
}

/// A node's lead is the number of steps since the node built before it, in any row. A step's
/// position is then a sum of leads, and need not be stored.
#[derive(Default)]
pub(super) struct Tier {
    #[expect(clippy::vec_box, reason = "a row of millions grows without being copied")]
    blocks: Vec<Box<Block>>,
}

impl Tier {
    /// Writes the next node, or one that a clone has already written alike.
    #[inline]
    pub fn set(&mut self, index: usize, fate: NodeFate, lead: u16) {
        if index == self.blocks.len() * BLOCK {
            self.grow(index);
        }
        self.blocks[index / BLOCK].nodes[index % BLOCK] = lead << 2 | fate as u16;
    }

    fn grow(&mut self, len: usize) {
        self.blocks.push(Box::new(Block { before: self.before(len), nodes: [0; BLOCK] }));
    }

    #[inline]
    pub fn get(&self, index: usize) -> (NodeFate, u16) {
        let node = self.blocks[index / BLOCK].nodes[index % BLOCK];
        (NodeFate::ALL[usize::from(node & 3)], node >> 2)
    }

    /// The totals of the first `count` nodes.
    pub fn before(&self, count: usize) -> Sums {
        let Some(last) = count.checked_sub(1) else { return Sums::default() };
        let block = &self.blocks[last / BLOCK];
        let mut sums = block.before;
        for &node in &block.nodes[..=last % BLOCK] {
            sums.fates[usize::from(node & 3)] += 1;
            sums.leads += u32::from(node >> 2);
        }
        sums
    }
}
