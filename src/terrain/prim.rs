//! Grow one visited set, always by its cheapest step out. Free steps simply cost 0, so regions
//! need no phase of their own.

use std::cell::Ref;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::atlas::Atlas;
use super::overview::LIST_ROWS;
use super::{
    Border, Edge, Fate, Land, Listed, Survey, TerrainSnapshot, TerrainStep, TerrainStrategy,
};
use crate::grid::Point;
use crate::ledger::Ledger;
use crate::{Answer, Strategy};

/// A step out of a visited cell: its cost, then the cell and the side, packed to keep the heap small.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(u64);

/// Grows one visited set from the top left with a min-heap of steps. O(N log N) for N cells.
#[derive(Clone)]
pub struct Prim {
    land: Rc<Land>,
    /// Visited cells, numbered by how many ladders came before them.
    atlas: Atlas,
    visited: usize,
    heap: BinaryHeap<Reverse<Offer>>,
    newest: Point,
    sides_left: usize,
    ladders: Ledger<Border>,
    total: u64,
    examined: u64,
    ended: bool,
}

impl Prim {
    /// Sets up the run.
    pub fn new(land: impl Into<Rc<Land>>) -> Self {
        Self {
            land: land.into(),
            atlas: Atlas::default(),
            visited: 0,
            heap: BinaryHeap::new(),
            newest: Point::default(),
            sides_left: 0,
            ladders: Ledger::default(),
            total: 0,
            examined: 0,
            ended: false,
        }
    }

    /// The offer as an edge, and the cell that it leads to.
    #[inline]
    fn unpack(&self, Offer(packed): Offer) -> (Edge, usize) {
        let (cost, cell, side) = ((packed >> 32) as u32, packed as u32 >> 2, packed as usize & 3);
        let from = self.land.grid().point(cell as usize);
        let to = from + Point::SIDES[side];
        let target = to.row as u32 * self.land.grid().cols() as u32 + to.col as u32;
        (Edge { id: 2 * cell.min(target) + (side as u32 & 1), from, to, cost }, target as usize)
    }

    fn visit(&mut self, at: Point, cell: usize) {
        self.atlas.set(cell, self.ladders.len() as u32);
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
            if !self.atlas.has(to) {
                let rise = grid.cells()[from].abs_diff(grid.cells()[to]);
                let cost = if rise > self.land.height() { rise } else { 0 };
                let offer = Offer(u64::from(cost) << 32 | (from << 2 | side) as u64);
                self.heap.push(Reverse(offer));
                return Some(TerrainStep::Offered { edge: self.unpack(offer).0 });
            }
        }
        None
    }

    fn take_cheapest(&mut self) -> Option<TerrainStep> {
        let Reverse(offer) = self.heap.pop()?;
        let (edge, cell) = self.unpack(offer);
        self.examined += 1;
        Some(match (!self.atlas.has(cell), edge.cost) {
            (false, 0) => TerrainStep::Stale { edge },
            (false, _) => TerrainStep::Needless { edge },
            (true, 0) => {
                self.visit(edge.to, cell);
                TerrainStep::Walked { edge }
            }
            (true, cost) => {
                self.ladders.push(Border::new(cost, edge.id));
                self.total += u64::from(cost);
                self.visit(edge.to, cell);
                TerrainStep::Climbed { edge, total: self.total }
            }
        })
    }

    /// The cheapest few offers. The k smallest of a binary heap lie in its first k levels.
    fn cheapest(&self) -> Vec<Listed> {
        let top = self.heap.as_slice().iter().take((1 << LIST_ROWS) - 1);
        let mut top: BinaryHeap<Reverse<Offer>> = top.copied().collect();
        let listed = |(index, Reverse(offer))| {
            let (edge, cell) = self.unpack(offer);
            let fate = if self.atlas.has(cell) { Fate::Passed } else { Fate::Waiting };
            Listed { index, edge, joins: None, fate }
        };
        (0..LIST_ROWS as u32).zip(std::iter::from_fn(|| top.pop())).map(listed).collect()
    }
}

impl Iterator for Prim {
    type Item = TerrainStep;

    fn next(&mut self) -> Option<TerrainStep> {
        if self.visited == 0 {
            self.atlas = Atlas::new(self.land.grid().cells().len());
            self.visit(Point::default(), 0);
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
        self.atlas.weight() + size_of_val(self.heap.as_slice())
    }
}

impl Survey for Prim {
    fn land(&self) -> &Land {
        &self.land
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        self.atlas.get(cell)
    }

    fn region_count(&self) -> u32 {
        self.ladders.len() as u32 + u32::from(self.visited > 0)
    }

    #[inline]
    fn group(&self, _region: u32) -> u32 {
        0
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        self.ladders.items()
    }

    fn each_waiting(&self, visit: &mut dyn FnMut(usize)) {
        let targets = self.heap.iter().map(|&Reverse(offer)| self.unpack(offer).1);
        targets.filter(|&cell| !self.atlas.has(cell)).for_each(visit);
    }
}

impl TerrainStrategy for Prim {
    fn snapshot(&self) -> TerrainSnapshot {
        let ladders = self.ladders.len() as u32;
        TerrainSnapshot {
            phase: if self.ended { 4 } else { 0 },
            regions: self.region_count(),
            reached: self.visited as u32,
            listed: self.heap.len() as u32,
            edges: self.cheapest(),
            ladders,
            total: self.total,
            ..TerrainSnapshot::default()
        }
    }
}
