//! A validated terrain.

use crate::grid::{Grid, common_width};
use crate::{Fault, Result};

/// How far from 0 a cell may be.
pub const MAX_LAND: i32 = 1_000_000;

/// The judge's `land` and `height`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    grid: Grid<i32>,
    height: u32,
}

impl Land {
    /// Checks the judge's parameters.
    ///
    /// # Errors
    /// When rows are uneven or too many, or a cell is out of range.
    pub fn new(rows: &[impl AsRef<[i32]>], height: u32) -> Result<Self> {
        let rows = || rows.iter().map(AsRef::as_ref);
        let cols = common_width(&rows().map(<[i32]>::len).collect::<Vec<_>>())?;
        Self::from_grid(Grid::new(cols, rows().flatten().copied().collect())?, height)
    }

    /// Checks a grid of cells.
    ///
    /// # Errors
    /// When a cell is out of range.
    pub fn from_grid(grid: Grid<i32>, height: u32) -> Result<Self> {
        match grid.cells().iter().position(|cell| !(-MAX_LAND..=MAX_LAND).contains(cell)) {
            Some(index) => {
                let (row, column) = (index / grid.cols() + 1, index % grid.cols() + 1);
                Err(Fault::BadLand { found: grid.cells()[index].to_string(), row, column }.into())
            }
            None => Ok(Self { grid, height }),
        }
    }

    /// The cells.
    #[inline]
    pub fn grid(&self) -> &Grid<i32> {
        &self.grid
    }

    /// The largest difference that needs no ladder.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }
}
