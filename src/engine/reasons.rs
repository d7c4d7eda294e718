//! Why a spanning tree takes or drops an edge, marked on a graph view: a cut, or a loop.

use crate::views::{GraphEdge, GraphNode, Item, Role, Status};

/// Marks the accepted edges that already join the ends of the current one. If their way leaves
/// the part on show, one edge with no weight stands for it.
pub fn mark_loop(nodes: usize, edges: &mut Vec<GraphEdge>) {
    let current = edges.iter().find(|edge| edge.item.is_current).map(|edge| edge.ends);
    let Some(ends) = current.filter(|[start, end]| start != end) else { return };
    let [start, mut end] = ends;
    // For each node, the edge that it was reached by and the node before.
    let mut came_by = vec![None; nodes];
    let mut waiting = vec![start];
    while let Some(node) = waiting.pop() {
        for (index, GraphEdge { item, ends, .. }) in edges.iter().enumerate() {
            let other = ends[usize::from(ends[0] == node)];
            let is_new = other != start && came_by[other as usize].is_none();
            if item.status == Status::Accepted && ends.contains(&node) && is_new {
                came_by[other as usize] = Some((index, node));
                waiting.push(other);
            }
        }
    }
    if came_by[end as usize].is_none() {
        let item = Item::new("…").status(Status::Accepted);
        edges.push(GraphEdge { item, ends, role: Role::Loop });
    }
    while let Some((index, before)) = came_by[end as usize] {
        (edges[index].role, end) = (Role::Loop, before);
    }
}

/// Marks the undecided edges that have just one end inside.
pub fn mark_cut(nodes: &[GraphNode], edges: &mut [GraphEdge]) {
    for edge in edges {
        let [a, b] = edge.ends.map(|end| nodes[end as usize].is_inside);
        if a != b && edge.item.status == Status::Undecided {
            edge.role = Role::Across;
        }
    }
}
