//! What lets a learner do the work: questions about a run, and solving by hand.

use std::rc::Rc;

use serde::Serialize;

use crate::random::Random;
use crate::{Kinds, Lesson, Timeline};

/// A kind of moment worth asking about.
pub struct Cue {
    /// Which question to put; the lesson gives it meaning.
    pub topic: u8,
    /// The kinds of step that give the answer.
    pub outcome: &'static [&'static str],
    /// The run stops at the last earlier step of these kinds; with none, just before the outcome.
    pub asked_at: &'static [&'static str],
}

impl Cue {
    /// Asks just before a step of these kinds.
    pub const fn before(outcome: &'static [&'static str]) -> Self {
        Self { topic: 0, outcome, asked_at: &[] }
    }
}

/// A lesson that can ask what happens next.
pub trait Quiz: Lesson {
    /// The moments to ask about.
    const CUES: &'static [Cue];

    /// What the learner needs in order to answer.
    type Question: Serialize;
    /// Why a guess is right or wrong.
    type Reason: Serialize;

    /// The moments to ask about in a run of `strategy`. Every cue takes part in the draw, so a new
    /// strategy brings its own here: one more in [`Quiz::CUES`] would change the others' rounds.
    fn cues(_strategy: &Self::Strategy) -> &'static [Cue] {
        Self::CUES
    }

    /// The question to put.
    fn ask(situation: &Situation<'_, Self>) -> Self::Question;

    /// Whether `guess` is right, and why. A guess picks something by number;
    /// `None` says that there is nothing to pick.
    fn grade(situation: &Situation<'_, Self>, guess: Option<u32>) -> (bool, Self::Reason);
}

/// A run stopped at a question.
pub struct Situation<'a, L: Lesson> {
    /// The input.
    pub problem: &'a Rc<L::Problem>,
    /// The algorithm's state.
    pub state: &'a L::Strategy,
    /// The cue's topic.
    pub topic: u8,
    /// The step that gives the answer.
    pub outcome: Option<L::Step>,
}

/// Where a run stops to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stop {
    /// The position on show while asking.
    pub position: u32,
    /// The position that gives the answer.
    pub reveal: u32,
    /// The cue's topic.
    pub topic: u8,
}

impl<L: Quiz> Timeline<L> {
    /// Up to `wanted` questions, spread over what has been scouted. Moves the position.
    pub fn plan_quiz(&mut self, wanted: u32, seed: u32) -> Vec<Stop> {
        let mut cues: Vec<&Cue> = L::cues(self.now().strategy()).iter().collect();
        let names: Vec<&str> = cues.iter().flat_map(|cue| cue.outcome).copied().collect();
        let decisions = Kinds::named::<L::Step>(&names);
        let total = u64::from(self.horizon().count(decisions));
        let slots = total.min(wanted.into());
        let mut random = Random::new(seed);
        let mut stops: Vec<Stop> = Vec::new();
        let mut from = 0;
        for slot in 1..=slots {
            self.seek_nth(decisions, (total * slot / slots) as u32);
            let to = self.now().position();
            // Drawing the cue first keeps rare outcomes as likely as common ones.
            random.shuffle(&mut cues);
            let answered = stops.last().map_or(0, |stop| stop.reveal);
            let fitting = cues.iter().find_map(|cue| {
                self.stop_within(cue, [from, to], &mut random).filter(|s| s.position >= answered)
            });
            stops.extend(fitting);
            from = to;
        }
        stops
    }

    fn stop_within(&mut self, cue: &Cue, range: [u32; 2], random: &mut Random) -> Option<Stop> {
        let outcome = Kinds::named::<L::Step>(cue.outcome);
        let [before, after] = range.map(|position| {
            self.go(position);
            self.now().count(outcome)
        });
        if before == after {
            return None;
        }
        Some(self.nth_stop(cue, before + 1 + random.below((after - before) as usize) as u32))
    }

    /// The stop for the cue's `nth` outcome, counted from 1.
    pub(crate) fn nth_stop(&mut self, cue: &Cue, nth: u32) -> Stop {
        self.seek_nth(Kinds::named::<L::Step>(cue.outcome), nth);
        let reveal = self.now().position();
        self.go(reveal - 1);
        if !cue.asked_at.is_empty() {
            let asked_at = Kinds::named::<L::Step>(cue.asked_at);
            self.seek_nth(asked_at, self.now().count(asked_at));
        }
        Stop { position: self.now().position(), reveal, topic: cue.topic }
    }

    /// Moves to `stop`, ready for [`Quiz::ask`] or [`Quiz::grade`].
    pub fn situation(&mut self, stop: Stop) -> Situation<'_, L> {
        self.go(stop.reveal);
        let outcome = self.now().step().cloned();
        self.go(stop.position);
        let (problem, state) = (self.problem(), self.now().strategy());
        Situation { problem, state, topic: stop.topic, outcome }
    }
}

/// A problem being solved by hand. A game is a function of its moves, so undo is dropping one.
pub trait Game<P> {
    /// What the learner sees.
    type View: Serialize;

    /// The game after `moves`. An illegal move changes nothing; the view says why if it is last.
    fn new(problem: Rc<P>, moves: &[u32]) -> Self;

    /// The position, with its hint and how it stands.
    fn view(&self) -> Self::View;
}
