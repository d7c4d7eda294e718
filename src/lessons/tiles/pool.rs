//! The idea that the tile pairs test. Their heap is not asked about: the bound lets in only a new
//! smallest letter, so every push ends at the root.

use super::Tiles;
use crate::pool::{Asks, Concept, Pool};
use crate::practice::Quiz;

impl Pool for Tiles {
    const CONCEPTS: &'static [Concept<Self>] = &[Concept {
        id: "next-pair",
        strategies: &["rescan", "bounded", "heap", "indexed", "turns"],
        inputs: &[("solvable", 4), ("solvable", 5), ("impossible", 4)],
        asks: Asks::Decision {
            topics: &[0],
            is_plain: |it| Self::ask(it).letters.len() < 2,
            solve: |it| Self::grade(it, None).1.next.map(|next| next.letter.into()),
        },
    }];
}
