//! Seek and step-back for any strategy: checkpoints within a memory budget, then replay.

use std::rc::Rc;

use crate::engine::step::MAX_KINDS;
use crate::views::View;
use crate::{Fault, Kinds, Lesson, Result, Step, Strategy};

/// The most steps that a run is followed for.
pub const MAX_STEPS: u32 = 50_000_000;

const MEMORY_BUDGET: usize = 160 << 20;
const MAX_CHECKPOINTS: usize = 512;
const FIRST_STRIDE: u64 = 1024;

/// A run at one position.
pub struct Moment<L: Lesson> {
    strategy: Box<L::Strategy>,
    position: u32,
    step: Option<L::Step>,
    tally: [u32; MAX_KINDS],
}

impl<L: Lesson> Clone for Moment<L> {
    fn clone(&self) -> Self {
        Self { strategy: dyn_clone::clone_box(&*self.strategy), step: self.step.clone(), ..*self }
    }
}

impl<L: Lesson> Moment<L> {
    /// The algorithm's state.
    pub fn strategy(&self) -> &L::Strategy {
        &self.strategy
    }

    /// How many steps have been taken.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// The step that led here.
    pub fn step(&self) -> Option<&L::Step> {
        self.step.as_ref()
    }

    /// The structures that the algorithm holds.
    pub fn views(&self) -> Vec<View> {
        self.strategy.views(self.step())
    }

    /// How many steps of each kind have been taken, in the order of [`Step::KINDS`].
    pub fn tally(&self) -> &[u32] {
        &self.tally[..L::Step::KINDS.len()]
    }

    /// How many steps of these kinds have been taken.
    pub fn count(&self, kinds: Kinds) -> u32 {
        kinds.iter().map(|kind| self.tally[kind]).sum()
    }

    /// Stands in for running time: one step may hide much work, such as a long ray.
    #[inline]
    fn effort(&self) -> u64 {
        u64::from(self.position) + self.strategy.work() / 8
    }

    #[inline]
    fn advance(&mut self) -> bool {
        if self.position == MAX_STEPS {
            return false;
        }
        let Some(step) = self.strategy.next() else { return false };
        self.position += 1;
        self.tally[step.kind()] += 1;
        self.step = Some(step);
        true
    }
}

/// A run that can move to any position, forwards or backwards.
///
/// A scout runs ahead once and leaves checkpoints. When they outgrow the budget every other one is
/// dropped, so memory stays bounded and a seek replays about one stride.
pub struct Timeline<L: Lesson> {
    problem: Rc<L::Problem>,
    now: Moment<L>,
    scout: Moment<L>,
    scouted: bool,
    checkpoints: Vec<Moment<L>>,
    stride: u64,
    next_checkpoint: u64,
}

impl<L: Lesson> Timeline<L> {
    /// A run of the named strategy or mistake, at position 0.
    ///
    /// # Errors
    /// When the lesson has no strategy of that name.
    pub fn new(problem: impl Into<Rc<L::Problem>>, strategy: &str) -> Result<Self> {
        let problem = problem.into();
        let strategy = L::start(Rc::clone(&problem), strategy)?;
        let now = Moment { strategy, position: 0, step: None, tally: [0; MAX_KINDS] };
        Ok(Self {
            problem,
            scout: now.clone(),
            scouted: false,
            checkpoints: vec![now.clone()],
            stride: FIRST_STRIDE,
            next_checkpoint: FIRST_STRIDE,
            now,
        })
    }

    /// The input.
    pub fn problem(&self) -> &Rc<L::Problem> {
        &self.problem
    }

    /// The current position.
    pub fn now(&self) -> &Moment<L> {
        &self.now
    }

    /// The furthest position scouted so far.
    pub fn horizon(&self) -> &Moment<L> {
        &self.scout
    }

    /// Whether the horizon is the end of the run or the step limit.
    pub fn is_scouted(&self) -> bool {
        self.scouted
    }

    /// Scouts about `effort` steps further, so that callers can spread a long run over time.
    pub fn explore(&mut self, effort: u32) {
        let enough = self.scout.effort() + u64::from(effort);
        self.scout_until(enough, &|_| false);
    }

    /// How many steps the run has. Leaves the position alone.
    ///
    /// # Errors
    /// When there are more than [`MAX_STEPS`].
    pub fn length(&mut self) -> Result<u32> {
        self.scout_until(u64::MAX, &|_| false);
        match self.scout.strategy.answer() {
            Some(_) => Ok(self.scout.position),
            None => Err(Fault::RunTooLong { limit: MAX_STEPS }.into()),
        }
    }

