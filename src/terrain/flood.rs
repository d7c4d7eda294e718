//! Breadth-first search that numbers the ladder-free regions.

use super::atlas::Atlas;
use super::{Land, TerrainStep};
use crate::grid::Point;
use crate::ledger::Ledger;

#[derive(Clone, Default)]
pub(super) struct Flood {
    pub atlas: Atlas,
    pub regions: u32,
    /// Every cell ever queued; those from `head` on still wait.
    pub queue: Ledger<u32>,
    pub head: usize,
    /// Neighbours looked at.
    pub looks: u64,
    /// A rise must be below this to be free.
    reach: u64,
    next_seed: usize,
    visiting: Point,
    sides_left: usize,
}

impl Flood {
    /// `strict` is the mistake of writing `<` for `≤`.
    pub fn new(land: &Land, strict: bool) -> Self {
        Self {
            atlas: Atlas::new(land.grid().cells().len()),
            reach: u64::from(land.height()) + u64::from(!strict),
            ..Self::default()
        }
    }

    /// The flood, run to its end.
    pub fn finished(land: &Land) -> Self {
        let mut flood = Self::new(land, false);
        while flood.step(land).is_some() {}
        flood
    }

    #[inline]
    pub fn step(&mut self, land: &Land) -> Option<TerrainStep> {
        let grid = land.grid();
        while self.sides_left > 0 {
            let from = self.visiting;
            let to = from + Point::SIDES[4 - self.sides_left];
            self.sides_left -= 1;
            let Some(cell) = grid.index(to) else { continue };
            self.looks += 1;
            if self.atlas.has(cell) {
                continue;
            }
            let rise = grid.get(from)?.abs_diff(grid.cells()[cell]);
            if u64::from(rise) >= self.reach {
                return Some(TerrainStep::TooSteep { from, to, rise });
            }
            return Some(TerrainStep::Joined { region: self.claim(cell), from, to, rise });
        }
        if let Some(cell) = self.queue.get(self.head) {
            self.head += 1;
            (self.visiting, self.sides_left) = (grid.point(cell as usize), 4);
            let (region, waiting) = (self.regions - 1, (self.queue.len() - self.head) as u32);
            return Some(TerrainStep::Visited { region, at: self.visiting, waiting });
        }
        self.next_seed =
            (self.next_seed..grid.cells().len()).find(|&cell| !self.atlas.has(cell))?;
        self.regions += 1;
        let region = self.claim(self.next_seed);
        Some(TerrainStep::RegionStarted { region, at: grid.point(self.next_seed) })
    }

    #[inline]
    fn claim(&mut self, cell: usize) -> u32 {
        self.atlas.set(cell, self.regions - 1);
        self.queue.push(cell as u32);
        self.regions - 1
    }
}
