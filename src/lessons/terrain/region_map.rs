//! Each cell's region and origin, at one bit a cell for each clone.

use std::cell::Cell;
use std::rc::Rc;

use super::{Border, Land};
use crate::structures::UnionFind;

/// How a cell was reached: by which step, and how many steps from where its search began.
#[derive(Clone, Copy, Default)]
pub struct Origin(pub u32);

impl Origin {
    /// The origin of the neighbour that a step towards `Point::SIDES[side]` reaches.
    #[inline]
    pub fn onward(self, side: usize) -> Self {
        Self((self.layer() + 1) << 2 | side as u32)
    }

    #[inline]
    pub fn layer(self) -> u32 {
        self.0 >> 2
    }

    /// The cell that the step came from, in a land of `cols` columns.
    #[cfg(feature = "wasm")]
    #[inline]
    pub fn cell_before(self, cell: usize, cols: usize) -> Option<usize> {
        (self.layer() > 0).then(|| match self.0 & 3 {
            0 => cell - 1,
            1 => cell - cols,
            2 => cell + 1,
            _ => cell + cols,
        })
    }
}

/// Like a ledger, it relies on every clone of a run giving a cell the same region, once. So the
/// regions are shared, and a clone keeps only which cells it has reached.
#[derive(Clone, Default)]
pub struct RegionMap {
    regions: Rc<Vec<Cell<u32>>>,
    origins: Rc<Vec<Cell<u32>>>,
    reached: Rc<Vec<u32>>,
}

impl RegionMap {
    pub fn new(cells: usize) -> Self {
        let (regions, reached) = (vec![Cell::new(0); cells], vec![0; cells.div_ceil(32)]);
        Self {
            origins: Rc::new(regions.clone()),
            regions: Rc::new(regions),
            reached: Rc::new(reached),
        }
    }

    /// The groups that the `taken` edges have made in a forest of cells. Each goes by its root, and
    /// its cells are reached from there along those edges.
    pub fn of_groups(land: &Land, forest: &UnionFind, taken: &[Border]) -> Self {
        let (cells, cols) = (land.grid().cells().len(), land.grid().cols());
        // For each cell, a bit for each of `Point::SIDES` that an edge leaves it by.
        let mut ways = vec![0_u8; cells];
        for &edge in taken {
            let ([from, to], side) = (land.sides(edge), edge.id() & 1);
            ways[from] |= 1 << side;
            ways[to] |= 4 << side;
        }
        let (mut map, mut waiting) = (Self::new(cells), Vec::new());
        for root in (0..cells as u32).filter(|&cell| forest.parent(cell).is_none()) {
            waiting.push((root as usize, Origin::default()));
            while let Some((cell, origin)) = waiting.pop() {
                map.set(cell, root, origin);
                let beside = [cell + 1, cell + cols, cell.wrapping_sub(1), cell.wrapping_sub(cols)];
                for (side, other) in beside.into_iter().enumerate() {
                    if ways[cell] >> side & 1 == 1 && !map.has(other) {
                        waiting.push((other, origin.onward(side)));
                    }
                }
            }
        }
        map
    }

    /// The bytes that a clone copies when it next reaches a cell.
    pub fn weight(&self) -> usize {
        size_of_val(self.reached.as_slice())
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        self.reached.get(cell / 32).is_some_and(|word| word >> (cell % 32) & 1 == 1)
    }

    #[inline]
    pub fn get(&self, cell: usize) -> Option<u32> {
        self.has(cell).then(|| self.of(cell))
    }

    /// The region of a cell that has been reached.
    #[inline]
    pub fn of(&self, cell: usize) -> u32 {
        self.regions[cell].get()
    }

    /// The origin of a cell that has been reached.
    #[inline]
    pub fn origin(&self, cell: usize) -> Origin {
        Origin(self.origins[cell].get())
    }

    /// The regions on either side of a border between reached cells.
    #[inline]
    pub fn beside(&self, land: &Land, border: Border) -> [u32; 2] {
        let [from, to] = land.sides(border);
        [self.of(from), self.of(to)]
    }

    #[inline]
    pub fn set(&mut self, cell: usize, region: u32, origin: Origin) {
        self.origins[cell].set(origin.0);
        self.regions[cell].set(region);
        Rc::make_mut(&mut self.reached)[cell / 32] |= 1 << (cell % 32);
    }
}
