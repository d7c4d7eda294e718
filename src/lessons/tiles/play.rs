//! Clearing a board by hand. A move is a letter's character code.

use std::rc::Rc;

use serde::Serialize;

use super::in_play::InPlay;
use super::{Blocked, Board, Match};
use crate::Answer;
use crate::practice::Game;

/// A board after the learner's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TilesPlay {
    /// The letters removed.
    pub order: String,
    /// The pair that the last move removed.
    pub removed: Option<Match>,
    /// Why the last move was refused.
    pub refusal: Option<Blocked>,
    /// The smallest free pair; none once the game is over.
    pub hint: Option<Match>,
    /// Once no pair is free, what blocks those that remain.
    pub stuck: Vec<Blocked>,
    /// The first move that passed over a smaller free letter: the letter taken, then that one.
    pub slip: Option<[char; 2]>,
    /// The right answer.
    pub best: Answer,
}

/// A game of tiles.
pub struct TilesGame(TilesPlay);

impl Game<Board> for TilesGame {
    type View = TilesPlay;

    fn new(board: Rc<Board>, moves: &[u32]) -> Self {
        let best = super::solve::solve(&board);
        let mut board = InPlay::new(board);
        let (mut last, mut slip) = (None, None);
        for &code in moves {
            last = board.letter(code).map(|letter| board.test(letter));
            if let Some(Ok(Match { letter, .. })) = last {
                let smaller = board.next_pair().filter(|next| next.letter < letter);
                slip = slip.or(smaller.map(|next| [letter, next.letter]));
                board.take(letter);
            }
        }
        let hint = board.next_pair();
        let stuck = if hint.is_none() { board.blocked() } else { Vec::new() };
        let (removed, refusal) = (last.clone().and_then(Result::ok), last.and_then(Result::err));
        Self(TilesPlay { order: board.order, removed, refusal, hint, stuck, slip, best })
    }

    fn view(&self) -> TilesPlay {
        self.0.clone()
    }
}
