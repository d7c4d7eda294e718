//! Samples the part of a run that is in view, and paints its regions on the land.

use super::shade::{Colour, Pixel, Shader};
use super::{Survey, UNSEEN};
use crate::grid::Grid;

/// Tints for groups. Outlines and numbers carry the same information.
const TINTS: [Colour; 7] = [
    Colour::new(86, 180, 233),
    Colour::new(240, 228, 66),
    Colour::new(204, 121, 167),
    Colour::new(0, 178, 135),
    Colour::new(150, 135, 240),
    Colour::new(175, 215, 235),
    Colour::new(235, 175, 175),
];
const OUTLINE: Colour = Colour::new(38, 46, 56);
const WAITING: Colour = Colour::new(255, 138, 30);
const LADDER: Colour = Colour::new(92, 40, 12);

/// A rectangle of cells, taking every `stride`-th row and column.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the type's comment covers its fields")]
pub struct Window {
    pub row: usize,
    pub col: usize,
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
}

impl Window {
    /// The part of it that lies on the land.
    pub(super) fn within(self, grid: &Grid<i32>) -> Self {
        Self {
            rows: self.rows.min(grid.rows().saturating_sub(self.row)),
            cols: self.cols.min(grid.cols().saturating_sub(self.col)),
            stride: self.stride.max(1),
            ..self
        }
    }

    /// The row and column of the first sample in line `y`.
    fn sample(self, y: usize) -> (usize, usize) {
        (self.row + y * self.stride, self.col)
    }
}

/// The sampled cells of a window, in reading order.
pub struct Patch {
    /// Samples across.
    pub width: usize,
    /// Each sample's region, or `u32::MAX`.
    pub regions: Vec<u32>,
    /// Each sample's flags: 1 a ladder to the right, 2 a ladder down, 4 waiting.
    pub flags: Vec<u8>,
    window: Window,
}

impl Patch {
    /// Samples `window`, held to the land.
    pub fn new(state: &dyn Survey, window: Window) -> Self {
        let grid = state.land().grid();
        let window = window.within(grid);
        let mut all_flags = vec![0; grid.cells().len()];
        for ladder in state.ladders().iter() {
            all_flags[ladder.id() as usize / 2] |= 1 << (ladder.id() & 1);
        }
        state.each_waiting(&mut |cell| all_flags[cell] |= 4);
        let [height, width] = [window.rows, window.cols].map(|side| side.div_ceil(window.stride));
        let (mut regions, mut flags) = (vec![0; height * width], vec![0; height * width]);
        for y in 0..height {
            let (row, col) = window.sample(y);
            let (first, samples) = (row * grid.cols() + col, y * width..(y + 1) * width);
            state.sample_regions(first, window.stride, &mut regions[samples.clone()]);
            for (x, flag) in flags[samples].iter_mut().enumerate() {
                *flag = all_flags[first + x * window.stride];
            }
        }
        Self { width, regions, flags, window }
    }

    /// RGBA pixels, `zoom` to a sample's side. `by_group` tints joined regions alike; `marks`
    /// draws outlines and ladders, which a close view draws as shapes instead.
    pub fn paint(&self, state: &dyn Survey, zoom: usize, by_group: bool, marks: bool) -> Vec<u8> {
        let (land, width) = (state.land(), self.width.max(1));
        let mut tints = self.regions.clone();
        if by_group {
            state.replace_by_groups(&mut tints);
        }
        let shader = Shader::new(land);
        // Where nearly every cell is a region, outlines, ladders and tints would bury the land.
        let crowded = zoom < 4 && state.region_count() as usize * 8 > land.grid().cells().len();
        let tint_share = if marks && crowded { 44 } else { 88 };
        let marks = marks && !crowded;
        let mut colours = vec![OUTLINE; width];
        let mut pixels = vec![[0; 4]; tints.len() * zoom * zoom];
        // A row at a time, so that each pass finds the last one's colours in the cache.
        for (y, band) in pixels.chunks_mut(width * zoom * zoom).enumerate() {
            shader.shade(self.window.sample(y), self.window.stride, &mut colours);
            let shares = [tint_share, if marks { 230 } else { 150 }];
            wash(&mut colours, &tints[y * width..], &self.flags[y * width..], shares);
            enlarge(&colours, zoom, band);
            if marks {
                self.outline(y * width, &tints, &colours, zoom, band);
            }
        }
        pixels.into_flattened()
    }

    /// Draws the right and bottom borders of the row of samples that starts at `first`.
    #[inline(never)]
    fn outline(
        &self,
        first: usize,
        tints: &[u32],
        row: &[Colour],
        zoom: usize,
        band: &mut [Pixel],
    ) {
        let line = self.width * zoom;
        for (x, colour) in row.iter().enumerate() {
            let at = first + x;
            let differs = |other| self.regions.get(other).is_some_and(|&it| it != self.regions[at]);
            let mut draw = |other: usize, ladder: u8, start: usize, step: usize| {
                let strength = if tints[at] == tints[other] { 50 } else { 140 };
                let has_ladder = self.flags[at] & ladder != 0;
                let ink = if has_ladder { LADDER } else { colour.mix(OUTLINE, strength) };
                for along in 0..zoom {
                    band[x * zoom + start + along * step] = ink.rgba();
                }
            };
            if differs(at + self.width) {
                draw(at + self.width, 2, (zoom - 1) * line, 1);
            }
            if x + 1 < self.width && differs(at + 1) {
                draw(at + 1, 1, zoom - 1, line);
            }
        }
    }
}

/// Tints each sample by its group or as waiting, with a share out of 256 for each of the two.
#[inline(never)]
fn wash(colours: &mut [Colour], tints: &[u32], flags: &[u8], [tinted, waiting]: [u64; 2]) {
    for (x, colour) in colours.iter_mut().enumerate() {
        if flags[x] & 4 != 0 {
            *colour = colour.mix(WAITING, waiting);
        } else if tints[x] != UNSEEN {
            *colour = colour.mix(TINTS[tints[x] as usize % TINTS.len()], tinted);
        }
    }
}

/// Fills `zoom` lines with the samples, each `zoom` pixels wide.
#[inline(never)]
fn enlarge(colours: &[Colour], zoom: usize, band: &mut [Pixel]) {
    let line = colours.len() * zoom;
    for offset in 0..zoom {
        for (x, colour) in colours.iter().enumerate() {
            band[x * zoom + offset] = colour.rgba();
        }
    }
    for copy in 1..zoom {
        band.copy_within(..line, copy * line);
    }
}
