//! A removal only ever opens paths, so it is always right to remove the smallest free letter.
//!
//! ```text
//! while pairs are left:
//!     for each tile, in reading order:
//!         if what we remember rules it out: skip it       (Memory)
//!         search from it for its twin                     (Finder)
//!     if no pair is free: return IMPOSSIBLE
//!     remove the smallest free letter
//! ```
//!
//! `rescan`, `bounded` and `heap` are this scan with three memories.

use std::rc::Rc;

use super::rays::Rays;
use crate::grid::Point;
use crate::tiles::in_play::InPlay;
use crate::tiles::{Board, TilesSnapshot, TilesStep, TilesStrategy, views};
use crate::views::View;
use crate::{Answer, Strategy};

/// What a scan remembers, and so what it may skip.
pub trait Memory: Clone + Default {
    /// Called before each round.
    fn new_round(&mut self, _board: &mut InPlay) {}

    /// The reason to pass this tile without a search, if there is one.
    fn skip(&self, _board: &InPlay, _letter: char, _at: Point) -> Option<TilesStep> {
        None
    }

    /// Called for each pair found free.
    fn found(&mut self, _letter: char) {}

    /// The pair to remove at the end of a round.
    fn choose(&mut self, board: &InPlay) -> Option<char> {
        board.smallest_free()
    }

    /// Adds what it remembers to a snapshot.
    fn show(&self, _snapshot: &mut TilesSnapshot) {}

    /// The same as views.
    fn views(&self, _board: &InPlay, _last: Option<&TilesStep>) -> Vec<View> {
        Vec::new()
    }
}

/// A search from one tile for its twin.
pub trait Finder: Clone {
    fn new(letter: char, from: Point) -> Self;

    /// The next step, or none once it has given up. It is not asked again after `PairFound`.
    fn step(&mut self, board: &mut InPlay) -> Option<TilesStep>;
}

/// Each round, visits the tiles in reading order, searches from each, and removes one pair.
#[derive(Clone)]
pub struct Scan<M, F = Rays> {
    board: InPlay,
    memory: M,
    /// How far this round has got; none between rounds.
    next_cell: Option<usize>,
    search: Option<F>,
}

impl<M: Memory, F: Finder> Scan<M, F> {
    /// Sets up the first round.
    pub fn new(board: impl Into<Rc<Board>>) -> Self {
        let board = InPlay::new(board.into());
        Self { board, memory: M::default(), next_cell: None, search: None }
    }

    #[inline]
    fn go_on_searching(&mut self) -> Option<TilesStep> {
        let step = self.search.as_mut()?.step(&mut self.board);
        if let Some(TilesStep::PairFound { letter, .. }) = step {
            self.memory.found(letter);
            self.search = None;
        }
        step
    }

    fn go_on_scanning(&mut self) -> TilesStep {
        let Self { board, memory, next_cell, search } = self;
        *search = None;
        let Some(cell) = next_cell else {
            *next_cell = Some(0);
            memory.new_round(board);
            return board.begin_round();
        };
        let Some((letter, at)) = board.next_tile(cell) else {
            *next_cell = None;
            return board.end_round(memory.choose(board));
        };
        board.turn_to(Some(at));
        memory.skip(board, letter, at).unwrap_or_else(|| {
            *search = Some(F::new(letter, at));
            TilesStep::Scan { letter, at }
        })
    }
}

impl<M: Memory, F: Finder> Iterator for Scan<M, F> {
    type Item = TilesStep;

    fn next(&mut self) -> Option<TilesStep> {
        self.go_on_searching().or_else(|| (!self.board.has_ended()).then(|| self.go_on_scanning()))
    }
}

impl<M: Memory, F: Finder> Strategy<TilesStep> for Scan<M, F> {
    fn work(&self) -> u64 {
        self.board.looks
    }

    fn answer(&self) -> Option<Answer> {
        self.board.answer()
    }

    fn scope(&self) -> Vec<u32> {
        self.board.scope()
    }

    fn views(&self, last: Option<&TilesStep>) -> Vec<View> {
        views::with_board(&self.board, last, self.memory.views(&self.board, last))
    }
}

impl<M: Memory, F: Finder> TilesStrategy for Scan<M, F> {
    fn snapshot(&self) -> TilesSnapshot {
        let mut snapshot = self.board.snapshot();
        self.memory.show(&mut snapshot);
        snapshot
    }
}
