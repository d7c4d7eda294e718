//! Prim's algorithm: the cheapest step out of the visited land is always safe to take. Free steps
//! simply cost 0, so regions need no phase of their own.
//!
//! ```text
//! visit a corner
//! while some cell is unvisited:
//!     push each step from the newest cell to an unvisited one
//!     pop the cheapest step
//!     if it leads to an unvisited cell: visit it, and total += cost
//! ```

use std::rc::Rc;

use crate::engine::ledger::Ledger;
use crate::grid::Point;
use crate::structures::MinHeap;
use crate::terrain::region_map::{Origin, RegionMap};
use crate::terrain::{Border, Edge, Land, TerrainStep, views};
use crate::views::View;
use crate::{Answer, Strategy};

/// A step out of a visited cell: its cost, then the cell and the side, packed to keep the heap small.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer(u64);

impl Offer {
    #[inline]
    fn new(cost: u32, cell: usize, side: usize) -> Self {
        Self(u64::from(cost) << 32 | (cell << 2 | side) as u64)
    }

    /// The origin of the cell that it leads to.
    #[inline]
    fn origin(self, map: &RegionMap) -> Origin {
        map.origin(self.0 as u32 as usize >> 2).onward(self.0 as usize & 3)
    }

    /// The offer as an edge, and the cell that it leads to.
    #[inline]
    pub fn unpack(self, land: &Land) -> (Edge, usize) {
        let (cost, cell, side) = ((self.0 >> 32) as u32, self.0 as u32 >> 2, self.0 as usize & 3);
        let from = land.grid().point(cell as usize);
        let to = from + Point::SIDES[side];
        let target = to.row as u32 * land.grid().cols() as u32 + to.col as u32;
        (Edge { id: 2 * cell.min(target) + (side as u32 & 1), from, to, cost }, target as usize)
    }
}

/// Grows one visited set from the top left with a min-heap of steps. O(N log N) for N cells.
#[derive(Clone)]
pub struct Prim {
    pub(crate) land: Rc<Land>,
    /// Visited cells, numbered by how many ladders came before them.
    pub(crate) map: RegionMap,
    pub(crate) visited: usize,
    pub(crate) heap: MinHeap<Offer>,
    pub(crate) ladders: Ledger<Border>,
    pub(crate) total: u64,
    pub(crate) ended: bool,
    newest: Point,
    sides_left: usize,
    examined: u64,
}

impl Prim {
    /// Sets up the run.
    pub fn new(land: impl Into<Rc<Land>>) -> Self {
        Self {
            land: land.into(),
            map: RegionMap::default(),
            visited: 0,
            heap: MinHeap::default(),
            ladders: Ledger::default(),
            total: 0,
            ended: false,
            newest: Point::default(),
            sides_left: 0,
            examined: 0,
        }
    }

    fn visit(&mut self, at: Point, cell: usize, origin: Origin) {
        self.map.set(cell, self.ladders.len() as u32, origin);
        self.visited += 1;
        (self.newest, self.sides_left) = (at, 4);
    }

    fn offer(&mut self) -> Option<TerrainStep> {
        let grid = self.land.grid();
        let from = grid.index(self.newest)?;
        while self.sides_left > 0 {
            let side = 4 - self.sides_left;
            self.sides_left -= 1;
            let Some(to) = grid.index(self.newest + Point::SIDES[side]) else { continue };
            self.examined += 1;
            if !self.map.has(to) {
                let rise = grid.cells()[from].abs_diff(grid.cells()[to]);
                let cost = if rise > self.land.height() { rise } else { 0 };
                let offer = Offer::new(cost, from, side);
                self.heap.push(offer);
                return Some(TerrainStep::Offered { edge: offer.unpack(&self.land).0 });
            }
        }
        None
    }

    fn take_cheapest(&mut self) -> Option<TerrainStep> {
        let offer = self.heap.pop()?;
        let (edge, cell) = offer.unpack(&self.land);
        self.examined += 1;
        Some(match (!self.map.has(cell), edge.cost) {
            (false, 0) => TerrainStep::Stale { edge },
            (false, _) => TerrainStep::Needless { edge },
            (true, 0) => {
                self.visit(edge.to, cell, offer.origin(&self.map));
                TerrainStep::Walked { edge }
            }
            (true, cost) => {
                self.ladders.push(Border::new(cost, edge.id));
                self.total += u64::from(cost);
                self.visit(edge.to, cell, offer.origin(&self.map));
                TerrainStep::Climbed { edge, total: self.total }
            }
        })
    }
}

impl Iterator for Prim {
    type Item = TerrainStep;

    fn next(&mut self) -> Option<TerrainStep> {
        if self.visited == 0 {
            self.map = RegionMap::new(self.land.grid().cells().len());
            self.visit(Point::default(), 0, Origin::default());
            return Some(TerrainStep::Seeded { at: self.newest });
        }
        if self.visited < self.land.grid().cells().len() {
            return self.offer().or_else(|| self.take_cheapest());
        }
        let (total, ladders) = (self.total, self.ladders.len() as u32);
        let last = TerrainStep::Connected { total, ladders, groups: 1 };
        (!std::mem::replace(&mut self.ended, true)).then_some(last)
    }
}

impl Strategy<TerrainStep> for Prim {
    fn work(&self) -> u64 {
        self.examined
    }

    fn answer(&self) -> Option<Answer> {
        self.ended.then_some(Answer::Number(self.total))
    }

    fn scope(&self) -> Vec<u32> {
        vec![self.ladders.len() as u32]
    }

    fn weight(&self) -> usize {
        self.map.weight() + size_of_val(self.heap.slots())
    }

    fn views(&self, last: Option<&TerrainStep>) -> Vec<View> {
        views::of_prim(self, last)
    }
}
