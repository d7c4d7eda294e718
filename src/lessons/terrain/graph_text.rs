//! A land's regions as the input of the lesson on graphs.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::strategies::flood::Flood;
use super::views::region_name;
use super::{Border, Land};
use crate::graph::{MAX_EDGES, MAX_NODES, MAX_WEIGHT};
use crate::{Fault, Result};

// Regions lie in a plane, so they have fewer than three edges each: their number is the only limit.
const _: () = assert!(3 * MAX_NODES <= MAX_EDGES);

impl Land {
    /// A line such as `R1 R2 4` for the cheapest ladder between each two regions that touch, and so
    /// none for a single region. The lines follow the ladders' reading order, which breaks ties.
    ///
    /// # Errors
    /// When the regions are more, or such a ladder is dearer, than a graph may hold.
    pub fn graph_text(&self) -> Result<String> {
        let Flood { map, regions, .. } = Flood::finished(self);
        let beyond = |ladder, found: u32, limit| {
            Err(Fault::BeyondGraph { ladder, found: found as usize, limit }.into())
        };
        if regions as usize > MAX_NODES {
            return beyond(false, regions, MAX_NODES);
        }
        let pair = |border| {
            let [a, b] = map.beside(self, border);
            (a != b).then_some([a.min(b), a.max(b)])
        };
        let mut cheapest: FxHashMap<[u32; 2], Border> = FxHashMap::default();
        for border in self.borders() {
            let Some(pair) = pair(border) else { continue };
            cheapest.entry(pair).and_modify(|it| *it = border.min(*it)).or_insert(border);
        }
        let mut text = String::new();
        for border in
            self.borders().filter(|&it| pair(it).is_some_and(|pair| cheapest[&pair] == it))
        {
            if border.rise() > MAX_WEIGHT {
                return beyond(true, border.rise(), MAX_WEIGHT as usize);
            }
            let [a, b] = map.beside(self, border).map(region_name);
            // Writing to a string cannot fail.
            let _ = writeln!(text, "{a} {b} {}", border.rise());
        }
        Ok(text)
    }
}
