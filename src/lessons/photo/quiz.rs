//! "Can each condition still be met, or which one cannot?" A guess is a condition's index.
//!
//! Each condition is judged alone. What a memo makes of them together is the `decision` of a `Prefix`.

use serde::Serialize;

use super::Photo;
use super::line::Line;
use crate::practice::{Cue, Quiz, Situation};

const PLACED: &[&str] = &["Opened", "Placed"];

/// What is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PhotoQuestion {
    /// Whether everybody stands.
    pub complete: bool,
}

/// How one condition stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Finding {
    /// Its index.
    pub condition: u32,
    /// The people between its two, if both stand.
    pub between: Option<u8>,
}

/// How a guess compares with the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PhotoReason {
    /// A condition that cannot be met: the guessed one if it is such.
    pub broken: Option<Finding>,
    /// The guessed condition, if it holds or still can.
    pub sound: Option<Finding>,
}

impl Quiz for Photo {
    const CUES: &'static [Cue] = &[
        Cue { topic: 0, outcome: &["Counted"], asked_at: PLACED },
        Cue { topic: 0, outcome: &["Met"], asked_at: PLACED },
        Cue { topic: 0, outcome: &["Rejected", "Cut", "Doomed"], asked_at: PLACED },
    ];

    type Question = PhotoQuestion;
    type Reason = PhotoReason;

    fn ask(situation: &Situation<'_, Self>) -> PhotoQuestion {
        PhotoQuestion { complete: situation.state.scope().len() == situation.problem.size() }
    }

    fn grade(situation: &Situation<'_, Self>, guess: Option<u32>) -> (bool, PhotoReason) {
        let group = situation.problem;
        let mut line = Line::EMPTY;
        situation.state.scope().into_iter().for_each(|person| line.push(person as u8));
        let find = |condition: u32, possible: bool| {
            let &due = group.conditions().get(condition as usize)?;
            let finding = Finding { condition, between: line.between(due) };
            (line.could_meet(due, group.size()) == possible).then_some(finding)
        };
        let all = 0..group.conditions().len() as u32;
        let broken = guess.into_iter().chain(all).find_map(|condition| find(condition, false));
        let sound = guess.and_then(|condition| find(condition, true));
        (guess == broken.map(|finding| finding.condition), PhotoReason { broken, sound })
    }
}
