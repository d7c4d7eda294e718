//! The edges and the forest of Kruskal's algorithm, on regions or on cells, cut down to a screen.

use super::region_map::RegionMap;
use super::strategies::borders::Borders;
use super::strategies::kruskal::{Join, Phase};
use super::{Border, Cells, Fate, Kruskal, Land, Listed, Node, TerrainSnapshot, TerrainStep};
use crate::views::ROWS;

/// Up to this many nodes, a snapshot holds the whole graph and forest.
pub(super) const FEW_NODES: u32 = 14;

pub(super) struct EdgeList<'a> {
    pub phase: Phase,
    pub borders: &'a Borders,
    land: &'a Land,
    join: &'a Join,
    /// Without them, the nodes are the cells.
    regions: Option<&'a RegionMap>,
}

impl Kruskal {
    pub(super) fn edge_list(&self) -> EdgeList<'_> {
        let Self { land, borders, join, flood, .. } = self;
        EdgeList { phase: self.phase, borders, land, join, regions: Some(&flood.map) }
    }
}

impl Cells {
    pub(super) fn edge_list(&self) -> EdgeList<'_> {
        let Self { land, borders, join, .. } = self;
        EdgeList { phase: self.phase, borders, land, join, regions: None }
    }
}

impl EdgeList<'_> {
    /// The newest edges found or, once they are sorted, those around the current one.
    pub fn in_view(&self) -> Vec<Listed> {
        let found = self.borders.edges.items();
        let (list, first) = if self.phase < Phase::Join {
            (&*found, found.len().saturating_sub(ROWS))
        } else {
            (self.join.edges.as_slice(), self.join.considered.saturating_sub(ROWS / 2))
        };
        list.iter().skip(first).take(ROWS).map(|&border| self.listed(border)).collect()
    }

    pub fn listed(&self, border: Border) -> Listed {
        let Self { land, join, .. } = *self;
        let index = if self.phase < Phase::Join {
            self.borders.edges.items().partition_point(|other| other.id() < border.id())
        } else {
            join.edges.partition_point(|&other| other < border)
        };
        let fate = if index >= join.considered {
            Fate::Waiting
        } else if join.finds.is_some() && index + 1 == join.considered {
            Fate::Current
        } else if join.taken.items().binary_search(&border).is_ok() {
            Fate::Taken
        } else {
            Fate::Passed
        };
        let node = |cell| self.regions.map_or(cell as u32, |map| map.of(cell));
        let joins = Some(land.sides(border).map(node));
        Listed { index: index as u32, edge: land.edge(border), joins, fate }
    }

    /// The edge that the last step is about.
    pub fn current(&self, last: Option<&TerrainStep>) -> Option<Border> {
        use TerrainStep::{Connected, EdgeFound, EdgeListed, RegionsFormed};
        match last? {
            EdgeFound { edge, .. } | EdgeListed { edge } => Some(Border::new(edge.cost, edge.id)),
            RegionsFormed { .. } | Connected { .. } => None,
            _ => self.join.edges.get(self.join.considered.checked_sub(1)?).copied(),
        }
    }

    /// The whole forest, or the current edge's paths to the roots when nodes are many.
    fn forest_in_view(&self) -> Vec<Node> {
        let Join { forest, considered, ends, .. } = self.join;
        let members = match considered {
            _ if forest.members() <= FEW_NODES => (0..forest.members()).collect(),
            0 => Vec::new(),
            _ => forest.with_ancestors(ends),
        };
        let node = |region| Node {
            region,
            parent: forest.parent(region).unwrap_or(region),
            size: forest.size(region).unwrap_or(0),
        };
        members.into_iter().map(node).collect()
    }

    /// Its part of a snapshot.
    pub fn snapshot(&self) -> TerrainSnapshot {
        TerrainSnapshot {
            phase: self.phase as u8,
            listed: self.borders.edges.len() as u32,
            edges: self.in_view(),
            forest: self.forest_in_view(),
            total: self.join.total,
            ..TerrainSnapshot::default()
        }
    }
}
