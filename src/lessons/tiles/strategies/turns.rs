//! A path is a walk that remembers its turns, so an ordinary breadth-first search can find it.
//!
//! ```text
//! note where each pair is
//! while pairs are left:
//!     for each letter, smallest first:
//!         search from its first tile; if that meets the twin: remove the pair, and start again
//!     if no search met its twin: return IMPOSSIBLE
//! ```

use std::rc::Rc;

use super::search::{ByHeading, Marks, Search};
use crate::tiles::in_play::InPlay;
use crate::tiles::{Board, TilesSnapshot, TilesStep, TilesStrategy, Trail, views};
use crate::views::View;
use crate::{Answer, Strategy};

#[derive(Clone, Copy)]
enum Stage {
    Locating { next_cell: usize },
    Opening,
    Choosing { after: Option<char> },
    Searching,
    Removing,
}

/// Searches breadth-first for each letter in order, over states of a cell, a direction and the
/// turns used. O(k²·m·n).
pub type Turns = InOrder<ByHeading>;

/// Each round, searches for the letters in order, and removes the first that it can join.
#[derive(Clone)]
pub struct InOrder<M> {
    board: InPlay,
    stage: Stage,
    search: Option<Search<M>>,
}

impl<M: Marks> InOrder<M> {
    /// Sets up the pass that locates the pairs.
    pub fn new(board: impl Into<Rc<Board>>) -> Self {
        let stage = Stage::Locating { next_cell: 0 };
        Self { board: InPlay::new(board.into()), stage, search: None }
    }

    fn locate(&mut self, mut next_cell: usize) -> TilesStep {
        let located = self.board.locate(&mut next_cell);
        self.stage = Stage::Locating { next_cell };
        match located {
            Some((letter, [first, second])) => TilesStep::Located { letter, first, second },
            None => self.open_round(),
        }
    }

    fn open_round(&mut self) -> TilesStep {
        self.stage = Stage::Choosing { after: None };
        self.board.begin_round()
    }

    fn choose(&mut self, after: Option<char>) -> TilesStep {
        let Some(letter) = self.board.left.iter().find(|&letter| Some(letter) > after) else {
            return self.end_round();
        };
        let [at, _] = self.board.dealt.pair(letter);
        self.board.turn_to(Some(at));
        self.search = Some(Search::new(&self.board.dealt, letter));
        self.stage = Stage::Searching;
        TilesStep::Searching { letter, at }
    }

    #[inline]
    fn go_on_searching(&mut self) -> Option<TilesStep> {
        let step = self.search.as_mut()?.step(&mut self.board);
        match step {
            TilesStep::PairFound { .. } => self.stage = Stage::Removing,
            TilesStep::Exhausted { letter, .. } => {
                self.stage = Stage::Choosing { after: Some(letter) };
            }
            _ => {}
        }
        Some(step)
    }

    fn end_round(&mut self) -> TilesStep {
        (self.stage, self.search) = (Stage::Opening, None);
        self.board.end_round(self.board.smallest_free())
    }
}

impl<M: Marks> Iterator for InOrder<M> {
    type Item = TilesStep;

    fn next(&mut self) -> Option<TilesStep> {
        match self.stage {
            _ if self.board.has_ended() => None,
            Stage::Locating { next_cell } => Some(self.locate(next_cell)),
            Stage::Opening => Some(self.open_round()),
            Stage::Choosing { after } => Some(self.choose(after)),
            Stage::Searching => self.go_on_searching(),
            Stage::Removing => Some(self.end_round()),
        }
    }
}

impl<M: Marks> Strategy<TilesStep> for InOrder<M> {
    fn work(&self) -> u64 {
        self.board.looks
    }

    fn answer(&self) -> Option<Answer> {
        self.board.answer()
    }

    fn scope(&self) -> Vec<u32> {
        match self.stage {
            Stage::Locating { .. } => vec![u32::MAX],
            _ => self.board.scope(),
        }
    }

    fn weight(&self) -> usize {
        self.search.as_ref().map_or(0, Search::weight)
    }

    fn views(&self, last: Option<&TilesStep>) -> Vec<View> {
        views::with_board(&self.board, last, views::search(self.search.as_ref(), last))
    }
}

impl<M: Marks> TilesStrategy for InOrder<M> {
    fn snapshot(&self) -> TilesSnapshot {
        self.board.snapshot()
    }

    fn trails(&self) -> Vec<Trail> {
        self.search.as_ref().map_or_else(Vec::new, Search::trails)
    }
}
