//! The ideas that the ladders test.

use super::quiz::{IS_IT_TAKEN, WHICH_IS_NEXT, solve};
use super::views::{FOREST, GRAPH, HEAP, QUEUE};
use super::{Terrain, TerrainStep};
use crate::pool::probes::{compression, cut, held, queue, root, sift};
use crate::pool::{Asks, Concept, Pool};
use crate::practice::{Cue, Quiz};

const COMPRESSED: Cue = Cue::before(&["Compressed"]);
const DECIDED: &[&str] = &["LadderAccepted", "LadderRejected", "FreeTaken", "FreeSkipped"];

impl Pool for Terrain {
    const CONCEPTS: &'static [Concept<Self>] = &[
        Concept {
            id: "queue",
            strategies: &["kruskal"],
            inputs: &[("terraces", 6), ("hills", 6)],
            asks: Asks::Structure {
                cues: &[Cue::before(&["Visited"])],
                pose: |_, now, _| queue(held(now.views(), QUEUE)?),
            },
        },
        Concept {
            id: "take-or-skip",
            strategies: &["kruskal", "prim", "cells"],
            inputs: &[("noise", 4), ("hills", 4)],
            asks: Asks::Decision { topics: &[IS_IT_TAKEN], is_plain: |_| false, solve },
        },
        Concept {
            id: "next-ladder",
            strategies: &["kruskal", "prim", "cells"],
            inputs: &[("noise", 4), ("hills", 4)],
            asks: Asks::Decision {
                topics: &[WHICH_IS_NEXT],
                is_plain: |it| Self::ask(it).edges.len() < 3,
                solve,
            },
        },
        Concept {
            id: "cut",
            strategies: &["kruskal"],
            inputs: &[("noise", 3), ("hills", 4)],
            asks: Asks::Structure {
                cues: &[Cue::before(&["LadderAccepted"])],
                pose: |_, now, next| cut(held(now.views(), GRAPH)?, &held(next.views(), GRAPH)?),
            },
        },
        Concept {
            id: "root",
            strategies: &["kruskal", "cells"],
            inputs: &[("noise", 3), ("hills", 4)],
            asks: Asks::Structure {
                cues: &[Cue::before(&["RootFound"])],
                // Half of all finds start at a root, and the views cost far more than the steps.
                pose: |_, _, next| match next.step()? {
                    TerrainStep::RootFound { hops: 0, .. } => None,
                    _ => root(held(next.views(), FOREST)?),
                },
            },
        },
        Concept {
            id: "compression",
            strategies: &["kruskal", "cells"],
            inputs: &[("noise", 3), ("hills", 4)],
            asks: Asks::Structure {
                // One time in four, the find may have nothing to compress.
                cues: &[COMPRESSED, COMPRESSED, COMPRESSED, Cue::before(DECIDED)],
                pose: |_, now, _| compression(held(now.views(), FOREST)?),
            },
        },
        Concept {
            id: "heap",
            strategies: &["prim"],
            inputs: &[("noise", 4)],
            asks: Asks::Structure {
                cues: &[
                    Cue::before(&["Offered"]),
                    Cue::before(&["Walked", "Stale", "Climbed", "Needless"]),
                ],
                pose: |_, _, next| sift(held(next.views(), HEAP)?),
            },
        },
    ];
}
