//! A ladder matters only where two regions touch, so those places are the edges of the graph.
//!
//! ```text
//! for each two neighbouring cells:
//!     if their regions differ: add an edge
//! sort the edges by cost
//! ```

use std::cell::OnceCell;
use std::rc::Rc;

use crate::engine::ledger::Ledger;
use crate::terrain::region_map::RegionMap;
use crate::terrain::{Border, Land, TerrainStep};

#[derive(Clone, Default)]
pub struct Borders {
    /// In reading order.
    pub edges: Ledger<Border>,
    /// Borders looked at, and edges sorted.
    pub looks: u64,
    /// Every edge with a lower id has been found.
    pub next_id: u32,
    /// Sorted by whichever clone gets there first.
    sorted: Rc<OnceCell<Rc<Vec<Border>>>>,
}

impl Borders {
    #[inline]
    pub fn step(&mut self, land: &Land, regions: &RegionMap) -> Option<TerrainStep> {
        for id in self.next_id..2 * land.grid().cells().len() as u32 {
            let Some(border) = land.border(id) else { continue };
            self.looks += 1;
            let [a, b] = regions.beside(land, border);
            if a != b {
                self.next_id = id + 1;
                self.edges.push(border);
                return Some(TerrainStep::EdgeFound { edge: land.edge(border), a, b });
            }
        }
        None
    }

    /// With no regions to go by, every border is an edge, and a free one costs 0.
    #[inline]
    pub fn step_without_regions(&mut self, land: &Land) -> Option<TerrainStep> {
        let mut ids = self.next_id..2 * land.grid().cells().len() as u32;
        let border = land.priced(ids.find_map(|id| land.border(id))?);
        self.looks += 1;
        self.next_id = border.id() + 1;
        self.edges.push(border);
        Some(TerrainStep::EdgeListed { edge: land.edge(border) })
    }

    /// The edges, cheapest first.
    pub fn sort(&mut self) -> Rc<Vec<Border>> {
        self.looks += self.edges.len() as u64;
        Rc::clone(self.sorted.get_or_init(|| Rc::new(Border::sorted(self.edges.items().to_vec()))))
    }
}
