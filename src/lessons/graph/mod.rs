//! A minimum spanning forest of any weighted graph.
//!
//! Split the nodes in two in any way: the cheapest edge across is always safe to take. Kruskal's
//! and Prim's algorithms differ only in which split they ask about.

mod generate;
mod network;
mod part;
mod read;
mod steps;
mod strategies;
mod views;
#[cfg(feature = "wasm")]
mod wasm;

pub use network::{Link, MAX_EDGES, MAX_NODES, MAX_WEIGHT, Network};
pub use steps::{GraphSnapshot, GraphStep, Spanning};
pub use strategies::{kruskal::Kruskal, prim::Prim};

use crate::structures::UnionFind;
use crate::{Answer, Entry, Generator, Lesson, Strategy};

/// The graph lesson.
pub struct Graph;

/// A graph strategy whose state can be shown.
pub trait GraphStrategy: Strategy<GraphStep> {
    /// What it has made of the edges so far.
    fn spanning(&self) -> &Spanning;
}

impl Lesson for Graph {
    const ID: &'static str = "graph";
    const STRATEGIES: &'static [Entry<Self>] = &[
        Entry { id: "kruskal", start: |graph| Box::new(Kruskal::new(graph)) },
        Entry { id: "plain-union", start: |graph| Box::new(Kruskal::plain(graph)) },
        Entry { id: "prim", start: |graph| Box::new(Prim::new(graph)) },
    ];
    const VIEWS: &'static [&'static str] = views::IDS;
    const GENERATORS: &'static [Generator<Network>] = &[
        Generator { id: "map", make: generate::map },
        Generator { id: "random", make: generate::random },
        Generator { id: "chain", make: generate::chain },
    ];
    const SIZES: [usize; 2] = [2, MAX_NODES];

    type Problem = Network;
    type Step = GraphStep;
    type Strategy = dyn GraphStrategy;

    fn solve(graph: &Network) -> Answer {
        let mut forest = UnionFind::new(graph.names().len() as u32);
        let mut links = strategies::kruskal::cheapest_first(graph.links().to_vec());
        links.retain(|link| forest.union(link.ends[0], link.ends[1]).is_some());
        Answer::Number(links.iter().map(|link| u64::from(link.weight)).sum())
    }
}