    /// Moves to `position`, held to the run's length.
    ///
    /// # Errors
    /// When `position` and the run both pass [`MAX_STEPS`]; the position then stays.
    pub fn seek(&mut self, position: u32) -> Result<()> {
        if position > MAX_STEPS {
            self.length()?;
        }
        self.go(position);
        Ok(())
    }

    /// Moves to the `nth` step of these kinds, counted from 1; to the start for 0, and to the end
    /// if there are fewer.
    pub fn seek_nth(&mut self, kinds: Kinds, nth: u32) {
        self.seek_first(&|moment| moment.count(kinds) >= nth);
    }

    /// Moves to the last position that has taken at most `work`.
    pub fn seek_work(&mut self, work: u64) {
        self.seek_first(&|moment| moment.strategy.work() > work);
        if self.now.strategy.work() > work {
            self.go(self.now.position - 1);
        }
    }

    /// Moves past the current round, region or subtree, as far as has been scouted.
    pub fn skip_scope(&mut self) {
        let (from, scope) = (self.now.position, self.now.strategy.scope());
        let horizon = self.scout.position.max(from + 1);
        self.seek_first(&|moment| {
            moment.position >= horizon
                || moment.position > from
                    && (scope.is_empty() || !moment.strategy.scope().starts_with(&scope))
        });
    }

    /// Where steps of these kinds fall, to within one stride: for each stretch between
    /// checkpoints, its first and last position and how many such steps it holds.
    pub fn density(&self, kinds: Kinds) -> Vec<[u32; 3]> {
        let ends = self.checkpoints.iter().skip(1).chain([&self.scout]);
        let stretch = |(from, to): (&Moment<L>, &Moment<L>)| {
            [from.position, to.position, to.count(kinds) - from.count(kinds)]
        };
        self.checkpoints.iter().zip(ends).map(stretch).collect()
    }

    /// The moment at a position a little way on, leaving the current one alone.
    pub(crate) fn ahead(&self, position: u32) -> Moment<L> {
        let mut moment = self.now.clone();
        while moment.position < position && moment.advance() {}
        moment
    }

    pub(crate) fn go(&mut self, position: u32) {
        self.seek_first(&|moment| moment.position >= position);
    }

    /// Moves to the first position where `reached` holds; it must hold from there on.
    // One copy, rather than one for each kind of seek, keeps the wasm file small.
    #[inline(never)]
    fn seek_first(&mut self, reached: &dyn Fn(&Moment<L>) -> bool) {
        self.scout_until(u64::MAX, reached);
        if !reached(&self.scout) {
            if self.now.position != self.scout.position {
                self.now = self.scout.clone();
            }
            return;
        }
        let before = self.checkpoints.partition_point(|checkpoint| !reached(checkpoint));
        let nearest = &self.checkpoints[before.saturating_sub(1)];
        if reached(&self.now) || self.now.position < nearest.position {
            self.now = nearest.clone();
        }
        while !reached(&self.now) && self.now.advance() {}
    }

    #[inline(never)]
    fn scout_until(&mut self, most_effort: u64, reached: &dyn Fn(&Moment<L>) -> bool) {
        let mut effort = self.scout.effort();
        while !self.scouted && effort < most_effort && !reached(&self.scout) {
            self.scouted = !self.scout.advance();
            effort = self.scout.effort();
            if effort >= self.next_checkpoint {
                self.leave_checkpoint();
            }
        }
    }

    fn leave_checkpoint(&mut self) {
        // A heavy state is worth keeping only when replaying would cost more than copying it.
        let mut interval = self.stride.max(self.scout.strategy.weight() as u64 / 64);
        let weight: usize = self.checkpoints.iter().map(|kept| kept.strategy.weight()).sum();
        if weight > MEMORY_BUDGET || self.checkpoints.len() >= MAX_CHECKPOINTS {
            self.stride = 2 * self.scout.effort() / self.checkpoints.len() as u64;
            interval = interval.max(self.stride);
            let mut due = 0;
            let stride = self.stride;
            self.checkpoints.retain(|kept| {
                let keep = kept.effort() >= due;
                if keep {
                    due = kept.effort() + stride * 3 / 4;
                }
                keep
            });
        }
        self.checkpoints.push(self.scout.clone());
        self.next_checkpoint = self.scout.effort() + interval;
    }
}

/// Yields the steps from the current position on, with no scouting.
impl<L: Lesson> Iterator for Timeline<L> {
    type Item = L::Step;

    fn next(&mut self) -> Option<L::Step> {
        self.now.advance().then(|| self.now.step.clone()).flatten()
    }
}
