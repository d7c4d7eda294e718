//! The whole search tree so far, small enough to keep for the longest run.
//!
//! A searched node has a child for everyone who waits, and any other node has none. So the rows
//! need no pointers: a node's children come after those of the searched nodes to its left. Counting
//! what lies left of a line-up takes one look at each row, however large the tree is.

use std::cell::RefCell;
use std::rc::Rc;

use super::tier::{NodeFate, Sums, Tier};
use super::{MAX_PEOPLE, factorial};

/// Clones share the rows, as they do a ledger, and each keeps how far it has got.
#[derive(Clone, Default)]
pub(super) struct Tree {
    tiers: Rc<RefCell<[Tier; MAX_PEOPLE]>>,
    finished: [usize; MAX_PEOPLE],
    /// The unfinished nodes are one path from the top: how many there are, and their leads.
    open: usize,
    leads: [u16; MAX_PEOPLE],
    /// The position of the newest node's step.
    latest: u32,
}

/// One row, where the path to a line-up crosses it.
#[derive(Clone, Copy, Default)]
pub(super) struct Crossing {
    /// The finished nodes to the left.
    pub before: Sums,
    /// Of the node on the path, if it is finished.
    pub fate: Option<NodeFate>,
    /// Of the node on the path, if it is built.
    pub lead: Option<u16>,
}

impl Tree {
    /// Builds a child of the deepest open node.
    #[inline]
    pub fn open(&mut self, position: u32) {
        self.leads[self.open] = 0;
        self.open += 1;
        self.stamp(position);
    }

    /// Makes `position` the step of the node just built.
    #[inline]
    pub fn stamp(&mut self, position: u32) {
        self.leads[self.open - 1] += (position - self.latest) as u16;
        self.latest = position;
    }

    /// Finishes the deepest open node.
    #[inline]
    pub fn close(&mut self, fate: NodeFate) {
        self.open -= 1;
        let row = self.open;
        self.tiers.borrow_mut()[row].set(self.finished[row], fate, self.leads[row]);
        self.finished[row] += 1;
    }

    /// Follows the path to the line-up numbered `leaf` in the search's order, down `rows`.
    pub fn cross(&self, people: usize, mut leaf: u64, rows: &mut [Crossing]) {
        let tiers = self.tiers.borrow();
        let (mut index, mut span, mut has_children) = (0, factorial(people), true);
        for (row, crossing) in rows.iter_mut().enumerate() {
            let (tier, finished) = (&tiers[row], self.finished[row]);
            span /= (people - row) as u64;
            if has_children {
                index += (leaf / span) as usize;
                leaf %= span;
            }
            let node = (has_children && index < finished).then(|| tier.get(index));
            let is_open = has_children && index == finished && row < self.open;
            let before = tier.before(index.min(finished));
            *crossing = Crossing {
                before,
                fate: node.map(|node| node.0),
                lead: node.map(|node| node.1).or(is_open.then_some(self.leads[row])),
            };

            has_children = is_open || crossing.fate.is_some_and(NodeFate::is_searched);
            let searched = (before.fates[0] + before.fates[1]) as usize;
            // Right of the open path, all of the next row lies to the left.
            index = if index > finished { usize::MAX } else { searched * (people - row - 1) };
        }
    }

    /// See [`PhotoStrategy::shares`](super::PhotoStrategy::shares).
    pub fn shares(&self, people: usize, columns: Columns) -> Vec<f32> {
        let Columns { first, stride, count, rows } = columns;
        let rows = rows.min(people);
        let mut shares = Vec::with_capacity(count * rows * 4);
        let mut crossings = [Crossing::default(); MAX_PEOPLE];
        let mut covered = [[0.0; 4]; MAX_PEOPLE];
        let leaves = factorial(people) as f64;
        for edge in 0..=count {
            let at = (first + stride * edge as f64).max(0.0).min(leaves);
            self.cross(people, at as u64, &mut crossings[..rows]);
            let mut span = leaves;
            for (row, Crossing { before, fate, .. }) in crossings[..rows].iter().enumerate() {
                span /= (people - row) as f64;
                for kind in NodeFate::ALL {
                    let part =
                        if *fate == Some(kind) { at - (at / span).floor() * span } else { 0.0 };
                    let upto = f64::from(before.fates[kind as usize]) * span + part;
                    let former = std::mem::replace(&mut covered[row][kind as usize], upto);
                    if edge > 0 {
                        shares.push(((upto - former) / stride) as f32);
                    }
                }
            }
        }
        shares
    }
}

/// Equal stretches of all the line-ups, which are numbered from 0 in the search's order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns {
    /// Where the first begins.
    pub first: f64,
    /// How many line-ups each spans, which may be a fraction.
    pub stride: f64,
    /// How many there are.
    pub count: usize,
    /// How many rows of the tree they go down.
    pub rows: usize,
}
