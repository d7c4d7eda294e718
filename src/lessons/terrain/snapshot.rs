//! Each strategy's cells, and its lists and graphs cut down to what fits on a screen.

use std::cell::Ref;

use super::atlas::Atlas;
use super::strategies::kruskal::Phase;
use super::strategies::prim::Offer;
use super::{Border, Fate, Kruskal, Land, Listed, Node, Prim};
use super::{Progress, Survey, TerrainSnapshot, TerrainStrategy, Window};
use crate::grid::{MAX_SIDE, Point};
use crate::views::ROWS;

/// Up to this many regions, a snapshot holds the whole graph and forest.
const FEW_REGIONS: u32 = 14;

impl Kruskal {
    /// Of the whole land, once it is flooded. Clones find the same regions, so they share it.
    pub(super) fn atlas(&self) -> &Atlas {
        let whole = Window { row: 0, col: 0, rows: MAX_SIDE, cols: MAX_SIDE, stride: 1 };
        self.atlas.get_or_init(|| Atlas::new(&self.land, &self.flood.map, whole))
    }

    /// The front of the queue, and its length.
    pub(super) fn queue_in_view(&self) -> (Vec<Point>, usize) {
        let queue = &self.flood.queue.items()[self.flood.head..];
        let point = |&cell: &u32| self.land.grid().point(cell as usize);
        (queue.iter().take(2 * ROWS).map(point).collect(), queue.len())
    }

    /// The newest edges found or, once they are sorted, those around the current one.
    pub(super) fn edges_in_view(&self) -> Vec<Listed> {
        let found = self.borders.edges.items();
        let (list, first) = if self.phase < Phase::Join {
            (&*found, found.len().saturating_sub(ROWS))
        } else {
            (self.join.edges.as_slice(), self.join.considered.saturating_sub(ROWS / 2))
        };
        list.iter().skip(first).take(ROWS).map(|&border| self.listed(border)).collect()
    }

    /// The cheapest edge found between each two regions, or the nearby edges when regions are many.
    fn graph_in_view(&self) -> Vec<Listed> {
        if self.phase < Phase::Borders || self.flood.regions > FEW_REGIONS {
            return self.edges_in_view();
        }
        let pairs = self.atlas().pairs.iter();
        pairs
            .filter_map(|pair| Some(self.listed(pair.cheapest_before(self.borders.next_id)?)))
            .collect()
    }

    /// The whole forest, or the current edge's paths to the roots when regions are many.
    fn forest_in_view(&self) -> Vec<u32> {
        match self.join.considered {
            _ if self.flood.regions <= FEW_REGIONS => (0..self.join.forest.members()).collect(),
            0 => Vec::new(),
            _ => self.join.forest.with_ancestors(&self.join.ends),
        }
    }

    pub(super) fn listed(&self, border: Border) -> Listed {
        let join = &self.join;
        let index = if self.phase < Phase::Join {
            self.borders.edges.items().partition_point(|other| other.id() < border.id())
        } else {
            join.edges.partition_point(|&other| other < border)
        };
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
}

impl TerrainStrategy for Kruskal {
    fn snapshot(&self) -> TerrainSnapshot {
        let (queue, waiting) = self.queue_in_view();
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
            edges: self.edges_in_view(),
            graph: self.graph_in_view(),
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

    fn progress(&self) -> Progress<'_> {
        Progress {
            map: Some(&self.flood.map),
            flooding: self.flood.regions.checked_sub(1).filter(|_| self.phase == Phase::Flood),
            listed_below: if self.phase == Phase::Borders { self.borders.next_id } else { 0 },
            forest: (self.phase > Phase::Borders).then_some(&self.join.forest),
        }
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

    fn progress(&self) -> Progress<'_> {
        Progress { map: Some(&self.map), ..Progress::default() }
    }
}
