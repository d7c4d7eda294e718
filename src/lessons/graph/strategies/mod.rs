//! One algorithm a file.

pub mod kruskal;
pub mod prim;
