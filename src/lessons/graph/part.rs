//! The part of a graph that is on show: all of a small one, and else what lies round an edge.

use super::strategies::kruskal::cheapest_first;
use super::{Link, Spanning};
use crate::views::Status;

/// Up to this many nodes and edges a graph is shown whole.
const WHOLE: [usize; 2] = [80, 200];
/// A part has about this many nodes, and a few edges at each, chosen from the first that it has.
const NEARBY: usize = 11;
const AT_EACH: usize = 4;
const CHOICE: usize = 64;
/// The longest way round a loop that is shown, and the most nodes that are searched for it.
const LONGEST_WAY: usize = 9;
const SEARCHED: usize = 400;

#[derive(Default)]
pub struct Part {
    pub nodes: Vec<u32>,
    pub links: Vec<Link>,
}

impl Part {
    /// It depends on the latest edge and not on its fate, so the picture holds still for the decision.
    pub fn of(spanning: &Spanning, current: Option<Link>) -> Self {
        let (nodes, links) = (spanning.figures.nodes, spanning.graph.links());
        if nodes as usize <= WHOLE[0] && links.len() <= WHOLE[1] {
            return Self { nodes: (0..nodes).collect(), links: links.to_vec() };
        }
        let (mut part, centre) = (Self::default(), spanning.latest.unwrap_or(links[0]));
        part.add([centre].into_iter().chain(way_round(spanning, centre)));
        let mut next = 0;
        while let Some(&node) = part.nodes.get(next) {
            let beside = &spanning.beside[node as usize];
            let few = cheapest_first(beside[..beside.len().min(CHOICE)].to_vec());
            for &link in few.iter().take(AT_EACH) {
                if part.nodes.len() < NEARBY || part.nodes.contains(&link.other(node)) {
                    part.add([link]);
                }
            }
            next += 1;
        }
        part.add(current);
        part
    }

    fn add(&mut self, links: impl IntoIterator<Item = Link>) {
        for link in links {
            self.links.extend((!self.links.contains(&link)).then_some(link));
            for end in link.ends {
                self.nodes.extend((!self.nodes.contains(&end)).then_some(end));
            }
        }
    }
}

/// The other accepted edges that join the ends of `link`, if they do so close by.
fn way_round(spanning: &Spanning, link: Link) -> Vec<Link> {
    let mut queue = vec![(link.ends[0], Vec::new())];
    for next in 0..SEARCHED {
        let Some((node, way)) = queue.get(next).cloned() else { break };
        if node == link.ends[1] {
            return way;
        }
        let is_onward = |it: &&Link| {
            spanning.fate(**it) == Status::Accepted && *it != way.last().unwrap_or(&link)
        };
        let onward = spanning.beside[node as usize].iter().filter(is_onward);
        let room = if way.len() < LONGEST_WAY { SEARCHED - queue.len() } else { 0 };
        queue.extend(onward.take(room).map(|&it| (it.other(node), [&way[..], &[it]].concat())));
    }
    Vec::new()
}
