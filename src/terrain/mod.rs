//! Terrain.
mod land;
pub use land::{Land, MAX_LAND};
