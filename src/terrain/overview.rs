//! Cuts Kruskal's lists and graphs down to what fits on a screen.

use super::kruskal::Stage;
use super::{Border, Fate, Kruskal, Listed, Node, TerrainSnapshot};

/// How many entries of a list are shown.
pub(super) const LIST_ROWS: usize = 6;
/// Up to this many regions, the whole graph and forest are shown.
const FEW_REGIONS: usize = 14;

impl Kruskal {
    pub(super) fn phase(&self) -> u8 {
        match self.stage {
            Stage::Start => 0,
            Stage::Flooding => 1,
            Stage::Bordering { .. } => 2,
            Stage::Ended => 4,
            _ => 3,
        }
    }

    pub(super) fn overview(&self) -> TerrainSnapshot {
        let found = self.edges.items();
        let (list, first) = match self.phase() {
            0..=2 => (&*found, found.len().saturating_sub(LIST_ROWS)),
            _ => (self.sorted(), self.cursor.saturating_sub(3)),
        };
        let rows = first..list.len().min(first + LIST_ROWS);
        let edges: Vec<Listed> = rows.map(|index| self.listed(index, list[index])).collect();
        let few = self.flood.regions as usize <= FEW_REGIONS;
        let queue = &self.flood.queue.items()[self.flood.head..];
        let point = |&cell: &u32| self.land.grid().point(cell as usize);
        TerrainSnapshot {
            phase: self.phase(),
            regions: self.flood.regions,
            reached: self.flood.queue.len() as u32,
            waiting: queue.len() as u32,
            queue: queue.iter().take(2 * LIST_ROWS).map(point).collect(),
            listed: list.len() as u32,
            graph: if few { self.cheapest_between_regions(list) } else { edges.clone() },
            edges,
            forest: self.forest_in_view(few),
            ladders: self.ladders.len() as u32,
            total: self.total,
        }
    }

    fn listed(&self, index: usize, border: Border) -> Listed {
        let undecided = !matches!(self.stage, Stage::NextEdge | Stage::Ended);
        let fate = if index >= self.cursor {
            Fate::Waiting
        } else if undecided && index + 1 == self.cursor {
            Fate::Current
        } else if self.ladders.items().binary_search(&border).is_ok() {
            Fate::Taken
        } else {
            Fate::Passed
        };
        let joins = Some(self.joins(border));
        Listed { index: index as u32, edge: self.land.edge(border), joins, fate }
    }

    fn cheapest_between_regions(&self, list: &[Border]) -> Vec<Listed> {
        let mut cheapest = [None::<usize>; FEW_REGIONS * FEW_REGIONS];
        for (index, &border) in list.iter().enumerate() {
            let [a, b] = self.joins(border);
            let best = &mut cheapest[a.min(b) as usize * FEW_REGIONS + a.max(b) as usize];
            if best.is_none_or(|best| border < list[best]) {
                *best = Some(index);
            }
        }
        cheapest.iter().flatten().map(|&index| self.listed(index, list[index])).collect()
    }

    fn forest_in_view(&self, few: bool) -> Vec<Node> {
        if self.phase() < 3 {
            return Vec::new();
        }
        if few {
            return (0..self.flood.regions).map(|region| self.forest.node(region)).collect();
        }
        let mut nodes: Vec<Node> = Vec::new();
        for mut region in self.current.into_iter().filter(|_| self.cursor > 0) {
            while nodes.iter().all(|node| node.region != region) {
                nodes.push(self.forest.node(region));
                region = self.forest.node(region).parent;
            }
        }
        nodes
    }
}
