//! What every lesson provides.

use std::ops::Range;
use std::rc::Rc;

use dyn_clone::DynClone;
use serde::Serialize;

use crate::engine::step::Step;
use crate::random::Random;
use crate::views::{Item, View};
use crate::{Fault, MAX_STEPS, Result};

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

    /// The result, once the last step has been yielded.
    fn answer(&self) -> Option<Answer>;

    /// The nesting that the run is in, outermost first: a round, a phase or a search path.
    /// A run never returns to a scope that it has left.
    fn scope(&self) -> Vec<u32>;

    /// About how many heap bytes a clone keeps alive that no other clone shares.
    fn weight(&self) -> usize {
        0
    }

    /// The structures that it holds, given the step that it yielded last.
    fn views(&self, _last: Option<&S>) -> Vec<View> {
        Vec::new()
    }

    /// A range of the entries of a view that is too long to carry them.
    fn items(&self, _view: &str, _range: Range<usize>) -> Vec<Item> {
        Vec::new()
    }
}

/// A strategy that can be chosen by name.
pub struct Entry<L: Lesson> {
    /// Its public name.
    pub id: &'static str,
    /// Sets it up, doing none of its work.
    pub start: fn(Rc<L::Problem>) -> Box<L::Strategy>,
}

/// A seeded source of inputs. Links store its name, a size and a seed, so what it makes must never
/// change: a better generator takes a new name.
pub struct Generator<P> {
    /// Its public name.
    pub id: &'static str,
    /// Makes an input of a size within [`Lesson::SIZES`].
    pub make: fn(usize, &mut Random) -> Result<P>,
}

/// A problem with its strategies and its tuned solver.
pub trait Lesson: Sized + 'static {
    /// The public name.
    const ID: &'static str;
    /// The right strategies, the plain one first.
    const STRATEGIES: &'static [Entry<Self>];
    /// Common wrong solutions, each a variation of a right strategy.
    const MISTAKES: &'static [Entry<Self>] = &[];
    /// Each mistake that varies another strategy than the plain one, with that strategy.
    const ORIGINALS: &'static [(&'static str, &'static str)] = &[];
    /// The id of every view that its strategies hold.
    const VIEWS: &'static [&'static str] = &[];
    /// The sources of inputs, the most typical first.
    const GENERATORS: &'static [Generator<Self::Problem>];
    /// The smallest and largest size that they make.
    const SIZES: [usize; 2];

    /// A validated input.
    type Problem: Clone + PartialEq + std::fmt::Debug;
    /// What the strategies yield.
    type Step: Step;
    /// Any of the strategies, as a trait object.
    type Strategy: Strategy<Self::Step> + ?Sized;

    /// The answer by the fastest route, with no tracing.
    fn solve(problem: &Self::Problem) -> Answer;

    /// Whether the judge, if there is one, could send this input.
    fn fits_judge(_problem: &Self::Problem) -> bool {
        true
    }

    /// What `step` decides, if it is a decision that a mistake could get wrong. Two runs agree for
    /// as long as these values do.
    fn verdict(_step: &Self::Step) -> Option<u32> {
        None
    }

    /// The input that the generator called `id` makes.
    ///
    /// # Errors
    /// When there is no such generator, or `size` is out of range.
    fn generate(id: &str, size: usize, seed: u32) -> Result<Self::Problem> {
        let generator = named(Self::GENERATORS.iter(), |generator| generator.id, id)?;
        let [least, most] = Self::SIZES;
        if !(least..=most).contains(&size) {
            return Err(Fault::BadSize { least, most }.into());
        }
        (generator.make)(size, &mut Random::new(seed))
    }

    /// The right strategy that `mistake` is a variation of.
    fn original(mistake: &str) -> &'static str {
        let listed = Self::ORIGINALS.iter().find(|(id, _)| *id == mistake);
        listed.map_or(Self::STRATEGIES[0].id, |(_, original)| original)
    }

    /// The positions of the first decision where its [original](Lesson::original) and `mistake` part.
    ///
    /// # Errors
    /// When the lesson has no such mistake.
    fn parting(problem: Rc<Self::Problem>, mistake: &str) -> Result<Option<[u32; 2]>> {
        let decisions = |id| {
            let steps = (1..=MAX_STEPS).zip(Self::start(Rc::clone(&problem), id)?);
            Result::Ok(steps.filter_map(|(position, step)| Some((position, Self::verdict(&step)?))))
        };
        let mut both = decisions(Self::original(mistake))?.zip(decisions(mistake)?);
        Ok(both.find(|(right, wrong)| right.1 != wrong.1).map(|(right, wrong)| [right.0, wrong.0]))
    }

    /// The answer that the strategy or mistake called `id` ends on.
    ///
    /// # Errors
    /// When the lesson has none of that name, or its run is too long to follow.
    fn answer_of(problem: Rc<Self::Problem>, id: &str) -> Result<Answer> {
        let mut strategy = Self::start(problem, id)?;
        strategy.by_ref().take(MAX_STEPS as usize).for_each(drop);
        strategy.answer().ok_or(Fault::RunTooLong { limit: MAX_STEPS }.into())
    }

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
