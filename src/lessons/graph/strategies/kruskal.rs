//! Kruskal's algorithm: the cheapest edge that joins two groups is always safe to take.
//!
//! ```text
//! sort the edges by weight
//! for each edge, until one group is left:
//!     find the root of each end          (and point the path straight at it)
//!     if the roots differ: unite them    (the smaller tree under the larger)
//! ```
//!
//! Without the two remarks the answer is the same, but a tree can grow as tall as it is large.

use std::rc::Rc;

use crate::graph::{GraphStep, GraphStrategy, Link, Network, Spanning, views};
use crate::structures::{Find, FindStep, UnionFind};
use crate::views::{Status, View};
use crate::{Answer, Strategy};

/// Equal weights keep the input's order.
pub fn cheapest_first(mut links: Vec<Link>) -> Vec<Link> {
    links.sort_unstable_by_key(|link| (link.weight, link.id));
    links
}

/// O(E log E) for E edges; with the plain union-find, O(E·V) for V nodes.
#[derive(Clone)]
pub struct Kruskal {
    pub(crate) spanning: Spanning,
    pub(crate) sorted: Option<Rc<Vec<Link>>>,
    pub(crate) considered: usize,
    pub(crate) forest: UnionFind,
    is_plain: bool,
    /// The finds for the ends of the latest edge, until it is decided.
    finds: Option<[Find; 2]>,
    roots: [u32; 2],
}

impl Kruskal {
    /// With union by size and path compression.
    pub fn new(graph: impl Into<Rc<Network>>) -> Self {
        let spanning = Spanning::new(graph.into());
        let forest = UnionFind::new(spanning.figures.nodes);
        let (sorted, considered, is_plain, finds, roots) = Default::default();
        Self { spanning, sorted, considered, forest, is_plain, finds, roots }
    }

    /// With neither: the first end's root always goes under the second's.
    pub fn plain(graph: impl Into<Rc<Network>>) -> Self {
        Self { is_plain: true, ..Self::new(graph) }
    }

    fn consider_next(&mut self) -> Option<GraphStep> {
        let Self { spanning, .. } = self;
        let Some(sorted) = &self.sorted else {
            let links = self.sorted.insert(cheapest_first(spanning.graph.links().to_vec()).into());
            return Some(GraphStep::Sorted {
                edges: links.len() as u32,
                nodes: spanning.figures.nodes,
            });
        };
        let is_one_group = spanning.figures.taken + 1 == spanning.figures.nodes;
        let Some(&link) = sorted.get(self.considered).filter(|_| !is_one_group) else {
            return spanning.end();
        };
        self.considered += 1;
        spanning.work += 1;
        spanning.latest = Some(link);
        self.finds = Some(link.ends.map(if self.is_plain { Find::plain } else { Find::new }));
        Some(GraphStep::Considered { link })
    }

    /// Takes the edge, unless it would close a loop.
    fn unite(&mut self, link: Link) -> GraphStep {
        self.finds = None;
        let [a, b] = self.roots;
        let united = if self.is_plain {
            (a != b).then(|| self.forest.attach(b, a))
        } else {
            self.forest.union(a, b)
        };
        let Some((kept, merged)) = united else {
            self.spanning.decide(link, Status::Rejected);
            return GraphStep::Rejected { link, root: a };
        };
        let total = self.spanning.decide(link, Status::Accepted);
        GraphStep::Accepted { link, kept, merged, total }
    }
}

impl Iterator for Kruskal {
    type Item = GraphStep;

    fn next(&mut self) -> Option<GraphStep> {
        let Self { spanning, forest, .. } = self;
        let Some([a, b]) = &mut self.finds else { return self.consider_next() };
        Some(match a.step(forest).or_else(|| b.step(forest)) {
            Some(FindStep::Climbed { member, root, hops }) => {
                self.roots = [self.roots[1], root];
                spanning.work += u64::from(hops);
                spanning.figures.longest = spanning.figures.longest.max(hops);
                GraphStep::RootFound { node: member, root, hops }
            }
            Some(FindStep::Compressed { member, root, moved }) => {
                spanning.work += u64::from(moved);
                GraphStep::Compressed { node: member, root, moved }
            }
            None => self.unite(self.spanning.latest?),
        })
    }
}

impl Strategy<GraphStep> for Kruskal {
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
        self.spanning.fates.len() + self.forest.weight()
    }

    fn views(&self, last: Option<&GraphStep>) -> Vec<View> {
        views::of_kruskal(self, last)
    }
}

impl GraphStrategy for Kruskal {
    fn spanning(&self) -> &Spanning {
        &self.spanning
    }
}
