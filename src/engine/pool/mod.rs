//! One pool of questions for Predict, homework and worksheets, each tagged by its concept.
//!
//! A concept and a position name one question of a run. Links and hand-ins store seeds, so what a
//! seed draws must never change: a new concept joins no draw that does not name it.

mod draw;
pub(crate) mod probes;

use serde::Serialize;

use crate::engine::lesson::named;
use crate::practice::{Cue, Quiz, Situation, Stop};
use crate::{Lesson, Moment, Result, Timeline};
pub use draw::{Exercise, exercise};
pub use probes::{Posed, Probe};

/// A lesson whose questions are sorted by the idea that they test.
pub trait Pool: Quiz {
    /// Its concepts, in the order that it teaches them.
    const CONCEPTS: &'static [Concept<Self>];

    /// The concept called `id`.
    ///
    /// # Errors
    /// When the lesson has none of that name.
    fn concept(id: &str) -> Result<&'static Concept<Self>> {
        named(Self::CONCEPTS.iter(), |concept| concept.id, id)
    }
}

/// An idea that questions test.
pub struct Concept<L: Quiz> {
    /// Its public name, which no other lesson uses.
    pub id: &'static str,
    /// The strategies in which it comes up. Its exercises run the first, so a class is asked alike.
    pub strategies: &'static [&'static str],
    /// The generators and sizes that make its exercises.
    pub inputs: &'static [(&'static str, usize)],
    /// What it asks.
    pub asks: Asks<L>,
}

/// Where a concept's questions come from.
pub enum Asks<L: Quiz> {
    /// The lesson's own [`Quiz`].
    Decision {
        /// The topics of its cues that belong here.
        topics: &'static [u8],
        /// Whether there is so little to choose from that another question is better.
        is_plain: fn(&Situation<'_, L>) -> bool,
        /// A right guess.
        solve: fn(&Situation<'_, L>) -> Option<u32>,
    },
    /// A structure that the strategy holds.
    Structure {
        /// The moments to look at.
        cues: &'static [Cue],
        /// What is asked there.
        pose: Pose<L>,
    },
}

/// The question, if there is one, between the moment on show and the one that answers it.
pub type Pose<L> = fn(&<L as Lesson>::Problem, &Moment<L>, &Moment<L>) -> Option<Posed>;

/// A question of the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Question {
    /// The id of its concept.
    pub concept: &'static str,
    /// Where the run stops for it.
    pub stop: Stop,
}

impl<L: Pool> Timeline<L> {
    /// What a question on a structure asks; nothing for one of the lesson's own. Moves to it.
    pub fn pose(&mut self, Question { concept, stop }: Question) -> Option<Posed> {
        let Asks::Structure { pose, .. } = L::concept(concept).ok()?.asks else { return None };
        self.go(stop.position);
        pose(self.problem(), self.now(), &self.ahead(stop.reveal))
    }

    /// A right guess. Moves to the question.
    pub fn solution(&mut self, question: Question) -> Option<u32> {
        match L::concept(question.concept).ok()?.asks {
            Asks::Decision { solve, .. } => solve(&self.situation(question.stop)),
            Asks::Structure { .. } => self.pose(question)?.right.first().copied(),
        }
    }

    /// Whether `guess` is right. Moves to the question.
    pub fn mark(&mut self, question: Question, guess: Option<u32>) -> bool {
        match L::concept(question.concept).map(|concept| &concept.asks) {
            Ok(Asks::Decision { .. }) => L::grade(&self.situation(question.stop), guess).0,
            _ => {
                self.pose(question).zip(guess).is_some_and(|(it, guess)| it.right.contains(&guess))
            }
        }
    }
}
