//! Photo.
mod group;
pub use group::{Condition, Group, JUDGE_CAST, MAX_CONDITIONS, MAX_PEOPLE, Operator};
