//! What the terrain strategies hold, as views.

use super::relief::CROWDED;
use super::strategies::kruskal::Phase;
use super::{Fate, Kruskal, Listed, Prim, Survey, TerrainStep, region_graph};
use crate::grid::Point;
use crate::views::{Contents, Item, Status, View};

const REGIONS: &str = "regions";
const QUEUE: &str = "queue";
const FOUND: &str = "found";
const SORTED: &str = "sorted";
pub(super) const GRAPH: &str = "graph";
pub(super) const FOREST: &str = "forest";
const HEAP: &str = "heap";
pub(super) const IDS: &[&str] = &[REGIONS, QUEUE, FOUND, SORTED, GRAPH, FOREST, HEAP];

pub(super) fn of_kruskal(run: &Kruskal, last: Option<&TerrainStep>) -> Vec<View> {
    let regions = View::new(REGIONS, Contents::Layer).out_of(run.flood.regions as usize);
    let row = if run.phase < Phase::Borders { queue(run, last) } else { edges(run, last) };
    vec![regions, row, region_graph::of(run, last), forest(run, last)]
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

fn edges(run: &Kruskal, last: Option<&TerrainStep>) -> View {
    use TerrainStep::{EdgeFound, LadderAccepted, LadderRejected, LadderSkipped};
    let item = |listed: &Listed| {
        let is_spoken_of = matches!(last, Some(
            EdgeFound { edge, .. }
            | LadderAccepted { edge, .. }
            | LadderRejected { edge, .. }
            | LadderSkipped { edge, .. }
        ) if *edge == listed.edge);
        edge_item(listed).current(is_spoken_of || listed.fate == Fate::Current)
    };
    let id = if run.phase == Phase::Borders { FOUND } else { SORTED };
    let items = run.edges_in_view().iter().map(item).collect();
    View::new(id, Contents::Table { items }).out_of(run.borders.edges.len())
}

fn forest(run: &Kruskal, last: Option<&TerrainStep>) -> View {
    use TerrainStep::{Compressed, Considered, LadderAccepted, LadderRejected, RootFound};
    let forest = &run.join.forest;
    let (mut path, mut moved) = (Vec::new(), &[][..]);
    let mut in_play = Vec::new();
    match last {
        Some(&RootFound { region, .. }) => path.extend(forest.climb(region)),
        Some(Compressed { .. }) => moved = forest.last_compressed(),
        Some(&LadderAccepted { kept, merged, .. }) => in_play.extend([kept, merged]),
        Some(&(Considered { a, b, .. } | LadderRejected { a, b, .. })) => in_play.extend([a, b]),
        _ => {}
    }
    let item = |region| {
        let is_current = [&path[..], moved, &in_play].iter().any(|all| all.contains(&region));
        region_item(run, region).current(is_current)
    };
    let around = if run.join.considered > 0 { &run.join.ends[..] } else { &[] };
    forest.view(FOREST, around, &path, moved, &item)
}

fn cell_name(at: Point) -> String {
    format!("{},{}", at.row + 1, at.col + 1)
}

fn region_name(region: u32) -> String {
    format!("R{}", region + 1)
}

/// In the hue that it has on the land.
pub(super) fn region_item(run: &Kruskal, region: u32) -> Item {
    let hue = if run.flood.regions > CROWDED { run.group(region) } else { region };
    Item::new(region_name(region)).number(region).hue(hue)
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
