//! Choosing questions: a round of one run, the next from a position, or an exercise from a seed.

use serde::Serialize;

use super::{Asks, Concept, Pool, Question};
use crate::practice::{Cue, Stop};
use crate::random::Random;
use crate::{Kinds, Result, Timeline};

/// A draw looks at this many moments from all over a long run, and then at its first ones, where
/// the structures are still small enough to ask about.
const ANYWHERE: usize = 16;
const EARLY: u32 = 48;
/// How many moments of a cue are looked at for the next question.
const AHEAD: u32 = 400;
/// How many inputs an exercise tries before it takes any question of its concept.
const CHOOSY_TRIES: u32 = 24;
/// A multiple of every count of cues.
const ROLLS: usize = 840;
const RECIPE_SEEDS: usize = 1_000_000;

/// A question on a small input of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Exercise {
    /// The input, as `generator.size.seed`.
    pub recipe: String,
    /// The strategy that runs on it.
    pub strategy: &'static str,
    /// What is asked.
    pub question: Question,
}

/// The exercise on `concept` that `seed` makes, and its run.
///
/// # Errors
/// When the lesson has no such concept.
pub fn exercise<L: Pool>(concept: &str, seed: u32) -> Result<(Exercise, Timeline<L>)> {
    let (concept, mut random) = (L::concept(concept)?, Random::new(seed));
    let strategy = concept.strategies[0];
    // These outlast an input, so that an answer which few inputs have is as likely as any other.
    let (mut roll, mut is_choosy) = (random.below(ROLLS), concept.is_choosy(&mut random));
    let mut tries = 0;
    loop {
        let (generator, size) = concept.inputs[random.below(concept.inputs.len())];
        let seed = random.below(RECIPE_SEEDS) as u32;
        let mut run = Timeline::<L>::new(L::generate(generator, size, seed)?, strategy)?;
        run.length()?;
        let cues = run.cues_of(concept);
        let cue = cues.get(roll % cues.len().max(1));
        if let Some(question) =
            cue.and_then(|cue| run.pick(concept, cue, is_choosy, &[], &mut random))
        {
            let recipe = format!("{generator}.{size}.{seed}");
            return Ok((Exercise { recipe, strategy, question }, run));
        }
        tries += 1;
        if tries >= CHOOSY_TRIES {
            (roll, is_choosy) = (random.below(ROLLS), false);
        }
    }
}

impl<L: Pool> Concept<L> {
    fn is_decision(&self) -> bool {
        matches!(self.asks, Asks::Decision { .. })
    }

    /// Whether a draw passes over plain questions. On a structure some get through, or else "it
    /// stays where it is" could be ruled out unseen.
    fn is_choosy(&self, random: &mut Random) -> bool {
        self.is_decision() || random.below(4) > 0
    }
}

impl<L: Pool> Timeline<L> {
    /// Up to `wanted` questions from what has been scouted, in the run's order. The concepts take
    /// turns, and no question comes twice. Moves the position.
    pub fn draw(&mut self, concepts: &[&Concept<L>], wanted: u32, seed: u32) -> Vec<Question> {
        let (mut random, mut drawn) = (Random::new(seed), Vec::new());
        let mut turns = concepts.to_vec();
        random.shuffle(&mut turns);
        while drawn.len() < wanted as usize && !turns.is_empty() {
            let concept = turns.remove(0);
            let mut cues = self.cues_of(concept);
            random.shuffle(&mut cues);
            let manners = [concept.is_choosy(&mut random), false];
            let question = manners.iter().find_map(|&is_choosy| {
                cues.iter().find_map(|cue| self.pick(concept, cue, is_choosy, &drawn, &mut random))
            });
            if let Some(question) = question {
                let earlier = |other: &Question| other.stop.position <= question.stop.position;
                drawn.insert(drawn.partition_point(earlier), question);
                turns.push(concept);
            }
        }
        drawn
    }

    /// The first question of these concepts that is asked at `from` or soon after, in what has been
    /// scouted. Moves the position.
    pub fn question_from(&mut self, concepts: &[&Concept<L>], from: u32) -> Option<Question> {
        let mut first: Option<Question> = None;
        for concept in concepts {
            for cue in self.cues_of(concept) {
                let before = first.map_or(u32::MAX, |question| question.stop.position);
                first = self.next_of(concept, cue, [from, before]).or(first);
            }
        }
        first
    }

    fn next_of(
        &mut self,
        concept: &Concept<L>,
        cue: &Cue,
        [from, before]: [u32; 2],
    ) -> Option<Question> {
        self.go(from);
        let first = self.now().count(outcome_of::<L>(cue)) + 1;
        for nth in (first..=self.outcomes(cue)).take(AHEAD as usize) {
            let stop = self.nth_stop(cue, nth);
            if stop.position >= before {
                break;
            }
            let question = Question { concept: concept.id, stop };
            if stop.position >= from && self.is_plain(concept, question).is_some() {
                return Some(question);
            }
        }
        None
    }

    fn outcomes(&self, cue: &Cue) -> u32 {
        self.horizon().count(outcome_of::<L>(cue))
    }

    fn cues_of(&self, concept: &Concept<L>) -> Vec<&'static Cue> {
        match concept.asks {
            Asks::Structure { cues, .. } => cues.iter().collect(),
            Asks::Decision { topics, .. } => {
                let is_here = |cue: &&Cue| topics.contains(&cue.topic) && self.outcomes(cue) > 0;
                L::cues(self.now().strategy()).iter().filter(is_here).collect()
            }
        }
    }

    /// Nothing, if there is no question at that stop.
    fn is_plain(&mut self, concept: &Concept<L>, question: Question) -> Option<bool> {
        match concept.asks {
            Asks::Decision { is_plain, .. } => Some(is_plain(&self.situation(question.stop))),
            Asks::Structure { .. } => Some(self.pose(question)?.is_plain),
        }
    }

    fn pick(
        &mut self,
        concept: &Concept<L>,
        cue: &Cue,
        is_choosy: bool,
        drawn: &[Question],
        random: &mut Random,
    ) -> Option<Question> {
        let total = self.outcomes(cue);
        let mut early: Vec<u32> = (1..=total.min(EARLY)).collect();
        random.shuffle(&mut early);
        let far = if total > EARLY { ANYWHERE } else { 0 };
        let anywhere = (0..far).map(|_| 1 + random.below(total as usize) as u32);
        // A decision's explanation would answer another that is asked on the way to it.
        let clashes = |stop: Stop, other: &Question| {
            let are_decisions =
                concept.is_decision() && L::concept(other.concept).is_ok_and(Concept::is_decision);
            let overlap = stop.position < other.stop.reveal && other.stop.position < stop.reveal;
            stop.position == other.stop.position || are_decisions && overlap
        };
        anywhere.chain(early).find_map(|nth| {
            let stop = self.nth_stop(cue, nth);
            let question = Question { concept: concept.id, stop };
            let is_new = !drawn.iter().any(|other| clashes(stop, other));
            (is_new && !(self.is_plain(concept, question)? && is_choosy)).then_some(question)
        })
    }
}

fn outcome_of<L: Pool>(cue: &Cue) -> Kinds {
    Kinds::named::<L::Step>(cue.outcome)
}
