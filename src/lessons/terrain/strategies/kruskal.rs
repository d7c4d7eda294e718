//! Kruskal's algorithm: the cheapest edge that joins two groups is always safe to take.
//!
//! ```text
//! number the ladder-free regions                      (Flood)
//! list the edges between them, and sort by cost       (Borders)
//! for each edge, until one group is left:             (Join)
//!     find the root of each end
//!     if the roots differ: unite them, and total += cost
//! ```

use std::cell::OnceCell;
use std::rc::Rc;

use super::borders::Borders;
use super::flood::Flood;
use crate::engine::ledger::Ledger;
use crate::structures::{Find, FindStep, UnionFind};
use crate::terrain::atlas::Atlas;
use crate::terrain::{Border, Land, TerrainStep, views};
use crate::views::View;
use crate::{Answer, Strategy};

/// The numbers are those of a snapshot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Start = 0,
    Flood = 1,
    Borders = 2,
    Join = 3,
    Ended = 4,
}

/// Floods the regions, lists and sorts the edges between them, and joins them with union-find.
/// O(N log N) for N cells.
#[derive(Clone)]
pub struct Kruskal {
    pub(crate) land: Rc<Land>,
    /// The least rise that needs a ladder.
    pub(crate) too_steep: u64,
    pub(crate) phase: Phase,
    pub(crate) flood: Flood,
    pub(crate) borders: Borders,
    pub(crate) join: Join,
    /// For the picture alone.
    pub(crate) atlas: Rc<OnceCell<Atlas>>,
}

impl Kruskal {
    /// Sets up the run.
    pub fn new(land: impl Into<Rc<Land>>) -> Self {
        let land = land.into();
        let too_steep = land.too_steep();
        let (flood, borders, join, atlas) = Default::default();
        Self { land, too_steep, phase: Phase::Start, flood, borders, join, atlas }
    }
}

impl Iterator for Kruskal {
    type Item = TerrainStep;

    fn next(&mut self) -> Option<TerrainStep> {
        let Self { land, phase, flood, borders, join, .. } = self;
        match phase {
            Phase::Start => {
                (*phase, *flood) = (Phase::Flood, Flood::new(land, self.too_steep));
                Some(TerrainStep::Flooding { height: land.height() })
            }
            Phase::Flood => flood.step(land).or_else(|| {
                *phase = Phase::Borders;
                Some(TerrainStep::Bordering { regions: flood.regions })
            }),
            Phase::Borders => borders.step(land, &flood.map).or_else(|| {
                *phase = Phase::Join;
                (join.edges, join.forest) = (borders.sort(), UnionFind::new(flood.regions));
                let edges = join.edges.len() as u32;
                Some(TerrainStep::Sorted { edges, needed: flood.regions - 1 })
            }),
            Phase::Join => join.step(land, |border| flood.map.beside(land, border)).or_else(|| {
                *phase = Phase::Ended;
                let ladders = join.taken.len() as u32;
                Some(TerrainStep::Connected { total: join.total, ladders, groups: join.groups() })
            }),
            Phase::Ended => None,
        }
    }
}

/// The loop over the sorted edges, whether they join regions or cells.
#[derive(Clone, Default)]
pub struct Join {
    /// Cheapest first.
    pub edges: Rc<Vec<Border>>,
    /// How many of them have come up.
    pub considered: usize,
    /// The nodes at the ends of the latest.
    pub ends: [u32; 2],
    /// The finds for those ends, until the edge is decided.
    pub finds: Option<[Find; 2]>,
    pub forest: UnionFind,
    /// The edges that joined two groups, in order.
    pub taken: Ledger<Border>,
    pub total: u64,
}

impl Join {
    /// `ends` gives the nodes on either side of a border.
    #[inline]
    pub fn step(&mut self, land: &Land, ends: impl Fn(Border) -> [u32; 2]) -> Option<TerrainStep> {
        let Some([a, b]) = &mut self.finds else { return self.consider_next(land, ends) };
        Some(match a.step(&mut self.forest).or_else(|| b.step(&mut self.forest)) {
            Some(FindStep::Climbed { member, root, hops }) => {
                TerrainStep::RootFound { region: member, root, hops }
            }
            Some(FindStep::Compressed { member, root, moved }) => {
                TerrainStep::Compressed { region: member, root, moved }
            }
            None => self.unite(land),
        })
    }

    /// The edge that the next step brings up, if it brings one up.
    #[inline]
    pub fn upcoming(&self) -> Option<Border> {
        let is_due = self.finds.is_none() && self.groups() > 1;
        self.edges.get(self.considered).copied().filter(|_| is_due)
    }

    #[inline]
    fn consider_next(
        &mut self,
        land: &Land,
        ends: impl Fn(Border) -> [u32; 2],
    ) -> Option<TerrainStep> {
        let border = self.upcoming()?;
        let [a, b] = ends(border);
        self.considered += 1;
        (self.ends, self.finds) = ([a, b], Some([Find::new(a), Find::new(b)]));
        Some(TerrainStep::Considered { edge: land.edge(border), a, b })
    }

    /// Takes the latest edge, unless it would close a loop.
    #[inline]
    pub fn unite(&mut self, land: &Land) -> TerrainStep {
        self.finds = None;
        let border = self.edges[self.considered - 1];
        let (edge, [a, b]) = (land.edge(border), self.ends);
        let Some((kept, merged)) = self.forest.union(a, b) else {
            return TerrainStep::LadderRejected { edge, a, b, root: self.forest.find(a).0 };
        };
        self.taken.push(border);
        self.total += u64::from(edge.cost);
        TerrainStep::LadderAccepted { edge, a, b, kept, merged, total: self.total }
    }

    #[inline]
    pub fn groups(&self) -> u32 {
        self.forest.members() - self.taken.len() as u32
    }
}

impl Strategy<TerrainStep> for Kruskal {
    fn work(&self) -> u64 {
        self.flood.looks + self.borders.looks + self.join.considered as u64
    }

    fn answer(&self) -> Option<Answer> {
        (self.phase == Phase::Ended).then_some(Answer::Number(self.join.total))
    }

    fn scope(&self) -> Vec<u32> {
        match self.phase {
            Phase::Flood => vec![Phase::Flood as u32, self.flood.regions],
            phase => vec![phase as u32],
        }
    }

    fn weight(&self) -> usize {
        match self.phase {
            Phase::Flood => self.flood.map.weight(),
            _ => self.join.forest.weight(),
        }
    }

    fn views(&self, last: Option<&TerrainStep>) -> Vec<View> {
        views::of_kruskal(self, last)
    }
}
