//! "Can each condition still be met, or which one cannot?" A guess is a condition's index.
//!
//! Each condition is judged alone. What a memo makes of them together is the `decision` of a `Prefix`.
//!
//! A walk also asks "who is the pivot?" and "who swaps with them?" There a guess is a seat.

use serde::Serialize;

use super::Photo;
use super::line::Line;
use crate::practice::{Cue, Quiz, Situation};

pub(super) const PLACED: &[&str] = &["Opened", "Placed"];
const LINED_UP: &[&str] = &["Sorted", "Reversed", "Stayed"];
const CHECKED: &[&str] = &["Counted", "Rejected"];

pub(super) const PIVOT: u8 = 1;
pub(super) const PARTNER: u8 = 2;

const WALK_CUES: &[Cue] = &[
    Cue { topic: 0, outcome: &["Counted"], asked_at: LINED_UP },
    Cue { topic: 0, outcome: &["Rejected"], asked_at: LINED_UP },
    Cue { topic: PIVOT, outcome: &["Pivot"], asked_at: CHECKED },
    Cue { topic: PIVOT, outcome: &["Exhausted"], asked_at: CHECKED },
    // Half of all tails are one person, who leaves no choice. These wait for a longer one,
    // and the partner is in the draw twice, so as to come up as often as the other topics.
    Cue { topic: PIVOT, outcome: &["Reversed"], asked_at: CHECKED },
    Cue { topic: PARTNER, outcome: &["Reversed"], asked_at: &["Pivot"] },
    Cue { topic: PARTNER, outcome: &["Reversed"], asked_at: &["Pivot"] },
];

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

    fn cues(strategy: &Self::Strategy) -> &'static [Cue] {
        if strategy.succession().is_some() { WALK_CUES } else { Self::CUES }
    }

    fn ask(situation: &Situation<'_, Self>) -> PhotoQuestion {
        PhotoQuestion {
            complete: situation.state.snapshot().line.len() == situation.problem.size(),
        }
    }

    fn grade(situation: &Situation<'_, Self>, guess: Option<u32>) -> (bool, PhotoReason) {
        let seat = match (situation.topic, situation.state.succession()) {
            (PIVOT, Some(succession)) => Some(succession.pivot),
            (PARTNER, Some(succession)) => Some(succession.partner),
            _ => None,
        };
        if let Some(seat) = seat {
            return (guess == seat.map(u32::from), PhotoReason { broken: None, sound: None });
        }
        let group = situation.problem;
        let line = Line::of(&situation.state.snapshot().line, group).unwrap_or(Line::EMPTY);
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
