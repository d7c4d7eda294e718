//! "Is this edge taken?" and "Which ladder is next?" A guess is a border's id.

use serde::Serialize;

use super::{Border, Edge, Survey, Terrain, TerrainStep};
use crate::practice::{Cue, Quiz, Situation};

pub(super) const IS_IT_TAKEN: u8 = 0;
pub(super) const WHICH_IS_NEXT: u8 = 1;
/// Candidates come from this many cells around the right one, so that one view holds them all.
const NEARBY: u32 = 3;

/// The ladders in question, or a free edge at cost 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TerrainQuestion {
    /// Whether to pick the next ladder, and not to judge a single one.
    pub pick: bool,
    /// The one to judge, or some to pick from; any other border may be picked too.
    pub edges: Vec<Edge>,
}

/// What a ladder across a border would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "why", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum TerrainReason {
    /// It joins two groups, and none is cheaper.
    Joins { edge: Edge },
    /// It is as good as `taken`, which the strategy happens to reach first.
    Ties { edge: Edge, taken: Edge },
    /// It joins two groups, but `taken` is cheaper.
    Dearer { edge: Edge, taken: Edge },
    /// Its two sides are connected already.
    Cycle { edge: Edge },
    /// The step needs no ladder.
    Free { edge: Edge },
    /// Neither side has been visited.
    Apart { edge: Edge },
    /// There is no such border.
    Nowhere,
}

/// What a ladder across the border `id` would do, leaving its price aside.
pub(super) fn examine(survey: &dyn Survey, id: u32) -> TerrainReason {
    let land = survey.land();
    let Some(border) = land.border(id) else { return TerrainReason::Nowhere };
    let edge = land.edge(border);
    let group = |cell| survey.region(cell);
    match land.sides(border).map(|cell| group(cell).map(|region| survey.group(region))) {
        _ if border.rise() <= land.height() => TerrainReason::Free { edge },
        [None, None] => TerrainReason::Apart { edge },
        [a, b] if a == b => TerrainReason::Cycle { edge },
        _ => TerrainReason::Joins { edge },
    }
}

fn subject(situation: &Situation<'_, Terrain>) -> Option<Edge> {
    use TerrainStep::{Climbed, FreeSkipped, FreeTaken, LadderAccepted, LadderRejected, Needless};
    match situation.outcome.as_ref()? {
        LadderAccepted { edge, .. }
        | LadderRejected { edge, .. }
        | FreeTaken { edge, .. }
        | FreeSkipped { edge, .. }
        | Climbed { edge, .. }
        | Needless { edge } => Some(situation.problem.edge(Border::new(edge.cost, edge.id))),
        _ => None,
    }
}

/// The edge that the run takes, or none if it skips the one in question.
pub(super) fn solve(situation: &Situation<'_, Terrain>) -> Option<u32> {
    subject(situation).map(|edge| edge.id).filter(|&id| Terrain::grade(situation, Some(id)).0)
}

/// The right ladder among its cheapest neighbours, useless ones included.
fn candidates(survey: &dyn Survey, taken: Edge) -> Vec<Edge> {
    let land = survey.land();
    let near = |edge: &Edge| {
        edge.from.row.abs_diff(taken.from.row).max(edge.from.col.abs_diff(taken.from.col)) <= NEARBY
    };
    let mut others: Vec<Border> = land.borders().filter(|&b| near(&land.edge(b))).collect();
    others.retain(|other| other.id() != taken.id && !survey.ladders().contains(other));
    let others = Border::sorted(others);
    let joins = |id| matches!(examine(survey, id), TerrainReason::Joins { .. });
    let steep = || others.iter().filter(|other| other.rise() > land.height()).map(|b| b.id());
    let mut ids: Vec<u32> = steep().filter(|&id| !joins(id)).take(2).collect();
    ids.extend(steep().filter(|&id| joins(id)).take(2).chain([taken.id]));
    // Reading order says nothing about which is right.
    land.borders().filter(|border| ids.contains(&border.id())).map(|b| land.edge(b)).collect()
}

impl Quiz for Terrain {
    const CUES: &'static [Cue] = &[
        Cue {
            topic: IS_IT_TAKEN,
            outcome: &["LadderAccepted", "FreeTaken"],
            asked_at: &["Considered"],
        },
        Cue {
            topic: IS_IT_TAKEN,
            outcome: &["LadderRejected", "FreeSkipped"],
            asked_at: &["Considered"],
        },
        Cue {
            topic: WHICH_IS_NEXT,
            outcome: &["LadderAccepted"],
            asked_at: &["Sorted", "RegionsFormed", "LadderAccepted", "LadderRejected"],
        },
        Cue { topic: IS_IT_TAKEN, outcome: &["Climbed"], asked_at: &[] },
        Cue { topic: IS_IT_TAKEN, outcome: &["Needless"], asked_at: &[] },
        Cue { topic: WHICH_IS_NEXT, outcome: &["Climbed"], asked_at: &[] },
    ];

    type Question = TerrainQuestion;
    type Reason = TerrainReason;

    fn ask(situation: &Situation<'_, Self>) -> TerrainQuestion {
        let pick = situation.topic == WHICH_IS_NEXT;
        let edges = match subject(situation) {
            Some(taken) if pick => candidates(situation.state, taken),
            subject => subject.into_iter().collect(),
        };
        TerrainQuestion { pick, edges }
    }

    fn grade(situation: &Situation<'_, Self>, guess: Option<u32>) -> (bool, TerrainReason) {
        let Some(taken) = subject(situation) else { return (false, TerrainReason::Nowhere) };
        if situation.topic == IS_IT_TAKEN {
            let reason = match situation.outcome {
                Some(TerrainStep::FreeTaken { edge, .. }) => TerrainReason::Joins { edge },
                Some(TerrainStep::FreeSkipped { edge, .. }) => TerrainReason::Cycle { edge },
                _ => examine(situation.state, taken.id),
            };
            let expected = matches!(reason, TerrainReason::Joins { .. }).then_some(taken.id);
            return (guess == expected, reason);
        }
        match guess.map_or(TerrainReason::Nowhere, |id| examine(situation.state, id)) {
            TerrainReason::Joins { edge } if edge.cost > taken.cost => {
                (false, TerrainReason::Dearer { edge, taken })
            }
            TerrainReason::Joins { edge } if edge.id != taken.id => {
                (true, TerrainReason::Ties { edge, taken })
            }
            reason => (matches!(reason, TerrainReason::Joins { .. }), reason),
        }
    }
}
