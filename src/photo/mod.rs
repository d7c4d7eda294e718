//! Counting the line-ups that meet every condition.
//!
//! Backtracking meets each line-up exactly once. The strategies differ in how early they can tell
//! what a partial line-up is worth.

mod check;
mod enumerate;
mod generate;
mod group;
mod line;
mod memo;
mod play;
mod prune;
mod quiz;
mod read;
mod search;
mod seats;
mod solve;
mod steps;

pub use enumerate::Enumerate;
pub use group::{Condition, Group, JUDGE_CAST, MAX_CONDITIONS, MAX_PEOPLE, Operator, check_count};
pub use memo::Memo;
pub use play::{PhotoGame, PhotoPlay};
pub use prune::Prune;
pub use quiz::{Finding, PhotoQuestion, PhotoReason};
pub use solve::{conflict, count_with_progress};
pub use steps::{Branch, Found, Gap, Outcome, PhotoSnapshot, PhotoStep, Remembered};

use std::ops::Range;

use crate::{Answer, Entry, Generator, Lesson, Strategy};

/// The photo lesson.
pub struct Photo;

/// A photo strategy whose state can be shown.
pub trait PhotoStrategy: Strategy<PhotoStep> {
    /// The state on show.
    fn snapshot(&self) -> PhotoSnapshot;

    /// Part of the list of valid line-ups met so far.
    fn gallery(&self, range: Range<usize>) -> Vec<Found>;
}

impl Lesson for Photo {
    const ID: &'static str = "photo";
    const STRATEGIES: &'static [Entry<Self>] = &[
        Entry { id: "enumerate", start: |group| Box::new(Enumerate::new(group)) },
        Entry { id: "prune", start: |group| Box::new(Prune::new(group)) },
        Entry { id: "memo", start: |group| Box::new(Memo::new(group)) },
    ];
    const MISTAKES: &'static [Entry<Self>] = &[
        Entry { id: "gap-as-distance", start: |group| Box::new(enumerate::gap_as_distance(group)) },
        Entry {
            id: "equals-means-adjacent",
            start: |group| Box::new(enumerate::equals_means_adjacent(group)),
        },
    ];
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
            && (1..=100).contains(&group.conditions().len())
            && group.conditions().iter().all(|condition| condition.gap <= 6)
    }
}

/// How many ways there are to order `people`.
fn factorial(people: usize) -> u64 {
    (1..=people as u64).product()
}
