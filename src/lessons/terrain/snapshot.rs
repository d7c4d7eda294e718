//! Each strategy's cells, and its lists and graphs cut down to what fits on a screen.

use std::cell::Ref;

use super::atlas::Atlas;
use super::edge_list::FEW_NODES;
use super::region_map::RegionMap;
use super::strategies::cells::count_free;
use super::strategies::kruskal::Phase;
use super::strategies::prim::Offer;
use super::{Border, Cells, Fate, Kruskal, Land, Listed, Prim};
use super::{Progress, Survey, TerrainSnapshot, TerrainStrategy, Window};
use crate::grid::{MAX_SIDE, Point};
use crate::views::ROWS;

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

    /// The cheapest edge found between each two regions, or the nearby edges when regions are many.
    fn graph_in_view(&self) -> Vec<Listed> {
        let list = self.edge_list();
        if self.phase < Phase::Borders || self.flood.regions > FEW_NODES {
            return list.in_view();
        }
        let pairs = self.atlas().pairs.iter();
        pairs
            .filter_map(|pair| Some(list.listed(pair.cheapest_before(self.borders.next_id)?)))
            .collect()
    }
}

impl TerrainStrategy for Kruskal {
    fn snapshot(&self) -> TerrainSnapshot {
        let (queue, waiting) = self.queue_in_view();
        TerrainSnapshot {
            regions: self.flood.regions,
            reached: self.flood.queue.len() as u32,
            waiting: waiting as u32,
            queue,
            graph: self.graph_in_view(),
            ladders: self.join.taken.len() as u32,
            ..self.edge_list().snapshot()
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
        self.join.taken.items()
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
            free_taken: None,
        }
    }
}

impl TerrainStrategy for Cells {
    fn snapshot(&self) -> TerrainSnapshot {
        TerrainSnapshot {
            regions: self.regions,
            reached: if self.regions > 0 { self.join.forest.members() } else { 0 },
            ladders: self.ladders().len() as u32,
            ..self.edge_list().snapshot()
        }
    }
}

impl Cells {
    /// The regions, once they have formed.
    #[inline]
    fn region_map(&self) -> Option<&RegionMap> {
        self.map.get().filter(|_| self.regions > 0)
    }
}

/// A region goes by the cell that was its root when it formed, so it keeps the hue that it grew in.
/// Until then each group stands for a region, and a cell that is still alone has none.
impl Survey for Cells {
    fn land(&self) -> &Land {
        &self.land
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        let forest = &self.join.forest;
        match self.region_map() {
            Some(map) => Some(map.of(cell)),
            None if self.phase < Phase::Join || forest.size(cell as u32) == Some(1) => None,
            None => Some(forest.find(cell as u32).0),
        }
    }

    fn region_count(&self) -> u32 {
        self.regions
    }

    #[inline]
    fn group(&self, region: u32) -> u32 {
        self.join.forest.find(region).0
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        Ref::map(self.join.taken.items(), |taken| &taken[count_free(taken)..])
    }

    fn each_waiting(&self, _visit: &mut dyn FnMut(usize)) {}

    fn progress(&self) -> Progress<'_> {
        Progress {
            map: self.region_map(),
            flooding: None,
            listed_below: if self.phase == Phase::Borders { self.borders.next_id } else { 0 },
            forest: (self.regions > 0).then_some(&self.join.forest),
            free_taken: (self.regions == 0).then_some(&self.join.taken),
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
