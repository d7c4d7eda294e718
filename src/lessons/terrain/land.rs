//! A validated terrain.

use super::Window;
use crate::grid::{Grid, common_width};
use crate::{Fault, Result};

/// How far from 0 a cell may be.
pub const MAX_LAND: i32 = 1_000_000;

/// The judge's `land` and `height`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    grid: Grid<i32>,
    height: u32,
    span: (i32, i32),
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
        let (low, high) = (grid.cells().iter())
            .fold((i32::MAX, i32::MIN), |(low, high), &cell| (low.min(cell), high.max(cell)));
        let stray = [low, high].into_iter().find(|cell| !(-MAX_LAND..=MAX_LAND).contains(cell));
        match stray.and_then(|stray| grid.cells().iter().position(|&cell| cell == stray)) {
            Some(index) => {
                let (row, column) = (index / grid.cols() + 1, index % grid.cols() + 1);
                Err(Fault::BadLand { found: grid.cells()[index].to_string(), row, column }.into())
            }
            None => Ok(Self { grid, height, span: (low, high) }),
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

    /// The least difference that needs a ladder.
    pub(super) fn too_steep(&self) -> u64 {
        u64::from(self.height) + 1
    }

    /// The lowest and the highest cell.
    pub fn span(&self) -> (i32, i32) {
        self.span
    }

    /// The border with this id, if it lies between two cells.
    #[inline]
    pub fn border(&self, id: u32) -> Option<Border> {
        let (cell, cols) = (id as usize / 2, self.grid.cols());
        let other = if id & 1 == 0 { cell + 1 } else { cell + cols };
        let (here, there) = (self.grid.cells().get(cell)?, self.grid.cells().get(other)?);
        (id & 1 == 1 || other % cols != 0).then(|| Border::new(here.abs_diff(*there), id))
    }

    /// The border with its cost in place of its rise: 0 if it needs no ladder.
    #[inline]
    pub(super) fn priced(&self, border: Border) -> Border {
        if border.rise() > self.height { border } else { Border::new(0, border.id()) }
    }

    /// Every border, in reading order.
    pub fn borders(&self) -> impl Iterator<Item = Border> {
        (0..2 * self.grid.cells().len() as u32).filter_map(|id| self.border(id))
    }

    /// The borders to the right of and below each cell of `window`, in reading order.
    pub fn borders_in(&self, window: Window) -> impl Iterator<Item = Border> {
        let Window { row, col, rows, cols, .. } = window.within(&self.grid);
        let firsts = (row..row + rows).map(move |row| (row * self.grid.cols() + col) as u32);
        let ids = firsts.flat_map(move |first| 2 * first..2 * (first + cols as u32));
        ids.filter_map(|id| self.border(id))
    }

    /// The cells on either side of `border`, in reading order.
    #[inline]
    pub fn sides(&self, border: Border) -> [usize; 2] {
        let cell = border.id() as usize / 2;
        [cell, cell + if border.id() & 1 == 0 { 1 } else { self.grid.cols() }]
    }
}

/// The side that two cells share. Borders order by their rise, then by place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Border(u64);

impl Border {
    #[inline]
    pub(super) fn new(rise: u32, id: u32) -> Self {
        Self(u64::from(rise) << 32 | u64::from(id))
    }

    /// Sorts borders that come in reading order. A radix sort by rise keeps that order among equal
    /// rises, and is quick enough to be one step of a run.
    pub(super) fn sorted(mut borders: Vec<Self>) -> Vec<Self> {
        const DIGIT_BITS: u32 = 11;
        const { assert!(2 * MAX_LAND < 1 << (2 * DIGIT_BITS)) };
        let mut dealt = borders.clone();
        for shift in [0, DIGIT_BITS] {
            let digit = |border: &Self| (border.rise() >> shift) as usize % (1 << DIGIT_BITS);
            let mut places = [0; 1 << DIGIT_BITS];
            for border in &borders {
                places[digit(border)] += 1;
            }
            let mut next = 0;
            for place in &mut places {
                next += std::mem::replace(place, next);
            }
            for border in &borders {
                dealt[places[digit(border)]] = *border;
                places[digit(border)] += 1;
            }
            std::mem::swap(&mut borders, &mut dealt);
        }
        borders
    }

    /// The difference in height across it.
    #[inline]
    pub fn rise(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// Twice the first cell's index, plus 1 if the second cell is below it.
    #[inline]
    pub fn id(self) -> u32 {
        self.0 as u32
    }
}
