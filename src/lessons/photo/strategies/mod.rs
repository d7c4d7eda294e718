//! The right algorithms: one search, with three pruners, and a walk that needs no search.

pub(super) mod enumerate;
pub(super) mod memo;
pub(super) mod prune;
pub(super) mod search;
pub(super) mod successor;
