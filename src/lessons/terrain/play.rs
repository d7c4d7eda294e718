//! Placing ladders by hand. A move is a border's id; a second move there takes the ladder away.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use serde::Serialize;

use super::quiz::examine;
use super::strategies::flood::Flood;
use super::{Border, Edge, Land, Survey, TerrainReason};
use crate::practice::Game;
use crate::structures::UnionFind;

/// A terrain after the learner's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TerrainPlay {
    /// The ladders placed.
    pub ladders: Vec<Edge>,
    /// Their cost.
    pub total: u64,
    /// How many groups are left; 1 when every cell can be reached.
    pub groups: u32,
    /// Why the last move was refused.
    pub refusal: Option<TerrainReason>,
    /// The cheapest ladder that joins two groups.
    pub hint: Option<Edge>,
    /// Once all is joined: a ladder to take away, and a cheaper one for its job.
    pub swap: Option<[Edge; 2]>,
    /// The least possible cost.
    pub best: u64,
}

/// A game of terrain.
pub struct TerrainGame {
    land: Rc<Land>,
    flood: Flood,
    forest: UnionFind,
    ladders: RefCell<Vec<Border>>,
    refusal: Option<TerrainReason>,
}

impl TerrainGame {
    fn join(&self, forest: &mut UnionFind, border: Border) {
        let [a, b] = self.flood.map.beside(&self.land, border);
        forest.union(a, b);
    }

    fn separates(&self, forest: &UnionFind, border: Border) -> bool {
        let [a, b] = self.flood.map.beside(&self.land, border).map(|region| forest.find(region).0);
        a != b
    }

    fn cheapest_across(&self, forest: &UnionFind) -> Option<Border> {
        self.land.borders().filter(|&border| self.separates(forest, border)).min()
    }

    fn play(&mut self, id: u32) {
        self.refusal = None;
        let ladders = self.ladders.get_mut();
        if let Some(placed) = ladders.iter().position(|ladder| ladder.id() == id) {
            ladders.remove(placed);
        } else {
            match examine(self, id) {
                TerrainReason::Joins { .. } => self.ladders.get_mut().extend(self.land.border(id)),
                refusal => self.refusal = Some(refusal),
            }
        }
        self.forest = self.forest_without(None);
    }

    fn forest_without(&self, left_out: Option<Border>) -> UnionFind {
        let mut forest = UnionFind::new(self.flood.regions);
        for &ladder in self.ladders().iter().filter(|&&ladder| Some(ladder) != left_out) {
            self.join(&mut forest, ladder);
        }
        forest
    }

    /// Taking a ladder away cuts the land in two. A spanning tree is minimal exactly when each of
    /// its ladders is the cheapest across its own cut.
    fn swap(&self) -> Option<[Edge; 2]> {
        self.ladders().iter().find_map(|&ladder| {
            let cheaper = self.cheapest_across(&self.forest_without(Some(ladder)))?;
            (cheaper.rise() < ladder.rise()).then(|| [ladder, cheaper].map(|b| self.land.edge(b)))
        })
    }
}

impl Game<Land> for TerrainGame {
    type View = TerrainPlay;

    fn new(land: Rc<Land>, moves: &[u32]) -> Self {
        let flood = Flood::finished(&land);
        let forest = UnionFind::new(flood.regions);
        let mut game = Self { land, flood, forest, ladders: RefCell::default(), refusal: None };
        for &id in moves {
            game.play(id);
        }
        game
    }

    fn view(&self) -> TerrainPlay {
        let ladders: Vec<Edge> = self.ladders().iter().map(|&b| self.land.edge(b)).collect();
        let total = ladders.iter().map(|ladder| u64::from(ladder.cost)).sum();
        let groups = self.flood.regions - ladders.len() as u32;
        let best = super::solve::solve(&self.land);
        let hint = self.cheapest_across(&self.forest).map(|border| self.land.edge(border));
        let swap = (groups == 1 && total > best).then(|| self.swap()).flatten();
        TerrainPlay { ladders, total, groups, refusal: self.refusal, hint, swap, best }
    }
}

impl Survey for TerrainGame {
    fn land(&self) -> &Land {
        &self.land
    }

    #[inline]
    fn region(&self, cell: usize) -> Option<u32> {
        self.flood.map.get(cell)
    }

    fn region_count(&self) -> u32 {
        self.flood.regions
    }

    #[inline]
    fn group(&self, region: u32) -> u32 {
        self.forest.find(region).0
    }

    fn ladders(&self) -> Ref<'_, [Border]> {
        Ref::map(self.ladders.borrow(), Vec::as_slice)
    }

    fn each_waiting(&self, _visit: &mut dyn FnMut(usize)) {}
}
