//! What the graph strategies hold, as views.

use super::GraphStep::{
    Accepted, Compressed, Considered, Dropped, Grown, Offered, Rejected, RootFound, Seeded, Spanned,
};
use super::part::Part;
use super::strategies::prim::Offer;
use super::{GraphStep, Kruskal, Link, Prim, Spanning};
use crate::engine::reasons::{mark_cut, mark_loop};
use crate::structures::InPlay;
use crate::views::{Contents, GraphEdge, GraphNode, Item, ROWS, Role, Status, View};

const GRAPH: &str = "graph";
const SORTED: &str = "sorted";
const FOREST: &str = "forest";
const HEAP: &str = "heap";
const NEXT: &str = "next";
pub(super) const IDS: &[&str] = &[GRAPH, SORTED, FOREST, HEAP, NEXT];

pub(super) fn of_kruskal(run: &Kruskal, last: Option<&GraphStep>) -> Vec<View> {
    let Kruskal { spanning, forest, .. } = run;
    let current = spanning.latest.filter(|_| !spanning.has_ended);
    let in_play = match last {
        Some(&RootFound { node, .. }) => InPlay::Climb(node),
        Some(Compressed { .. }) => InPlay::Compression,
        Some(Considered { link } | Rejected { link, .. }) => InPlay::Pair(link.ends),
        Some(&Accepted { kept, merged, .. }) => InPlay::Pair([kept, merged]),
        _ => InPlay::Nothing,
    };
    // A group has its root's hue, and a node that is alone has none.
    let grouped = |node| {
        let (item, root) = (node_item(spanning, node), forest.find(node).0);
        if forest.size(root) == Some(1) { item } else { item.hue(root) }
    };
    // The cut is round the group that has just gone under the other.
    let is_inside = |node| match last {
        Some(&Accepted { merged, .. }) => forest.climb(node).any(|above| above == merged),
        _ => false,
    };
    let around = spanning.latest.map_or(Vec::new(), |link| link.ends.to_vec());
    let links = run.sorted.as_ref().map_or(&[][..], |sorted| sorted);
    let rows = links.iter().skip(run.considered.saturating_sub(2)).take(ROWS);
    let items = rows.map(|&link| link_item(spanning, link).current(current == Some(link)));
    vec![
        graph(spanning, last, current, &grouped, &is_inside),
        View::new(SORTED, Contents::Table { items: items.collect() }).out_of(links.len()),
        forest.view(FOREST, &around, in_play, &grouped),
    ]
}

pub(super) fn of_prim(run: &Prim, last: Option<&GraphStep>) -> Vec<View> {
    let Prim { spanning, is_visited, heap, .. } = run;
    let current = match last {
        Some(&(Offered { link, .. } | Grown { link, .. } | Dropped { link, .. })) => Some(link),
        _ => None,
    };
    let visited = |node| {
        let status = if is_visited[node as usize] { Status::Accepted } else { Status::Undecided };
        let is_seed = matches!(last, Some(&Seeded { node: seed, .. }) if seed == node);
        node_item(spanning, node).status(status).current(is_seed)
    };
    // The cut is the one that the latest edge was the cheapest across.
    let is_inside = |node| match last {
        Some(&Grown { to, .. }) if to == node => false,
        Some(Spanned { .. } | Dropped { .. }) => false,
        _ => is_visited[node as usize],
    };
    let offer = |Offer { id, to, .. }| {
        let item = link_item(spanning, spanning.graph.links()[id as usize]);
        let is_stale = item.status == Status::Remembered && is_visited[to as usize];
        if is_stale { item.status(Status::Rejected) } else { item }
    };
    let next = Contents::Queue { items: heap.smallest().map(offer).collect() };
    vec![
        graph(spanning, last, current, &visited, &is_inside),
        heap.view(HEAP, current.is_some(), &offer),
        View::new(NEXT, next).out_of(heap.slots().len()),
    ]
}

fn graph(
    spanning: &Spanning,
    last: Option<&GraphStep>,
    current: Option<Link>,
    item: &dyn Fn(u32) -> Item,
    is_inside: &dyn Fn(u32) -> bool,
) -> View {
    let part = Part::of(spanning, current);
    let node = |&node: &u32| {
        let mut item = item(node);
        item.is_current |= current.is_some_and(|link| link.ends.contains(&node));
        GraphNode { item, near: [0.0; 2], is_inside: is_inside(node) }
    };
    let edge = |&link: &Link| GraphEdge {
        item: link_item(spanning, link).current(current == Some(link)),
        ends: link.ends.map(|end| part.nodes.iter().position(|&it| it == end).unwrap_or(0) as u32),
        role: Role::Plain,
    };
    let nodes: Vec<_> = part.nodes.iter().map(node).collect();
    let mut edges: Vec<_> = part.links.iter().map(edge).collect();
    match last {
        Some(Rejected { .. } | Dropped { .. }) => mark_loop(nodes.len(), &mut edges),
        Some(Accepted { .. }) => mark_cut(&nodes, &mut edges),
        _ => {}
    }
    let mut view = View::new(GRAPH, Contents::Graph { nodes, edges, is_directed: false });
    (view.total, view.is_partial) =
        (spanning.figures.nodes, part.links.len() < spanning.fates.len());
    view
}

fn node_item(spanning: &Spanning, node: u32) -> Item {
    Item::new(&spanning.graph.names()[node as usize]).number(node)
}

fn link_item(spanning: &Spanning, link: Link) -> Item {
    let [a, b] = link.ends.map(|end| &spanning.graph.names()[end as usize]);
    let item = Item::new(format!("{a}–{b}")).key(format!("edge:{}", link.id));
    item.value(link.weight.into()).status(spanning.fate(link))
}
