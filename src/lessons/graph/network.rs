//! The input: named nodes, and weighted edges between them.

use rustc_hash::FxHashMap;

use crate::{Fault, Result, error::excerpt, input::is_quotable};

/// The most nodes that a graph may have.
pub const MAX_NODES: usize = 10_000;
/// The most edges.
pub const MAX_EDGES: usize = 100_000;
/// The largest weight.
pub const MAX_WEIGHT: u32 = 1_000_000;
/// The most characters in a name.
const MAX_NAME: usize = 64;

/// An undirected edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Link {
    /// Its place in the input, from 0.
    pub id: u32,
    /// Its nodes, which are one for a loop.
    pub ends: [u32; 2],
    /// What it costs.
    pub weight: u32,
}

/// A graph within the limits. Nodes count from 0, in the order that the edges first name them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    names: Vec<String>,
    links: Vec<Link>,
}

impl Network {
    /// The graph with these edges.
    ///
    /// # Errors
    /// When it has too many nodes or edges, a weight is too large, or a name cannot be written down.
    pub fn new<Name: AsRef<str>>(edges: &[(Name, Name, u32)]) -> Result<Self> {
        if edges.len() > MAX_EDGES {
            return Err(Fault::TooManyEdges { count: edges.len(), limit: MAX_EDGES }.into());
        }
        let (mut network, mut known) = (Self::default(), FxHashMap::default());
        for (id, (from, to, weight)) in (0..).zip(edges) {
            let edge = id as usize + 1;
            let named = network.names.len();
            let ends = [from.as_ref(), to.as_ref()].map(|name| {
                *known.entry(name).or_insert_with(|| {
                    network.names.push(name.to_owned());
                    network.names.len() as u32 - 1
                })
            });
            if let Some(name) = network.names[named..].iter().find(|name| !is_name(name)) {
                return Err(Fault::BadName { edge, found: excerpt(name), limit: MAX_NAME }.into());
            }
            if network.names.len() > MAX_NODES {
                return Err(Fault::TooManyNodes { edge, limit: MAX_NODES }.into());
            }
            if *weight > MAX_WEIGHT {
                return Err(Fault::BadWeight { edge, found: weight.to_string() }.into());
            }
            network.links.push(Link { id, ends, weight: *weight });
        }
        Ok(network)
    }

    /// The nodes' names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The edges, in the input's order.
    pub fn links(&self) -> &[Link] {
        &self.links
    }
}

/// Whether `text` can name a node: it shows, and it reads back as it is printed.
pub(super) fn is_name(text: &str) -> bool {
    (1..=MAX_NAME).contains(&text.chars().count()) && text.trim() == text && is_quotable(text)
}
