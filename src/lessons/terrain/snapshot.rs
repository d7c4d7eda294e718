//! Each strategy's cells, and its lists and graphs cut down to what fits on a screen.

use std::cell::Ref;

use super::strategies::kruskal::Phase;
use super::strategies::prim::Offer;
use super::{Border, Fate, Kruskal, Land, Listed, Node, Prim};
use super::{Survey, TerrainSnapshot, TerrainStrategy};
use crate::grid::Point;
use crate::views::ROWS;

/// Up to this many regions, the whole graph and forest are shown.
const FEW_REGIONS: usize = 14;

/// A pass over every edge, which the snapshot and the views would otherwise each make at each step.
/// Clones find the same edges, so they share it.
#[derive(Default)]
pub(crate) struct PairScan {
    /// Whether the edges were sorted, and how many there were.
    scanned: (bool, usize),
    /// The index of the cheapest between each two regions.
    cheapest: Vec<usize>,
}

impl Kruskal {
    pub(super) fn has_few_regions(&self) -> bool {
        self.flood.regions as usize <= FEW_REGIONS
    }

    /// The front of the queue, and its length.
    pub(super) fn queue_in_view(&self) -> (Vec<Point>, usize) {
        let queue = &self.flood.queue.items()[self.flood.head..];
        let point = |&cell: &u32| self.land.grid().point(cell as usize);
        (queue.iter().take(2 * ROWS).map(point).collect(), queue.len())
    }

    /// The newest edges found or, once they are sorted, those around the current one. Then the
    /// edges of the graph: the cheapest between each two regions, or the same when regions are many.
    pub(super) fn edges_in_view(&self) -> [Vec<Listed>; 2] {
        let found = self.borders.edges.items();
        let (list, first) = if self.phase < Phase::Join {
            (&*found, found.len().saturating_sub(ROWS))
        } else {
            (self.join.edges.as_slice(), self.join.considered.saturating_sub(ROWS / 2))
        };
        let rows = first..list.len().min(first + ROWS);
        let rows: Vec<Listed> = rows.map(|index| self.listed(index, list[index])).collect();
        let graph = if self.has_few_regions() { self.graph_of(list) } else { rows.clone() };
        [rows, graph]
    }

    /// The whole forest, or the current edge's paths to the roots when regions are many.
    pub(super) fn forest_in_view(&self) -> Vec<u32> {
        match self.join.considered {
            _ if self.has_few_regions() => (0..self.join.forest.members()).collect(),
            0 => Vec::new(),
            _ => self.join.forest.with_ancestors(&self.join.ends),
        }
    }

    fn listed(&self, index: usize, border: Border) -> Listed {
        let join = &self.join;
        let fate = if index >= join.considered {
            Fate::Waiting
        } else if join.finds.is_some() && index + 1 == join.considered {
            Fate::Current
        } else if join.ladders.items().binary_search(&border).is_ok() {
            Fate::Taken
        } else {
            Fate::Passed
        };
        let joins = Some(self.flood.map.beside(&self.land, border));
        Listed { index: index as u32, edge: self.land.edge(border), joins, fate }
    }

    fn graph_of(&self, list: &[Border]) -> Vec<Listed> {
        let scanned = (self.phase >= Phase::Join, list.len());
        let mut latest = self.latest_scan.borrow_mut();
        if latest.scanned != scanned {
            *latest = PairScan { scanned, cheapest: self.cheapest_by_pair(list) };
        }
        latest.cheapest.iter().map(|&index| self.listed(index, list[index])).collect()
    }

    fn cheapest_by_pair(&self, list: &[Border]) -> Vec<usize> {
        let mut cheapest = [None::<(Border, usize)>; FEW_REGIONS * FEW_REGIONS];
        for (index, &border) in list.iter().enumerate() {
            let [a, b] = self.flood.map.beside(&self.land, border);
            let best = &mut cheapest[a.min(b) as usize * FEW_REGIONS + a.max(b) as usize];
            if best.is_none_or(|(least, _)| border < least) {
                *best = Some((border, index));
            }
        }
        cheapest.into_iter().flatten().map(|(_, index)| index).collect()
    }
}

impl TerrainStrategy for Kruskal {
    fn snapshot(&self) -> TerrainSnapshot {
        let ((queue, waiting), [edges, graph]) = (self.queue_in_view(), self.edges_in_view());
        let forest = &self.join.forest;
        let node = |region| Node {
            region,
            parent: forest.parent(region).unwrap_or(region),
            size: forest.size(region).unwrap_or(0),
        };
        TerrainSnapshot {
            phase: self.phase as u8,
            regions: self.flood.regions,
            reached: self.flood.queue.len() as u32,
            waiting: waiting as u32,
            queue,
            listed: self.borders.edges.len() as u32,
            edges,
            graph,
            forest: self.forest_in_view().into_iter().map(node).collect(),
            ladders: self.join.ladders.len() as u32,
            total: self.join.total,
        }
    }
}

impl Survey for Kruskal {
    fn land(&self) -> &Land {
        &self.land
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        self.flood.map.get(cell)
    }

    fn region_count(&self) -> u32 {
        self.flood.regions
    }

    #[inline]
    fn group(&self, region: u32) -> u32 {
        self.join.forest.find(region).0
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        self.join.ladders.items()
    }

    fn each_waiting(&self, visit: &mut dyn FnMut(usize)) {
        self.flood.queue.items()[self.flood.head..].iter().for_each(|&cell| visit(cell as usize));
    }
}

impl Prim {
    pub(super) fn listed(&self, index: u32, offer: Offer) -> Listed {
        let (edge, cell) = offer.unpack(&self.land);
        let fate = if self.map.has(cell) { Fate::Passed } else { Fate::Waiting };
        Listed { index, edge, joins: None, fate }
    }
}

impl TerrainStrategy for Prim {
    fn snapshot(&self) -> TerrainSnapshot {
        let cheapest = (0..).zip(self.heap.smallest());
        TerrainSnapshot {
            phase: if self.ended { Phase::Ended } else { Phase::Start } as u8,
            regions: self.region_count(),
            reached: self.visited as u32,
            listed: self.heap.slots().len() as u32,
            edges: cheapest.map(|(index, offer)| self.listed(index, offer)).collect(),
            ladders: self.ladders.len() as u32,
            total: self.total,
            ..TerrainSnapshot::default()
        }
    }
}

impl Survey for Prim {
    fn land(&self) -> &Land {
        &self.land
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        self.map.get(cell)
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
        let targets = self.heap.slots().iter().map(|offer| offer.unpack(&self.land).1);
        targets.filter(|&cell| !self.map.has(cell)).for_each(visit);
    }
}
