//! Joining terrain regions with the cheapest ladders: a minimum spanning tree.
//!
//! The cheapest ladder out of any group of cells is always safe to take. Kruskal's and Prim's
//! algorithms differ only in which group they ask about.

mod atlas;
mod border_costs;
mod cell_graph;
mod check;
mod edge_list;
mod generate;
mod graph_text;
mod land;
mod mistakes;
mod play;
mod pool;
mod quiz;
mod read;
mod region_graph;
mod region_map;
mod relief;
#[cfg(feature = "wasm")]
mod roads;
mod shade;
mod snapshot;
mod solve;
mod steps;
mod strategies;
mod views;
#[cfg(feature = "wasm")]
mod wasm;

pub use land::{Border, Land, MAX_LAND};
pub use play::{TerrainGame, TerrainPlay};
pub use quiz::{TerrainQuestion, TerrainReason};
pub use relief::{Patch, Progress, Window};
pub use steps::{Edge, Fate, Listed, Node, TerrainSnapshot, TerrainStep};
pub use strategies::cells::Cells;
pub use strategies::kruskal::Kruskal;
pub use strategies::prim::Prim;

use crate::{Answer, Entry, Generator, Lesson, Strategy};

/// The region of a cell that has none yet.
const UNSEEN: u32 = u32::MAX;

/// The terrain lesson.
pub struct Terrain;

/// The cells of a run or a game. Cells are reading-order indexes.
pub trait Survey {
    /// The input.
    fn land(&self) -> &Land;

    /// The cell's region, if it has one yet.
    fn region(&self, cell: usize) -> Option<u32>;

    /// How many regions there are so far.
    fn region_count(&self) -> u32;

    /// The group of joined regions that `region` is in.
    fn group(&self, region: u32) -> u32;

    /// Writes the region of every `stride`-th cell from `first` on, or `u32::MAX` for none.
    /// This and the next spare a picture a dynamic call for each cell.
    fn sample_regions(&self, first: usize, stride: usize, regions: &mut [u32]) {
        for (nth, region) in regions.iter_mut().enumerate() {
            *region = self.region(first + nth * stride).unwrap_or(UNSEEN);
        }
    }

    /// Replaces each region by its group, and leaves `u32::MAX` alone.
    fn replace_by_groups(&self, regions: &mut [u32]) {
        for region in regions {
            if *region != UNSEEN {
                *region = self.group(*region);
            }
        }
    }

    /// The ladders placed so far.
    fn ladders(&self) -> std::cell::Ref<'_, [Border]>;

    /// Calls `visit` for each cell that waits in the queue or on the frontier.
    fn each_waiting(&self, visit: &mut dyn FnMut(usize));

    /// What else a picture shows of a run. A game has none of it.
    fn progress(&self) -> Progress<'_> {
        Progress::default()
    }
}

/// A terrain strategy whose state can be shown.
pub trait TerrainStrategy: Strategy<TerrainStep> + Survey {
    /// The state on show, apart from the cells.
    fn snapshot(&self) -> TerrainSnapshot;
}

impl Lesson for Terrain {
    const ID: &'static str = "terrain";
    const STRATEGIES: &'static [Entry<Self>] = &[
        Entry { id: "kruskal", start: |land| Box::new(Kruskal::new(land)) },
        Entry { id: "prim", start: |land| Box::new(Prim::new(land)) },
        Entry { id: "cells", start: |land| Box::new(Cells::new(land)) },
    ];
    const MISTAKES: &'static [Entry<Self>] = &[
        Entry {
            id: "both-touched",
            start: |land| Box::new(mistakes::BothTouched(Kruskal::new(land))),
        },
        Entry { id: "strict-height", start: |land| Box::new(mistakes::strict_height(land)) },
    ];
    const VIEWS: &'static [&'static str] = views::IDS;
    const GENERATORS: &'static [Generator<Land>] = &[
        Generator { id: "hills", make: generate::hills },
        Generator { id: "terraces", make: generate::terraces },
        Generator { id: "noise", make: generate::noise },
    ];
    const SIZES: [usize; 2] = [2, 1000];

    type Problem = Land;
    type Step = TerrainStep;
    type Strategy = dyn TerrainStrategy;

    fn solve(land: &Land) -> Answer {
        Answer::Number(solve::solve(land))
    }

    fn verdict(step: &TerrainStep) -> Option<u32> {
        use TerrainStep::{Joined, LadderAccepted, LadderRejected, LadderSkipped, TooSteep};
        match step {
            Joined { .. } | LadderAccepted { .. } => Some(1),
            TooSteep { .. } | LadderRejected { .. } | LadderSkipped { .. } => Some(0),
            _ => None,
        }
    }

    fn fits_judge(land: &Land) -> bool {
        let grid = land.grid();
        grid.rows() == grid.cols()
            && (4..=300).contains(&grid.rows())
            && (1..=10_000).contains(&land.height())
            && grid.cells().iter().all(|cell| (1..=10_000).contains(cell))
    }
}
