//! Prim's algorithm: the cheapest edge out of the visited nodes is always safe to take.
//!
//! ```text
//! while some node is unvisited:
//!     push each edge from the newest node to an unvisited one
//!     if the heap is empty: visit the first unvisited node
//!     otherwise pop the cheapest edge, and if it leads to an unvisited node: take it
//! ```

use std::rc::Rc;

use crate::graph::{GraphStep, GraphStrategy, Network, Spanning, views};
use crate::structures::MinHeap;
use crate::views::{Status, View};
use crate::{Answer, Strategy};

/// An edge on the heap. Of equal weights, the earlier in the input comes out first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer {
    weight: u32,
    pub id: u32,
    pub to: u32,
}

/// O(E log E) for E edges.
#[derive(Clone)]
pub struct Prim {
    pub(crate) spanning: Spanning,
    pub(crate) is_visited: Vec<bool>,
    pub(crate) heap: MinHeap<Offer>,
    /// The node visited last, and how many of its edges have been looked at.
    newest: Option<(u32, usize)>,
    /// Where the latest tree started; every earlier node is visited.
    seed: u32,
    trees: u32,
}

impl Prim {
    /// Sets up the run.
    pub fn new(graph: impl Into<Rc<Network>>) -> Self {
        let spanning = Spanning::new(graph.into());
        let is_visited = vec![false; spanning.beside.len()];
        Self { spanning, is_visited, heap: MinHeap::default(), newest: None, seed: 0, trees: 0 }
    }

    fn visit(&mut self, node: u32) {
        self.is_visited[node as usize] = true;
        self.newest = Some((node, 0));
    }

    fn offer(&mut self) -> Option<GraphStep> {
        let (from, seen) = self.newest.as_mut()?;
        loop {
            let &link = self.spanning.beside[*from as usize].get(*seen)?;
            let to = link.other(*from);
            *seen += 1;
            self.spanning.work += 1;
            if !self.is_visited[to as usize] {
                self.heap.push(Offer { weight: link.weight, id: link.id, to });
                self.spanning.decide(link, Status::Remembered);
                return Some(GraphStep::Offered { link, to });
            }
        }
    }

    fn take_cheapest(&mut self) -> Option<GraphStep> {
        let Offer { id, to, .. } = self.heap.pop()?;
        let link = self.spanning.graph.links()[id as usize];
        self.spanning.work += 1;
        self.spanning.latest = Some(link);
        if self.is_visited[to as usize] {
            self.spanning.decide(link, Status::Rejected);
            return Some(GraphStep::Dropped { link, to });
        }
        self.visit(to);
        Some(GraphStep::Grown { link, to, total: self.spanning.decide(link, Status::Accepted) })
    }

    fn start_tree(&mut self) -> Option<GraphStep> {
        self.seed += self.is_visited[self.seed as usize..].iter().position(|&is| !is)? as u32;
        self.trees += 1;
        self.visit(self.seed);
        self.spanning.latest = self.spanning.beside[self.seed as usize].first().copied();
        Some(GraphStep::Seeded { node: self.seed, nth: self.trees })
    }
}

impl Iterator for Prim {
    type Item = GraphStep;

    fn next(&mut self) -> Option<GraphStep> {
        if self.trees + self.spanning.figures.taken == self.spanning.figures.nodes {
            return self.spanning.end();
        }
        self.offer().or_else(|| self.take_cheapest()).or_else(|| self.start_tree())
    }
}

impl Strategy<GraphStep> for Prim {
    fn work(&self) -> u64 {
        self.spanning.work
    }

    fn answer(&self) -> Option<Answer> {
        self.spanning.has_ended.then_some(Answer::Number(self.spanning.figures.total))
    }

    fn scope(&self) -> Vec<u32> {
        vec![self.spanning.figures.taken]
    }

    fn weight(&self) -> usize {
        self.spanning.fates.len() + self.is_visited.len() + size_of_val(self.heap.slots())
    }

    fn views(&self, last: Option<&GraphStep>) -> Vec<View> {
        views::of_prim(self, last)
    }
}

impl GraphStrategy for Prim {
    fn spanning(&self) -> &Spanning {
        &self.spanning
    }
}
