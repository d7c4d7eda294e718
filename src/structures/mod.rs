//! The data structures that lessons teach: written once, stepped and drawn everywhere.

mod heap;
mod union_find;

pub use heap::MinHeap;
pub use union_find::{Find, FindStep, InPlay, UnionFind};
