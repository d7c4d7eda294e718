//! Shrink each ladder-free region to one node, then take the cheapest edges that join new groups.

use std::cell::{OnceCell, Ref};
use std::rc::Rc;

use super::flood::Flood;
use super::forest::Forest;
use super::{Border, Land, Survey, TerrainSnapshot, TerrainStep, TerrainStrategy};
use crate::ledger::Ledger;
use crate::{Answer, Strategy};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mistake {
    BothTouched,
    StrictHeight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Start,
    Flooding,
    Bordering { next_id: u32 },
    NextEdge,
    Finding { side: usize },
    Compressing { side: usize, root: u32 },
    Deciding,
    Ended,
}

/// Floods the regions, lists and sorts the edges between them, and joins them with union-find.
/// O(N log N) for N cells.
#[derive(Clone)]
pub struct Kruskal {
    pub(super) land: Rc<Land>,
    pub(super) stage: Stage,
    pub(super) flood: Flood,
    pub(super) edges: Ledger<Border>,
    /// Sorted by whichever clone gets there first.
    pub(super) sorted: Rc<OnceCell<Vec<Border>>>,
    /// How many sorted edges have come up.
    pub(super) cursor: usize,
    /// The regions of the latest of them.
    pub(super) current: [u32; 2],
    pub(super) forest: Forest,
    pub(super) ladders: Ledger<Border>,
    pub(super) total: u64,
    examined: u64,
    mistake: Option<Mistake>,
}

impl Kruskal {
    /// Sets up the run.
    pub fn new(land: impl Into<Rc<Land>>) -> Self {
        Self {
            land: land.into(),
            stage: Stage::Start,
            flood: Flood::default(),
            edges: Ledger::default(),
            sorted: Rc::default(),
            cursor: 0,
            current: [0; 2],
            forest: Forest::default(),
            ladders: Ledger::default(),
            total: 0,
            examined: 0,
            mistake: None,
        }
    }

    /// The mistake of skipping a ladder whenever both regions already have one.
    pub(super) fn both_touched(land: Rc<Land>) -> Self {
        Self { mistake: Some(Mistake::BothTouched), ..Self::new(land) }
    }

    /// The mistake of writing `<` for `≤` in the flood.
    pub(super) fn strict_height(land: Rc<Land>) -> Self {
        Self { mistake: Some(Mistake::StrictHeight), ..Self::new(land) }
    }

    #[inline]
    pub(super) fn joins(&self, border: Border) -> [u32; 2] {
        let [from, to] = self.land.sides(border);
        [self.flood.atlas.of(from), self.flood.atlas.of(to)]
    }

    #[inline]
    pub(super) fn sorted(&self) -> &[Border] {
        self.sorted.get().map_or(&[], Vec::as_slice)
    }

    fn find_border(&mut self, next_id: u32) -> TerrainStep {
        for id in next_id..2 * self.land.grid().cells().len() as u32 {
            let Some(border) = self.land.border(id) else { continue };
            self.examined += 1;
            let [a, b] = self.joins(border);
            if a != b {
                self.stage = Stage::Bordering { next_id: id + 1 };
                self.edges.push(border);
                return TerrainStep::EdgeFound { edge: self.land.edge(border), a, b };
            }
        }
        self.sorted.get_or_init(|| Border::sorted(self.edges.items().to_vec()));
        self.examined += self.edges.len() as u64;
        self.forest = Forest::new(self.flood.regions);
        self.stage = Stage::NextEdge;
        TerrainStep::Sorted { edges: self.edges.len() as u32, needed: self.flood.regions - 1 }
    }

