//! A minimum spanning forest of any weighted graph.

mod network;
mod read;

pub use network::{Link, MAX_EDGES, MAX_NODES, MAX_WEIGHT, Network};
