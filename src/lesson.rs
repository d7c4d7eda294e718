//! What every lesson provides.

use std::rc::Rc;

use dyn_clone::DynClone;
use serde::Serialize;

use crate::step::Step;
use crate::{Fault, Result};

/// What the judge expects back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Answer {
    /// A string, such as an order of letters.
    Text(String),
    /// A cost or a count; always below 2^53.
    Number(u64),
}

impl std::fmt::Display for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}

/// An algorithm part-way through a problem: a lazy iterator that is cheap to clone.
pub trait Strategy<S>: Iterator<Item = S> + DynClone {
    /// Work done so far, in the lesson's unit. Strategies race on this.
    fn work(&self) -> u64;

    /// The result so far; final once the iterator has ended.
    fn answer(&self) -> Answer;

    /// The nesting that the run is in, outermost first: a round, a phase or a search path.
    /// A run never returns to a scope that it has left.
    fn scope(&self) -> Vec<u32>;

    /// About how many heap bytes a clone keeps alive that no other clone shares.
    fn weight(&self) -> usize {
        0
    }
}

/// A strategy that can be chosen by name.
pub struct Entry<L: Lesson> {
    /// Its public name.
    pub id: &'static str,
    /// Sets it up, doing none of its work.
    pub start: fn(Rc<L::Problem>) -> Box<L::Strategy>,
}

/// A problem with its strategies and its tuned solver.
pub trait Lesson: Sized + 'static {
    /// The public name.
    const ID: &'static str;
    /// The right strategies, the plain one first.
    const STRATEGIES: &'static [Entry<Self>];
    /// Common wrong solutions, each a variation of the plain strategy.
    const MISTAKES: &'static [Entry<Self>];

    /// A validated input.
    type Problem: Clone + PartialEq + std::fmt::Debug;
    /// What the strategies yield.
    type Step: Step;
    /// Any of the strategies, as a trait object.
    type Strategy: Strategy<Self::Step> + ?Sized;

    /// The answer by the fastest route, with no tracing.
    fn solve(problem: &Self::Problem) -> Answer;

    /// Whether the judge could send this input.
    fn fits_judge(problem: &Self::Problem) -> bool;

    /// Starts the strategy or mistake called `id`.
    ///
    /// # Errors
    /// When the lesson has none of that name.
    fn start(problem: Rc<Self::Problem>, id: &str) -> Result<Box<Self::Strategy>> {
        let entries = Self::STRATEGIES.iter().chain(Self::MISTAKES);
        Ok((named(entries, |entry| entry.id, id)?.start)(problem))
    }
}

/// The choice called `id`, or an error that lists the names there are.
pub(crate) fn named<T>(
    choices: impl Iterator<Item = T> + Clone,
    name: fn(&T) -> &'static str,
    id: &str,
) -> Result<T> {
    choices.clone().find(|choice| name(choice) == id).ok_or_else(|| {
        let known = choices.map(|choice| name(&choice)).collect::<Vec<_>>().join(", ");
        Fault::UnknownName { found: id.to_owned(), known }.into()
    })
}
