//! What the terrain strategies hold, as views.

use super::edge_list::EdgeList;
use super::relief::CROWDED;
use super::strategies::kruskal::{Join, Phase};
use super::{Border, Cells, Fate, Kruskal, Listed, Prim, Survey, TerrainStep};
use super::{cell_graph, region_graph};
use crate::grid::Point;
use crate::structures::InPlay;
use crate::views::{Contents, Item, Status, View};

const REGIONS: &str = "regions";
pub(super) const QUEUE: &str = "queue";
const FOUND: &str = "found";
const SORTED: &str = "sorted";
pub(super) const GRAPH: &str = "graph";
pub(super) const FOREST: &str = "forest";
pub(super) const HEAP: &str = "heap";
pub(super) const IDS: &[&str] = &[REGIONS, QUEUE, FOUND, SORTED, GRAPH, FOREST, HEAP];

pub(super) fn of_kruskal(run: &Kruskal, last: Option<&TerrainStep>) -> Vec<View> {
    let regions = View::new(REGIONS, Contents::Layer).out_of(run.flood.regions as usize);
    let row = match run.phase {
        Phase::Start | Phase::Flood => queue(run, last),
        _ => edges(&run.edge_list(), last, &edge_item),
    };
    let forest = forest(&run.join, last, &|region| region_item(run, region));
    vec![regions, row, region_graph::of(run, last), forest]
}

pub(super) fn of_cells(run: &Cells, last: Option<&TerrainStep>) -> Vec<View> {
    let forest = forest(&run.join, last, &|cell| cell_item(run, cell));
    vec![edges(&run.edge_list(), last, &cell_edge_item), cell_graph::of(run, last), forest]
}

pub(super) fn of_prim(run: &Prim, last: Option<&TerrainStep>) -> Vec<View> {
    use TerrainStep::{Climbed, Connected, Seeded, Walked};
    let has_moved = !matches!(last, None | Some(Seeded { .. } | Connected { .. }));
    let item = |offer| {
        let listed = run.listed(0, offer);
        // The cell that was just reached is visited, but the step that reached it is no waste.
        let is_taken =
            matches!(last, Some(Walked { edge } | Climbed { edge, .. }) if *edge == listed.edge);
        edge_item(&if is_taken { Listed { fate: Fate::Taken, ..listed } } else { listed })
    };
    vec![run.heap.view(HEAP, has_moved, &item)]
}

fn queue(run: &Kruskal, last: Option<&TerrainStep>) -> View {
    use TerrainStep::{Joined, RegionStarted};
    let has_grown = matches!(last, Some(Joined { .. } | RegionStarted { .. }));
    let (front, length) = run.queue_in_view();
    let item = |(nth, &at)| {
        let layer = run.land.grid().index(at).map_or(0, |cell| run.flood.map.origin(cell).layer());
        Item::new(cell_name(at)).value(layer.into()).current(has_grown && nth == length)
    };
    View::new(QUEUE, Contents::Queue { items: (1..).zip(&front).map(item).collect() })
        .out_of(length)
}

fn edges(edges: &EdgeList, last: Option<&TerrainStep>, edge: &dyn Fn(&Listed) -> Item) -> View {
    let current = edges.current(last).map(Border::id);
    let item = |listed: &Listed| edge(listed).current(current == Some(listed.edge.id));
    let id = if edges.phase < Phase::Join { FOUND } else { SORTED };
    let items = edges.in_view().iter().map(item).collect();
    View::new(id, Contents::Table { items }).out_of(edges.borders.edges.len())
}

fn forest(join: &Join, last: Option<&TerrainStep>, node: &dyn Fn(u32) -> Item) -> View {
    use TerrainStep::{Compressed, Considered, FreeSkipped, FreeTaken};
    use TerrainStep::{LadderAccepted, LadderRejected, RootFound};
    let in_play = match last {
        Some(&RootFound { region, .. }) => InPlay::Climb(region),
        Some(Compressed { .. }) => InPlay::Compression,
        Some(&(LadderAccepted { kept, merged, .. } | FreeTaken { kept, merged, .. })) => {
            InPlay::Pair([kept, merged])
        }
        Some(Considered { .. } | LadderRejected { .. } | FreeSkipped { .. }) => {
            InPlay::Pair(join.ends)
        }
        _ => InPlay::Nothing,
    };
    let around = if join.considered > 0 { &join.ends[..] } else { &[] };
    join.forest.view(FOREST, around, in_play, node)
}

fn cell_name(at: Point) -> String {
    format!("{},{}", at.row + 1, at.col + 1)
}

pub(super) fn region_name(region: u32) -> String {
    format!("R{}", region + 1)
}

/// In the hue that it has on the land.
pub(super) fn region_item(run: &Kruskal, region: u32) -> Item {
    let hue = if run.flood.regions > CROWDED { run.group(region) } else { region };
    Item::new(region_name(region)).number(region).hue(hue)
}

/// In the hue that it has on the land, if it has one yet.
pub(super) fn cell_item(run: &Cells, cell: u32) -> Item {
    let hue = if run.regions > CROWDED { Some(run.group(cell)) } else { run.region(cell as usize) };
    Item { hue, ..Item::new(cell_name(run.land.grid().point(cell as usize))).number(cell) }
}

pub(super) fn cell_edge_item(listed: &Listed) -> Item {
    let name = format!("{}–{}", cell_name(listed.edge.from), cell_name(listed.edge.to));
    Item { name, ..edge_item(listed) }
}

pub(super) fn edge_item(&Listed { edge, joins, fate, .. }: &Listed) -> Item {
    let name = match joins {
        Some([a, b]) => format!("{}–{}", region_name(a), region_name(b)),
        None => format!("{} → {}", cell_name(edge.from), cell_name(edge.to)),
    };
    let status = match fate {
        Fate::Waiting | Fate::Current => Status::Undecided,
        Fate::Taken => Status::Accepted,
        Fate::Passed => Status::Rejected,
    };
    Item::new(name).key(format!("edge:{}", edge.id)).value(edge.cost.into()).status(status)
}
