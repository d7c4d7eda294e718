//! Counting the line-ups that meet every condition.
//!
//! Backtracking meets each line-up exactly once. The strategies differ in how early they can tell
//! what a partial line-up is worth. [`Successor`] meets them all with no recursion.

mod check;
mod generate;
mod group;
mod line;
mod mistakes;
mod play;
mod pool;
mod prefix;
mod quiz;
mod read;
mod record;
mod recorded;
mod seats;
mod solve;
mod steps;
mod strategies;
mod tier;
mod tree;
mod views;
mod walked;
#[cfg(feature = "wasm")]
mod wasm;
mod witness;

pub use group::{Condition, Group, JUDGE_CAST, MAX_CONDITIONS, MAX_PEOPLE, Operator, check_count};
pub use play::{PhotoGame, PhotoPlay};
pub use prefix::{Ban, Prefix};
pub use quiz::{Finding, PhotoQuestion, PhotoReason};
pub use solve::{conflict, count_with_progress};
/// Another name for [`Measurement`].
pub use steps::Measurement as Gap;
pub use steps::{Branch, Found, Measurement, Outcome, PhotoSnapshot, PhotoStep, Remembered};
pub use strategies::enumerate::Enumerate;
pub use strategies::memo::Memo;
pub use strategies::prune::Prune;
pub use strategies::successor::Succession;
pub use tier::NodeFate;
pub use tree::Columns;
pub use walked::Successor;

use std::ops::Range;

use crate::{Answer, Entry, Generator, Lesson, Strategy};

/// The most conditions that the judge sends, and the largest number in one.
const JUDGE_CONDITIONS: usize = 100;
const JUDGE_GAP: usize = 6;

/// The photo lesson.
pub struct Photo;

/// A photo strategy whose state can be shown.
pub trait PhotoStrategy: Strategy<PhotoStep> {
    /// The state on show.
    fn snapshot(&self) -> PhotoSnapshot;

    /// Part of the list of valid line-ups met so far.
    fn gallery(&self, range: Range<usize>) -> Vec<Found>;

    /// The search tree in summary. For each column, each row and each of [`NodeFate::ALL`], in that
    /// order: the share of the column's width that finished nodes of that fate cover.
    fn shares(&self, _columns: Columns) -> Vec<f32> {
        Vec::new()
    }

    /// What is known of the partial line-up of these `people`, if they make one.
    fn prefix(&self, _people: &str) -> Option<Prefix> {
        None
    }

    /// The seats that the conditions close to those who wait, once these `people` stand.
    fn bans(&self, _people: &str) -> Vec<Ban> {
        Vec::new()
    }

    /// The partial line-up that was last counted from the memo.
    fn last_recalled(&self) -> Option<String> {
        None
    }

    /// If it makes each line-up from the one before: who would swap in the line as it stands.
    fn succession(&self) -> Option<Succession> {
        None
    }
}

impl Lesson for Photo {
    const ID: &'static str = "photo";
    const STRATEGIES: &'static [Entry<Self>] = &[
        Entry { id: "enumerate", start: |group| Box::new(Enumerate::new(group)) },
        Entry { id: "prune", start: |group| Box::new(Prune::new(group)) },
        Entry { id: "memo", start: |group| Box::new(Memo::new(group)) },
        Entry { id: "successor", start: |group| Box::new(Successor::new(group)) },
    ];
    const MISTAKES: &'static [Entry<Self>] = &[
        Entry { id: "gap-as-distance", start: |group| Box::new(mistakes::gap_as_distance(group)) },
        Entry {
            id: "equals-means-adjacent",
            start: |group| Box::new(mistakes::equals_means_adjacent(group)),
        },
    ];
    const VIEWS: &'static [&'static str] = views::IDS;
    const GENERATORS: &'static [Generator<Group>] = &[
        Generator { id: "loose", make: generate::loose },
        Generator { id: "tight", make: generate::tight },
    ];
    const SIZES: [usize; 2] = [3, MAX_PEOPLE];

    type Problem = Group;
    type Step = PhotoStep;
    type Strategy = dyn PhotoStrategy;

    fn solve(group: &Group) -> Answer {
        Answer::Number(count_with_progress(group, &mut |_| {}))
    }

    fn verdict(step: &PhotoStep) -> Option<u32> {
        match step {
            PhotoStep::Counted { .. } => Some(1),
            PhotoStep::Rejected { .. } => Some(0),
            _ => None,
        }
    }

    fn fits_judge(group: &Group) -> bool {
        group.size() == JUDGE_CAST.len()
            && group.people().chars().all(|person| JUDGE_CAST.contains(person))
            && (1..=JUDGE_CONDITIONS).contains(&group.conditions().len())
            && group.conditions().iter().all(|condition| usize::from(condition.gap) <= JUDGE_GAP)
    }
}

/// How many ways there are to order `people`.
fn factorial(people: usize) -> u64 {
    (1..=people as u64).product()
}
