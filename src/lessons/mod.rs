//! The lessons. Shared code knows them by this list alone.

pub mod graph;
pub(crate) mod numbered;
pub mod photo;
pub mod terrain;
pub mod tiles;

/// Calls the macro `then` with the lessons, in the order that they are offered.
#[cfg(feature = "wasm")]
macro_rules! with_list {
    ($then:ident!($($request:tt)*)) => {
        $then!(@[
            $crate::lessons::tiles::Tiles,
            $crate::lessons::terrain::Terrain,
            $crate::lessons::photo::Photo,
            $crate::lessons::graph::Graph
        ] $($request)*)
    };
}
#[cfg(feature = "wasm")]
pub(crate) use with_list;
