//! The cells as a graph, with the reason for the latest decision: a loop, or a cut.

use super::views::{GRAPH, cell_edge_item, cell_item};
use super::{Border, Cells, TerrainStep, Window};
use crate::engine::reasons::{mark_cut, mark_loop};
use crate::views::{Contents, GraphEdge, GraphNode, Role, Status, View};

/// The most rows and columns on show: few enough that every weight can be written.
const SHOWN: [usize; 2] = [4, 5];

pub(super) fn of(run: &Cells, last: Option<&TerrainStep>) -> View {
    use TerrainStep::{FreeSkipped, FreeTaken, LadderAccepted, LadderRejected};
    let (land, listing) = (&run.land, run.edge_list());
    let (grid, current) = (land.grid(), listing.current(last));
    let window = around(run, current.or_else(|| run.join.taken.items().last().copied()));
    let rows = window.row..window.row + window.rows;
    let starts = rows.map(|row| row * grid.cols() + window.col);
    let cells: Vec<usize> = starts.flat_map(|start| start..start + window.cols).collect();
    let merged = match last {
        Some(&(FreeTaken { merged, .. } | LadderAccepted { merged, .. })) => Some(merged),
        _ => None,
    };
    let node = |&cell: &usize| {
        let is_end = current.is_some_and(|border| land.sides(border).contains(&cell));
        let at = grid.point(cell);
        GraphNode {
            item: cell_item(run, cell as u32).current(is_end),
            near: [at.col, at.row].map(f64::from),
            is_inside: run.join.forest.climb(cell as u32).any(|above| Some(above) == merged),
        }
    };
    let edge = |border: Border| {
        let [from, to] = land.sides(border).map(|cell| cells.iter().position(|&it| it == cell));
        let mut item = cell_edge_item(&listing.listed(border)).current(current == Some(border));
        if border.id() >= run.borders.next_id {
            item.status = Status::Skipped;
        }
        Some(GraphEdge { item, ends: [from? as u32, to? as u32], role: Role::Plain })
    };
    let nodes: Vec<_> = cells.iter().map(node).collect();
    let mut edges: Vec<_> =
        land.borders_in(window).filter_map(|border| edge(land.priced(border))).collect();
    match last {
        Some(FreeSkipped { .. } | LadderRejected { .. }) => mark_loop(nodes.len(), &mut edges),
        _ => mark_cut(&nodes, &mut edges),
    }
    let contents = Contents::Graph { nodes, edges, is_directed: false };
    View::new(GRAPH, contents).out_of(grid.cells().len())
}

/// The cells on show round a border, or round the first cell.
fn around(run: &Cells, border: Option<Border>) -> Window {
    let grid = run.land.grid();
    let at = grid.point(border.map_or(0, |border| border.id() as usize / 2));
    let start = |at: i32, shown: usize, all: usize| {
        (at as usize).saturating_sub((shown - 1) / 2).min(all.saturating_sub(shown))
    };
    let [rows, cols] = SHOWN;
    let (row, col) = (start(at.row, rows, grid.rows()), start(at.col, cols, grid.cols()));
    Window { row, col, rows, cols, stride: 1 }.within(grid)
}
