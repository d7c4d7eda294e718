//! What the terrain strategies report. Regions count from 0. The strategy `cells` has none, so
//! where its steps and snapshots name a region, they give a cell's index in reading order.

use serde::Serialize;

use super::{Border, Land};
use crate::engine::step::steps;
use crate::grid::Point;

/// A border as a learner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Edge {
    /// See [`Border::id`].
    pub id: u32,
    /// The cell on one side.
    pub from: Point,
    /// The cell on the other.
    pub to: Point,
    /// The price of crossing; 0 when no ladder is needed.
    pub cost: u32,
}

impl Land {
    /// The edge for a ladder across `border`.
    #[inline]
    pub fn edge(&self, border: Border) -> Edge {
        let [from, to] = self.sides(border).map(|cell| self.grid().point(cell));
        Edge { id: border.id(), from, to, cost: border.rise() }
    }
}

steps! {
    /// One step of a terrain strategy.
    pub enum TerrainStep {
        /// The search for ladder-free regions begins.
        Flooding: Phase { height: u32 },
        /// A cell with no region yet starts a new one.
        RegionStarted: Decision { region: u32, at: Point },
        /// A cell leaves the queue, with `waiting` behind it.
        Visited: Detail { region: u32, at: Point, waiting: u32 },
        /// A neighbour is within reach, so it joins the region and the queue.
        Joined: Detail { region: u32, from: Point, to: Point, rise: u32 },
        /// A neighbour is out of reach.
        TooSteep: Detail { from: Point, to: Point, rise: u32 },
        /// The search for borders between regions begins.
        Bordering: Phase { regions: u32 },
        /// Two neighbours lie in the different regions `a` and `b`.
        EdgeFound: Detail { edge: Edge, a: u32, b: u32 },
        /// The edges are sorted by cost; `needed` ladders will join the regions.
        Sorted: Phase { edges: u32, needed: u32 },
        /// The cheapest edge not yet looked at comes up.
        Considered: Detail { edge: Edge, a: u32, b: u32 },
        /// A find climbs `hops` parents from a region to its root.
        RootFound: Detail { region: u32, root: u32, hops: u32 },
        /// `moved` regions on that climb now point straight at the root.
        Compressed: Detail { region: u32, root: u32, moved: u32 },
        /// The ladder joins two groups: the root `merged` goes under the root `kept`.
        LadderAccepted: Decision { edge: Edge, a: u32, b: u32, kept: u32, merged: u32, total: u64 },
        /// Both regions are already under `root`.
        LadderRejected: Decision { edge: Edge, a: u32, b: u32, root: u32 },
        /// The mistake `both-touched` passes the edge because each region has some ladder.
        LadderSkipped: Decision { edge: Edge, a: u32, b: u32 },
        /// Prim's algorithm starts from a corner.
        Seeded: Phase { at: Point },
        /// A step out of the visited set goes on the heap.
        Offered: Detail { edge: Edge },
        /// The cheapest step is free.
        Walked: Detail { edge: Edge },
        /// The cheapest step is free but leads to a visited cell.
        Stale: Detail { edge: Edge },
        /// No free step is left, so the cheapest ladder is taken.
        Climbed: Decision { edge: Edge, total: u64 },
        /// The cheapest ladder leads to a visited cell.
        Needless: Decision { edge: Edge },
        /// The run ends with `groups` groups: 1, unless it is a mistake.
        Connected: Phase { total: u64, ladders: u32, groups: u32 },
        /// Each of the `cells` is a node, and the listing of all the edges between them begins.
        Listing: Phase { cells: u32 },
        /// Two neighbours make an edge, which costs 0 if the step is free.
        EdgeListed: Detail { edge: Edge },
        /// The edges between cells are sorted by cost, so the `free` ones come first.
        AllSorted: Phase { edges: u32, free: u32 },
        /// The free edge joins two groups of cells: the root `merged` goes under the root `kept`.
        FreeTaken: Decision { edge: Edge, a: u32, b: u32, kept: u32, merged: u32 },
        /// Both cells of the free edge are already under `root`.
        FreeSkipped: Decision { edge: Edge, a: u32, b: u32, root: u32 },
        /// The free edges are used up, so the groups are the regions. With one region the run ends
        /// without this step.
        RegionsFormed: Phase { regions: u32 },
    }
}

/// What has become of a listed edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Not reached yet.
    Waiting,
    /// Being decided.
    Current,
    /// It has a ladder.
    Taken,
    /// It needs none.
    Passed,
}

/// An edge in a list or in the region graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Listed {
    /// Its place in the list, from 0.
    pub index: u32,
    /// The edge.
    pub edge: Edge,
    /// The regions that it joins, where both are known.
    pub joins: Option<[u32; 2]>,
    /// What has become of it.
    pub fate: Fate,
}

/// A region in the union-find forest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Node {
    /// The region.
    pub region: u32,
    /// Its parent; itself for a root.
    pub parent: u32,
    /// For a root, how many regions it holds.
    pub size: u32,
}

/// What a terrain strategy holds at one moment. Long lists are cut to the part in use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TerrainSnapshot {
    /// Kruskal's phase: 1 flood, 2 borders, 3 joining; 4 for the end of any strategy.
    pub phase: u8,
    /// Regions found so far.
    pub regions: u32,
    /// Cells that have a region.
    pub reached: u32,
    /// The length of the queue.
    pub waiting: u32,
    /// Its front.
    pub queue: Vec<Point>,
    /// The length of the edge list or the heap.
    pub listed: u32,
    /// The edges near the cursor, or the cheapest on the heap.
    pub edges: Vec<Listed>,
    /// The cheapest edge between each two regions, or the nearby edges when regions are many.
    pub graph: Vec<Listed>,
    /// The forest, or the paths of the current edge when regions are many.
    pub forest: Vec<Node>,
    /// Ladders placed.
    pub ladders: u32,
    /// Their cost.
    pub total: u64,
}
