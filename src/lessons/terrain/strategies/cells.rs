//! Kruskal's algorithm on the cells themselves. A free step is an edge of cost 0, so the free steps
//! sort first, and once they are used up the groups are the regions: nothing has to look for them.
//!
//! ```text
//! for each two neighbouring cells:                    (Borders)
//!     add an edge; a free step costs 0
//! sort the edges by cost
//! for each edge, until one group is left:             (Join)
//!     find the root of each end
//!     if the roots differ: unite them, and total += cost
//! ```

use std::cell::OnceCell;
use std::rc::Rc;

use super::borders::Borders;
use super::kruskal::{Join, Phase};
use crate::structures::UnionFind;
use crate::terrain::region_map::RegionMap;
use crate::terrain::{Border, Land, TerrainStep, views};
use crate::views::View;
use crate::{Answer, Strategy};

/// Sorts every edge between two cells, and joins the cells with union-find. O(N log N) for N cells.
#[derive(Clone)]
pub struct Cells {
    pub(crate) land: Rc<Land>,
    /// Never `Flood`.
    pub(crate) phase: Phase,
    pub(crate) borders: Borders,
    pub(crate) join: Join,
    /// How many groups the free edges left; 0 until that is known.
    pub(crate) regions: u32,
    /// Those groups, for the picture alone.
    pub(crate) map: Rc<OnceCell<RegionMap>>,
}

impl Cells {
    /// Sets up the run.
    pub fn new(land: impl Into<Rc<Land>>) -> Self {
        let (borders, join, map) = Default::default();
        Self { land: land.into(), phase: Phase::Start, borders, join, regions: 0, map }
    }

    #[inline]
    fn join_step(&mut self) -> Option<TerrainStep> {
        use TerrainStep::{FreeSkipped, FreeTaken, LadderAccepted, LadderRejected};
        if self.regions == 0 && self.join.upcoming().is_some_and(|next| next.rise() > 0) {
            self.note_regions();
            return Some(TerrainStep::RegionsFormed { regions: self.regions });
        }
        let cells = |border| self.land.sides(border).map(|cell| cell as u32);
        Some(match self.join.step(&self.land, cells)? {
            LadderAccepted { edge, a, b, kept, merged, .. } if edge.cost == 0 => {
                FreeTaken { edge, a, b, kept, merged }
            }
            LadderRejected { edge, a, b, root } if edge.cost == 0 => {
                FreeSkipped { edge, a, b, root }
            }
            step => step,
        })
    }

    fn note_regions(&mut self) {
        let Self { land, join, .. } = self;
        self.regions = join.groups();
        self.map.get_or_init(|| RegionMap::of_groups(land, &join.forest, &join.taken.items()));
    }
}

/// How many of these sorted edges cost 0.
pub fn count_free(edges: &[Border]) -> usize {
    edges.partition_point(|edge| edge.rise() == 0)
}

impl Iterator for Cells {
    type Item = TerrainStep;

    fn next(&mut self) -> Option<TerrainStep> {
        let cells = self.land.grid().cells().len() as u32;
        match self.phase {
            Phase::Start | Phase::Flood => {
                self.phase = Phase::Borders;
                Some(TerrainStep::Listing { cells })
            }
            Phase::Borders => self.borders.step_without_regions(&self.land).or_else(|| {
                let Self { phase, borders, join, .. } = self;
                (*phase, join.edges, join.forest) =
                    (Phase::Join, borders.sort(), UnionFind::new(cells));
                let (edges, free) = (join.edges.len() as u32, count_free(&join.edges) as u32);
                Some(TerrainStep::AllSorted { edges, free })
            }),
            Phase::Join => self.join_step().or_else(|| {
                self.phase = Phase::Ended;
                if self.regions == 0 {
                    self.note_regions();
                }
                let (total, ladders) = (self.join.total, self.regions - 1);
                Some(TerrainStep::Connected { total, ladders, groups: 1 })
            }),
            Phase::Ended => None,
        }
    }
}

impl Strategy<TerrainStep> for Cells {
    fn work(&self) -> u64 {
        self.borders.looks + self.join.considered as u64
    }

    fn answer(&self) -> Option<Answer> {
        (self.phase == Phase::Ended).then_some(Answer::Number(self.join.total))
    }

    fn scope(&self) -> Vec<u32> {
        vec![self.phase as u32, self.regions]
    }

    fn weight(&self) -> usize {
        self.join.forest.weight()
    }

    fn views(&self, last: Option<&TerrainStep>) -> Vec<View> {
        views::of_cells(self, last)
    }
}
