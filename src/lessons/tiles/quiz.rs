//! "Which pair goes next?" A guess is a letter's character code.

use std::rc::Rc;

use serde::Serialize;

use super::in_play::InPlay;
use super::{Blocked, Match, Tiles};
use crate::practice::{Cue, Quiz, Situation};

/// The pairs to choose from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TilesQuestion {
    /// The letters on the board.
    pub letters: String,
}

/// How a guess compares with the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TilesReason {
    /// The pair that goes next; none if the board is stuck.
    pub next: Option<Match>,
    /// The guessed pair, if it is blocked.
    pub blocked: Option<Blocked>,
    /// The guessed pair, if it is free but not the smallest.
    pub later: Option<char>,
}

impl InPlay {
    /// The remaining letter with this character code.
    pub(super) fn letter(&self, code: u32) -> Option<char> {
        self.left.iter().find(|&letter| u32::from(letter) == code)
    }

    /// The pair that the rules take next.
    pub(super) fn next_pair(&mut self) -> Option<Match> {
        self.left.iter().find_map(|letter| self.test(letter).ok())
    }
}

fn board_at(situation: &Situation<'_, Tiles>) -> InPlay {
    let mut board = InPlay::new(Rc::clone(situation.problem));
    situation.state.snapshot().order.chars().for_each(|letter| board.take(letter));
    board
}

impl Quiz for Tiles {
    const CUES: &'static [Cue] =
        &[Cue { topic: 0, outcome: &["Removed", "Stuck"], asked_at: &["Round"] }];

    type Question = TilesQuestion;
    type Reason = TilesReason;

    fn ask(situation: &Situation<'_, Self>) -> TilesQuestion {
        TilesQuestion { letters: board_at(situation).left.iter().collect() }
    }

    fn grade(situation: &Situation<'_, Self>, guess: Option<u32>) -> (bool, TilesReason) {
        let mut board = board_at(situation);
        let next = board.next_pair();
        let right = guess == next.as_ref().map(|next| next.letter.into());
        let wrong_pick = guess.and_then(|code| board.letter(code)).filter(|_| !right);
        let blocked = wrong_pick.and_then(|letter| board.test(letter).err());
        let later = wrong_pick.filter(|_| blocked.is_none());
        (right, TilesReason { next, blocked, later })
    }
}
