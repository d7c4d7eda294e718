//! The tuned solver's first round, which reads the grid itself, four cells at a time.

use wide::{CmpEq, CmpGt, i32x4};

use super::Land;

const LANES: usize = 4;
/// The cost of a border that is not there, or not needed.
pub(super) const CLOSED: i32 = i32::MAX - 3;

/// The cost of each cell's border to the right, and downwards. Costs lie two bits up, and the low
/// bits take a side's place in the reading order of the borders, which breaks ties.
pub(super) struct BorderCosts {
    right: Vec<i32>,
    down: Vec<i32>,
    cols: usize,
    cells: usize,
    /// Closed borders lie before and after the land, so that its rim needs no special case.
    margin: usize,
}

#[inline]
fn load(values: &[i32], at: usize) -> i32x4 {
    i32x4::new(*values[at..].first_chunk().expect("the margin is wide enough"))
}

#[inline]
fn store(values: &mut [i32], at: usize, lanes: i32x4) {
    *values[at..].first_chunk_mut().expect("the margin is wide enough") = lanes.to_array();
}

/// `i32x4::splat` stays a loop when the build optimises for size.
#[inline]
fn splat(value: i32) -> i32x4 {
    i32x4::new([value, value, value, value])
}

#[inline]
fn tagged(costs: i32x4, side: i32) -> i32x4 {
    costs | splat(side)
}

impl BorderCosts {
    #[inline(never)]
    pub fn new(land: &Land) -> Self {
        let (cols, cells) = (land.grid().cols(), land.grid().cells().len());
        let margin = cols + LANES;
        let mut levels = Vec::with_capacity(cells + margin);
        levels.extend_from_slice(land.grid().cells());
        levels.resize(cells + margin, 0);
        let height = splat(land.height().min(i32::MAX as u32) as i32);
        let [mut right, mut down] = [vec![0; cells + 2 * margin], vec![0; cells + 2 * margin]];
        for (costs, step) in [(&mut right, 1), (&mut down, cols)] {
            for cell in (0..cells.div_ceil(LANES)).map(|four| four * LANES) {
                let rise = (load(&levels, cell) - load(&levels, cell + step)).abs();
                store(costs, margin + cell, (rise & rise.cmp_gt(height)) << 2);
            }
            costs[..margin].fill(CLOSED);
            costs[margin + cells - step..].fill(CLOSED);
        }
        for row in 1..land.grid().rows() {
            right[margin + row * cols - 1] = CLOSED;
        }
        Self { right, down, cols, cells, margin }
    }

    #[inline]
    fn fours(&self) -> impl Iterator<Item = usize> + use<> {
        let margin = self.margin;
        (0..self.cells.div_ceil(LANES)).map(move |four| margin + four * LANES)
    }

    /// Each cell's cheapest border: its cost two bits up, then 0 to 3 for up, left, right or down.
    #[inline(never)]
    pub fn cheapest(&self) -> Vec<i32> {
        let (right, down) = (self.right.as_slice(), self.down.as_slice());
        let mut cheapest = vec![0; self.cells + LANES];
        for at in self.fours() {
            let before = load(down, at - self.cols).min(tagged(load(right, at - 1), 1));
            let after = tagged(load(right, at), 2).min(tagged(load(down, at), 3));
            store(&mut cheapest, at - self.margin, before.min(after));
        }
        cheapest.truncate(self.cells);
        cheapest
    }

    /// Closes the dearest side of each square of four cells: the other three lead round it.
    #[inline(never)]
    pub fn close_dearest(&mut self) {
        let (fours, cols) = (self.fours(), self.cols);
        // By the square's top left cell.
        let mut dearest = vec![0; self.right.len()];
        for at in fours {
            let first = load(&self.right, at).max(tagged(load(&self.down, at), 1));
            let second = tagged(load(&self.down, at + 1), 2);
            store(&mut dearest, at, first.max(second).max(tagged(load(&self.right, at + cols), 3)));
        }
        // A border is a square's top or left side, and the bottom or right side of one before it.
        for (is_down, back) in [(0, cols), (1, 1)] {
            let fours = self.fours();
            let costs = if is_down == 1 { &mut self.down } else { &mut self.right };
            for at in fours {
                let cost = load(costs, at);
                let is_dearest = tagged(cost, is_down).cmp_eq(load(&dearest, at))
                    | tagged(cost, 3 - is_down).cmp_eq(load(&dearest, at - back));
                store(costs, at, is_dearest.blend(splat(CLOSED), cost));
            }
        }
    }

    /// For each direction, how far apart a border's cells are, and each cell's cost that way.
    pub fn by_direction(&self) -> [(usize, &[i32]); 2] {
        [(1, &self.right[self.margin..]), (self.cols, &self.down[self.margin..])]
    }
}
