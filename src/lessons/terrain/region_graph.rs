//! Kruskal's graph as a view, with the reason for the latest decision: a loop, or a cut.

use super::atlas::{Atlas, Pair};
use super::strategies::kruskal::Phase;
use super::views::{GRAPH, edge_item, region_item};
use super::{Border, Kruskal, TerrainStep, Window};
use crate::engine::reasons::{mark_cut, mark_loop};
use crate::views::{Contents, GraphEdge, GraphNode, Role, Status, View};

/// Up to this many regions the graph is shown whole, and past it about `NEARBY` of them.
const WHOLE: u32 = 80;
const NEARBY: usize = 10;
const WIDEST_REACH: usize = 80;

pub(super) fn of(run: &Kruskal, last: Option<&TerrainStep>) -> View {
    let (mut nodes, mut edges) = (Vec::new(), Vec::new());
    if run.phase < Phase::Borders {
        return View::new(GRAPH, Contents::Graph { nodes, edges, is_directed: false });
    }
    let current = run.edge_list().current(last);
    let nearby;
    let atlas = if run.flood.regions <= WHOLE {
        run.atlas()
    } else {
        nearby = around(run, current.or_else(|| run.join.taken.items().last().copied()));
        &nearby
    };
    let in_play = current.map(|border| run.flood.map.beside(&run.land, border));
    nodes.extend(atlas.sites.iter().map(|site| {
        let is_end = in_play.is_some_and(|ends| ends.contains(&site.region));
        let item = region_item(run, site.region).current(is_end);
        GraphNode { item, near: site.centre(), is_inside: false }
    }));
    let edge = |border: Border| {
        let site = |region| atlas.sites.iter().position(|site| site.region == region);
        let ends = run.flood.map.beside(&run.land, border).map(|end| site(end).unwrap_or(0) as u32);
        let item = edge_item(&run.edge_list().listed(border)).current(current == Some(border));
        GraphEdge { item, ends, role: Role::Plain }
    };
    let known = |pair: &Pair| pair.cheapest_before(run.borders.next_id);
    edges.extend(atlas.pairs.iter().filter_map(|pair| {
        let mut edge = edge(known(pair).or(pair.cheapest_before(u32::MAX))?);
        edge.item.status = known(pair).map_or(Status::Skipped, |_| edge.item.status);
        Some(edge)
    }));
    if edges.iter().all(|edge| !edge.item.is_current) {
        edges.extend(current.map(edge));
    }
    match last {
        Some(TerrainStep::LadderRejected { .. }) => mark_loop(nodes.len(), &mut edges),
        Some(&TerrainStep::LadderAccepted { merged, .. }) => {
            for (node, site) in nodes.iter_mut().zip(&atlas.sites) {
                node.is_inside = run.join.forest.climb(site.region).any(|above| above == merged);
            }
            mark_cut(&nodes, &mut edges);
        }
        _ => {}
    }
    let contents = Contents::Graph { nodes, edges, is_directed: false };
    View::new(GRAPH, contents).out_of(run.flood.regions as usize)
}

/// The smallest patch round a border, or round the first cell, that holds enough regions.
fn around(run: &Kruskal, border: Option<Border>) -> Atlas {
    let id = border.map_or(0, |border| border.id() as usize);
    let (at, is_below) = (run.land.grid().point(id / 2), id % 2);
    let mut reach = 1;
    loop {
        let row = (at.row as usize).saturating_sub((reach + 1 - is_below) / 2);
        let col = (at.col as usize).saturating_sub(reach.div_ceil(2));
        let window = Window { row, col, rows: reach + 2, cols: reach + 3, stride: 1 };
        let atlas = Atlas::new(&run.land, &run.flood.map, window);
        if atlas.sites.len() >= NEARBY || reach >= WIDEST_REACH {
            return atlas;
        }
        reach += 1 + reach / 4;
    }
}
