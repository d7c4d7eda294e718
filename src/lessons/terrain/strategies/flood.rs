//! Cells that reach each other for free act as one node. Breadth-first search numbers these regions.
//!
//! ```text
//! for each cell that has no region:
//!     start a region, and queue the cell
//!     while the queue has a cell, for each neighbour that has no region:
//!         if the step is free: add the neighbour to the region, and queue it
//! ```

use crate::engine::ledger::Ledger;
use crate::grid::Point;
use crate::terrain::region_map::{Origin, RegionMap};
use crate::terrain::{Land, TerrainStep};

#[derive(Clone, Default)]
pub struct Flood {
    pub map: RegionMap,
    pub regions: u32,
    /// Every cell ever queued; those from `head` on still wait.
    pub queue: Ledger<u32>,
    pub head: usize,
    /// Neighbours looked at.
    pub looks: u64,
    /// The least rise that needs a ladder.
    too_steep: u64,
    next_seed: usize,
    visiting: Point,
    origin: Origin,
    sides_left: usize,
}

impl Flood {
    pub fn new(land: &Land, too_steep: u64) -> Self {
        Self { map: RegionMap::new(land.grid().cells().len()), too_steep, ..Self::default() }
    }

    /// The flood, run to its end.
    pub fn finished(land: &Land) -> Self {
        let mut flood = Self::new(land, land.too_steep());
        while flood.step(land).is_some() {}
        flood
    }

    #[inline]
    pub fn step(&mut self, land: &Land) -> Option<TerrainStep> {
        let grid = land.grid();
        while self.sides_left > 0 {
            let (from, side) = (self.visiting, 4 - self.sides_left);
            let to = from + Point::SIDES[side];
            self.sides_left -= 1;
            let Some(cell) = grid.index(to) else { continue };
            self.looks += 1;
            if self.map.has(cell) {
                continue;
            }
            let rise = grid.get(from)?.abs_diff(grid.cells()[cell]);
            if u64::from(rise) >= self.too_steep {
                return Some(TerrainStep::TooSteep { from, to, rise });
            }
            let region = self.claim(cell, self.origin.onward(side));
            return Some(TerrainStep::Joined { region, from, to, rise });
        }
        if let Some(cell) = self.queue.get(self.head) {
            self.head += 1;
            self.origin = self.map.origin(cell as usize);
            (self.visiting, self.sides_left) = (grid.point(cell as usize), 4);
            let (region, waiting) = (self.regions - 1, (self.queue.len() - self.head) as u32);
            return Some(TerrainStep::Visited { region, at: self.visiting, waiting });
        }
        self.next_seed = (self.next_seed..grid.cells().len()).find(|&cell| !self.map.has(cell))?;
        self.regions += 1;
        let region = self.claim(self.next_seed, Origin::default());
        Some(TerrainStep::RegionStarted { region, at: grid.point(self.next_seed) })
    }

    #[inline]
    fn claim(&mut self, cell: usize, origin: Origin) -> u32 {
        self.map.set(cell, self.regions - 1, origin);
        self.queue.push(cell as u32);
        self.regions - 1
    }
}
