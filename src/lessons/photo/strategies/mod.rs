//! The right algorithms: one search, with three pruners.

pub(super) mod enumerate;
pub(super) mod memo;
pub(super) mod prune;
pub(super) mod search;
