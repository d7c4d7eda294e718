//! What the terrain strategies hold, as views.

use super::strategies::kruskal::Phase;
use super::{Fate, Kruskal, Listed, Prim, TerrainStep};
use crate::grid::Point;
use crate::views::{Contents, GraphEdge, GraphNode, Item, Status, View};

const REGIONS: &str = "regions";
const QUEUE: &str = "queue";
const FOUND: &str = "found";
const SORTED: &str = "sorted";
const GRAPH: &str = "graph";
pub(super) const FOREST: &str = "forest";
const HEAP: &str = "heap";
pub(super) const IDS: &[&str] = &[REGIONS, QUEUE, FOUND, SORTED, GRAPH, FOREST, HEAP];

pub(super) fn of_kruskal(run: &Kruskal, last: Option<&TerrainStep>) -> Vec<View> {
    let mut views = vec![View::new(REGIONS, Contents::Layer).out_of(run.flood.regions as usize)];
    if run.phase < Phase::Borders {
        views.push(queue(run, matches!(last, Some(TerrainStep::Joined { .. }))));
        return views;
    }
    let [rows, edges] = run.edges_in_view();
    let id = if run.phase == Phase::Borders { FOUND } else { SORTED };
    let items = rows.iter().map(edge_item).collect();
    views.push(View::new(id, Contents::Table { items }).out_of(run.borders.edges.len()));

    let in_play = run.join.finds.map(|_| run.join.ends).or(last.and_then(ends_of));
    let graph = graph(&edges, in_play.as_ref().map_or(&[], |ends| ends));
    let regions = if run.has_few_regions() { graph.total } else { run.flood.regions };
    views.push(graph.out_of(regions as usize));
    views.extend((run.phase > Phase::Borders).then(|| forest(run, last)));
    views
}

pub(super) fn of_prim(run: &Prim) -> Vec<View> {
    vec![run.heap.view(HEAP, &|offer| Item { number: None, ..edge_item(&run.listed(0, offer)) })]
}

fn queue(run: &Kruskal, has_grown: bool) -> View {
    let (front, length) = run.queue_in_view();
    let item = |(nth, &at)| Item::new(cell_name(at)).current(has_grown && nth == length);
    let items = (1..).zip(&front).map(item).collect();
    View::new(QUEUE, Contents::Queue { items }).out_of(length)
}

/// Each region goes about where its edges lie on the land, so that few lines cross.
fn graph(listed: &[Listed], in_play: &[u32]) -> View {
    let mut regions: Vec<(u32, Point, u32)> = Vec::new();
    let mut end = |region: u32, at: Point| {
        let index = regions.iter().position(|known| known.0 == region).unwrap_or_else(|| {
            regions.push((region, Point::default(), 0));
            regions.len() - 1
        });
        let (_, sum, count) = &mut regions[index];
        (*sum, *count) = (*sum + at, *count + 1);
        index as u32
    };
    let edge = |listed: &Listed| {
        let [a, b] = listed.joins?;
        let ends = [end(a, listed.edge.from), end(b, listed.edge.to)];
        Some(GraphEdge { item: edge_item(listed), ends })
    };
    let edges = listed.iter().filter_map(edge).collect();
    let node = |(region, sum, count): (u32, Point, u32)| GraphNode {
        item: region_item(region).current(in_play.contains(&region)),
        near: [sum.col, sum.row].map(|sum| f64::from(sum) / f64::from(count)),
    };
    View::new(GRAPH, Contents::Graph { nodes: regions.into_iter().map(node).collect(), edges })
}

fn forest(run: &Kruskal, last: Option<&TerrainStep>) -> View {
    use TerrainStep::{Compressed, LadderAccepted, RootFound};
    let forest = &run.join.forest;
    let in_play: Vec<u32> = match last {
        Some(&LadderAccepted { kept, merged, .. }) => vec![kept, merged],
        Some(&(RootFound { region, .. } | Compressed { region, .. })) => {
            forest.climb(region).collect()
        }
        _ => last.and_then(ends_of).into_iter().flatten().collect(),
    };
    let item = |region| region_item(region).current(in_play.contains(&region));
    forest.view(FOREST, &run.forest_in_view(), &item)
}

/// The regions of the edge that a step is about.
fn ends_of(step: &TerrainStep) -> Option<[u32; 2]> {
    match *step {
        TerrainStep::EdgeFound { a, b, .. }
        | TerrainStep::Considered { a, b, .. }
        | TerrainStep::LadderAccepted { a, b, .. }
        | TerrainStep::LadderRejected { a, b, .. }
        | TerrainStep::LadderSkipped { a, b, .. } => Some([a, b]),
        _ => None,
    }
}

fn cell_name(at: Point) -> String {
    format!("{},{}", at.row + 1, at.col + 1)
}

fn region_item(region: u32) -> Item {
    Item::new(format!("R{}", region + 1)).number(region)
}

fn edge_item(&Listed { index, edge, joins, fate }: &Listed) -> Item {
    let name = match joins {
        Some([a, b]) => format!("{}–{}", region_item(a).name, region_item(b).name),
        None => format!("{} → {}", cell_name(edge.from), cell_name(edge.to)),
    };
    let status = match fate {
        Fate::Waiting | Fate::Current => Status::Undecided,
        Fate::Taken => Status::Accepted,
        Fate::Passed => Status::Rejected,
    };
    let item = Item::new(name).number(index).value(edge.cost.into());
    item.status(status).current(fate == Fate::Current)
}
