//! Rectangles of cells.

use serde::Serialize;

use crate::{Fault, Result};

/// The most rows or columns that a grid may have.
pub const MAX_SIDE: usize = 1000;

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Point {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Point {
    /// One cell to the right, as an offset.
    pub const RIGHT: Self = Self { row: 0, col: 1 };
    /// One cell down.
    pub const DOWN: Self = Self { row: 1, col: 0 };
    /// One cell to the left.
    pub const LEFT: Self = Self { row: 0, col: -1 };
    /// One cell up.
    pub const UP: Self = Self { row: -1, col: 0 };
    /// The four side neighbours, clockwise from the right.
    pub const SIDES: [Self; 4] = [Self::RIGHT, Self::DOWN, Self::LEFT, Self::UP];

    /// The one-cell offset that leads towards `other`.
    #[must_use]
    pub fn towards(self, other: Self) -> Self {
        Self { row: (other.row - self.row).signum(), col: (other.col - self.col).signum() }
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { row: self.row + other.row, col: self.col + other.col }
    }
}

/// A non-empty rectangle, stored in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

/// Checks a grid's size before anything is allocated for it.
///
/// # Errors
/// When a side is 0 or longer than [`MAX_SIDE`].
pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows == 0 || cols == 0 {
        return Err(Fault::EmptyGrid.into());
    }
    if rows > MAX_SIDE || cols > MAX_SIDE {
        return Err(Fault::GridTooLarge { rows, cols, limit: MAX_SIDE }.into());
    }
    Ok(())
}

/// The width that all rows share.
///
/// # Errors
/// When the size is out of range, or on the first row that differs from the commonest width.
pub fn common_width(widths: &[usize]) -> Result<usize> {
    check_size(widths.len(), widths.iter().copied().max().unwrap_or(0))?;
    let mut rows_of_width = [0; MAX_SIDE + 1];
    for &width in widths.iter().filter(|&&width| width > 0) {
        rows_of_width[width] += 1;
    }
    let expected = widths.iter().rev().copied().max_by_key(|&width| rows_of_width[width]);
    let expected = expected.unwrap_or(0);
    match widths.iter().position(|&width| width != expected) {
        Some(row) => Err(Fault::UnevenRow { row: row + 1, found: widths[row], expected }.into()),
        None => Ok(expected),
    }
}

impl<T: Copy> Grid<T> {
    /// Wraps `cells`, `cols` to a row.
    ///
    /// # Errors
    /// When the size is out of range or the last row is short.
    pub fn new(cols: usize, cells: Vec<T>) -> Result<Self> {
        let rows = cells.len().div_ceil(cols.max(1));
        check_size(rows, cols)?;
        match cells.len() % cols {
            0 => Ok(Self { rows, cols, cells }),
            found => Err(Fault::UnevenRow { row: rows, found, expected: cols }.into()),
        }
    }

    /// How many rows there are.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns there are.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, top first.
    pub fn lines(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(self.cols)
    }

    /// The reading-order index of `at`, if it is inside.
    #[inline]
    pub fn index(&self, at: Point) -> Option<usize> {
        let (row, col) = (at.row as usize, at.col as usize);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// The place of a reading-order index.
    #[inline]
    pub fn point(&self, index: usize) -> Point {
        Point { row: (index / self.cols) as i32, col: (index % self.cols) as i32 }
    }

    /// The cell at `at`, if it is inside.
    #[inline]
    pub fn get(&self, at: Point) -> Option<T> {
        self.index(at).map(|index| self.cells[index])
    }
}
