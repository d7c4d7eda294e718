//! The right algorithms, and the steppers that they are made of.

pub(super) mod borders;
pub(super) mod cells;
pub(super) mod flood;
pub(super) mod kruskal;
pub(super) mod prim;