    fn next_edge(&mut self) -> TerrainStep {
        let ladders = self.ladders.len() as u32;
        let groups = self.flood.regions - ladders;
        let Some(&border) = self.sorted().get(self.cursor).filter(|_| groups > 1) else {
            self.stage = Stage::Ended;
            return TerrainStep::Connected { total: self.total, ladders, groups };
        };
        self.cursor += 1;
        self.examined += 1;
        self.current = self.joins(border);
        self.stage = match self.mistake {
            Some(Mistake::BothTouched) => Stage::Deciding,
            _ => Stage::Finding { side: 0 },
        };
        let [a, b] = self.current;
        TerrainStep::Considered { edge: self.land.edge(border), a, b }
    }

    fn after_find(side: usize) -> Stage {
        if side == 0 { Stage::Finding { side: 1 } } else { Stage::Deciding }
    }

    fn decide(&mut self) -> TerrainStep {
        self.stage = Stage::NextEdge;
        let border = self.sorted()[self.cursor - 1];
        let (edge, [a, b]) = (self.land.edge(border), self.current);
        let touched = |region| self.forest.node(region).size != 1;
        if self.mistake == Some(Mistake::BothTouched) && touched(a) && touched(b) {
            return TerrainStep::LadderSkipped { edge, a, b };
        }
        let Some((kept, merged)) = self.forest.union(a, b) else {
            return TerrainStep::LadderRejected { edge, a, b, root: self.forest.find(a).0 };
        };
        self.ladders.push(border);
        self.total += u64::from(edge.cost);
        TerrainStep::LadderAccepted { edge, a, b, kept, merged, total: self.total }
    }
}

impl Iterator for Kruskal {
    type Item = TerrainStep;

    fn next(&mut self) -> Option<TerrainStep> {
        Some(match self.stage {
            Stage::Start => {
                self.flood = Flood::new(&self.land, self.mistake == Some(Mistake::StrictHeight));
                self.stage = Stage::Flooding;
                TerrainStep::Flooding { height: self.land.height() }
            }
            Stage::Flooding => self.flood.step(&self.land).unwrap_or_else(|| {
                self.stage = Stage::Bordering { next_id: 0 };
                TerrainStep::Bordering { regions: self.flood.regions }
            }),
            Stage::Bordering { next_id } => self.find_border(next_id),
            Stage::NextEdge => self.next_edge(),
            Stage::Finding { side } => {
                let region = self.current[side];
                let (root, hops) = self.forest.find(region);
                self.stage = match hops {
                    0 | 1 => Self::after_find(side),
                    _ => Stage::Compressing { side, root },
                };
                TerrainStep::RootFound { region, root, hops }
            }
            Stage::Compressing { side, root } => {
                self.stage = Self::after_find(side);
                let region = self.current[side];
                TerrainStep::Compressed { region, root, moved: self.forest.compress(region, root) }
            }
            Stage::Deciding => self.decide(),
            Stage::Ended => return None,
        })
    }
}

impl Strategy<TerrainStep> for Kruskal {
    fn work(&self) -> u64 {
        self.flood.looks + self.examined
    }

    fn answer(&self) -> Option<Answer> {
        (self.stage == Stage::Ended).then_some(Answer::Number(self.total))
    }

    fn scope(&self) -> Vec<u32> {
        match self.stage {
            Stage::Flooding => vec![1, self.flood.regions],
            _ => vec![self.phase().into()],
        }
    }

    fn weight(&self) -> usize {
        match self.stage {
            Stage::Flooding => self.flood.atlas.weight(),
            _ => self.forest.weight(),
        }
    }
}

impl Survey for Kruskal {
    fn land(&self) -> &Land {
        &self.land
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        self.flood.atlas.get(cell)
    }

    fn region_count(&self) -> u32 {
        self.flood.regions
    }

    #[inline]
    fn group(&self, region: u32) -> u32 {
        self.forest.find(region).0
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        self.ladders.items()
    }

    fn each_waiting(&self, visit: &mut dyn FnMut(usize)) {
        self.flood.queue.items()[self.flood.head..].iter().for_each(|&cell| visit(cell as usize));
    }
}

impl TerrainStrategy for Kruskal {
    fn snapshot(&self) -> TerrainSnapshot {
        self.overview()
    }
}
