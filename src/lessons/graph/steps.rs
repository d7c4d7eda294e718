//! What the graph strategies report, and the state that they share. Nodes count from 0.

use std::rc::Rc;

use serde::Serialize;

use super::{Link, Network};
use crate::engine::step::steps;
use crate::views::Status;

steps! {
    /// One step of a graph strategy.
    pub enum GraphStep {
        /// The edges are sorted by weight, and each node is a group of its own.
        Sorted: Phase { edges: u32, nodes: u32 },
        /// The cheapest edge not yet looked at comes up.
        Considered: Detail { link: Link },
        /// A find climbs `hops` parents from a node to its root.
        RootFound: Detail { node: u32, root: u32, hops: u32 },
        /// `moved` nodes on that climb now point straight at the root.
        Compressed: Detail { node: u32, root: u32, moved: u32 },
        /// The edge joins two groups: the root `merged` goes under the root `kept`.
        Accepted: Decision { link: Link, kept: u32, merged: u32, total: u64 },
        /// Both ends are already under `root`.
        Rejected: Decision { link: Link, root: u32 },
        /// Prim's algorithm starts its `nth` tree, from 1, at the first unvisited node.
        Seeded: Decision { node: u32, nth: u32 },
        /// An edge from the newest node to an unvisited one goes on the heap.
        Offered: Detail { link: Link, to: u32 },
        /// The cheapest edge on the heap leads to an unvisited node.
        Grown: Decision { link: Link, to: u32, total: u64 },
        /// The cheapest edge on the heap leads to a visited node.
        Dropped: Decision { link: Link, to: u32 },
        /// The run ends with a tree for each connected part of the graph.
        Spanned: Phase { total: u64, edges: u32, trees: u32 },
    }
}

/// A graph strategy at one moment, in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphSnapshot {
    /// The graph's nodes.
    pub nodes: u32,
    /// Edges taken.
    pub taken: u32,
    /// Their weight.
    pub total: u64,
    /// The most parents that one find has climbed.
    pub longest: u32,
}

/// The forest so far, and what has become of each edge.
#[derive(Clone)]
pub struct Spanning {
    /// The input.
    pub graph: Rc<Network>,
    /// The state on show.
    pub figures: GraphSnapshot,
    /// Each node's edges, in the input's order.
    pub(super) beside: Rc<Vec<Vec<Link>>>,
    pub(super) fates: Vec<Status>,
    /// The edge that is being decided, or was decided last.
    pub(super) latest: Option<Link>,
    /// Edges looked at, and pointers followed or moved.
    pub(super) work: u64,
    pub(super) has_ended: bool,
}

impl Spanning {
    pub(super) fn new(graph: Rc<Network>) -> Self {
        let mut beside = vec![Vec::new(); graph.names().len()];
        for &link in graph.links() {
            let [a, b] = link.ends;
            beside[a as usize].push(link);
            beside[b as usize].extend((a != b).then_some(link));
        }
        let figures = GraphSnapshot { nodes: beside.len() as u32, ..GraphSnapshot::default() };
        let fates = vec![Status::Undecided; graph.links().len()];
        Self {
            graph,
            figures,
            beside: beside.into(),
            fates,
            latest: None,
            work: 0,
            has_ended: false,
        }
    }

    pub(super) fn fate(&self, link: Link) -> Status {
        self.fates[link.id as usize]
    }

    /// Records what becomes of an edge, and returns the forest's weight.
    pub(super) fn decide(&mut self, link: Link, fate: Status) -> u64 {
        self.fates[link.id as usize] = fate;
        if fate == Status::Accepted {
            self.figures.taken += 1;
            self.figures.total += u64::from(link.weight);
        }
        self.figures.total
    }

    /// The last step, once.
    pub(super) fn end(&mut self) -> Option<GraphStep> {
        let GraphSnapshot { nodes, taken, total, .. } = self.figures;
        let last = GraphStep::Spanned { total, edges: taken, trees: nodes - taken };
        (!std::mem::replace(&mut self.has_ended, true)).then_some(last)
    }
}

impl Link {
    /// The end that is not `node`; `node` itself for a loop.
    pub fn other(self, node: u32) -> u32 {
        self.ends[usize::from(self.ends[0] == node)]
    }
}
