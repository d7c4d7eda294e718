//! Where a walk can go from a cell depends on the way it came in, so that is part of its state.
//!
//! ```text
//! queue ← (the tile, no direction, 0 turns)
//! while the queue has a state: take its first
//!     for each direction but back, if that makes at most one turn: look at the next cell
//!         the twin: the pair is free
//!         a wall, a tile or the edge: skip it
//!         visited in this direction: skip it             (Marks)
//!         otherwise mark it, and add it to the queue
//! ```
//!
//! With one turn there is only one way into each state, so a right `visited` never refuses any.
//! One that leaves out the direction refuses states that are new.

use std::collections::VecDeque;
use std::marker::PhantomData;

use crate::tiles::in_play::InPlay;
use crate::tiles::visited::Visited;
use crate::tiles::{Board, Heading, Ray, SearchState, TilesStep, Trail};

/// What `visited` tells apart.
pub trait Marks: Clone {
    /// Whether a cell has a mark for each direction, or one for all.
    const HOLDS_HEADING: bool;
}

/// `visited[row][column][direction]`.
#[derive(Clone)]
pub struct ByHeading;

impl Marks for ByHeading {
    const HOLDS_HEADING: bool = true;
}

/// A breadth-first search from a pair's first tile.
#[derive(Clone)]
pub(crate) struct Search<M> {
    letter: char,
    pub queue: VecDeque<SearchState>,
    pub visited: Visited,
    /// The state last taken from the queue, and the directions not yet tried from it.
    current: SearchState,
    untried: &'static [Heading],
    marks: PhantomData<M>,
}

impl<M: Marks> Search<M> {
    pub fn new(board: &Board, letter: char) -> Self {
        let [at, _] = board.pair(letter);
        let start = SearchState { at, heading: None, turns: 0 };
        Self {
            letter,
            queue: VecDeque::from([start]),
            visited: Visited::new(board.grid(), at),
            current: start,
            untried: &[],
            marks: PhantomData,
        }
    }

    /// The next step. `PairFound` and `Exhausted` are the last.
    #[inline]
    pub fn step(&mut self, board: &mut InPlay) -> TilesStep {
        while let Some((&heading, rest)) = self.untried.split_first() {
            self.untried = rest;
            if let Some(to) = self.current.going(heading).filter(|to| to.turns <= 1) {
                return self.try_move(board, heading, to);
            }
        }
        let letter = self.letter;
        let Some(state) = self.queue.pop_front() else {
            let missed = board.clone().test(letter).ok().map(|free| free.path);
            return TilesStep::Exhausted { letter, missed };
        };
        (self.current, self.untried) = (state, &Heading::ALL);
        TilesStep::Dequeued { letter, state }
    }

    #[inline]
    fn try_move(&mut self, board: &mut InPlay, heading: Heading, to: SearchState) -> TilesStep {
        let (letter, from, start) = (self.letter, self.current, self.visited.start);
        if let Some(ray) = board.cast(start, from.at, heading.offset(), 1) {
            if ray.by != Some(letter) {
                return TilesStep::Bumped { letter, from, to, by: ray.by };
            }
            return board.land(letter, Ray { corner: self.visited.corner(to.at, heading), ..ray });
        }
        let refuses = |&earlier: &Heading| earlier == heading || !M::HOLDS_HEADING;
        if let Some(earlier) = self.visited.headings(to.at).find(refuses) {
            return TilesStep::Seen { letter, from, to, earlier };
        }
        let earlier = self.visited.headings(to.at).next();
        self.visited.mark(to.at, heading);
        self.queue.push_back(to);
        TilesStep::Queued { letter, from, to, earlier }
    }

    pub fn trails(&self) -> Vec<Trail> {
        self.visited.trails(&self.queue)
    }

    pub fn weight(&self) -> usize {
        self.queue.len() * size_of::<SearchState>() + self.visited.weight()
    }
}
