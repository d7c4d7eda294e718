//! The right algorithms, and the steppers that they are made of.

pub(super) mod bounded;
pub(super) mod heap;
pub(super) mod indexed;
pub(super) mod rays;
pub(super) mod rescan;
pub(super) mod scan;
pub(super) mod search;
pub(super) mod turns;
