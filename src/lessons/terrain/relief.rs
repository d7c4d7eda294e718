//! Samples the part of a run that is in view, and paints its regions on the land.

use super::region_map::RegionMap;
use super::shade::{Colour, Pixel, Shader};
use super::{Border, Survey, UNSEEN};
use crate::engine::ledger::Ledger;
use crate::grid::Grid;
use crate::structures::UnionFind;
use crate::views::HUES;

/// Past this many regions no hue could tell them apart, so hues go to the groups.
pub(super) const CROWDED: u32 = 400;
/// Past this many ladders in view, they are painted as shade and not drawn one by one.
pub(super) const MOST_LADDERS: usize = 600;
/// Layers of the flood to a band.
const BAND: u32 = 6;

const UNVISITED: Colour = Colour::new([232, 232, 229]);
const SHADOW: Colour = Colour::new([30, 36, 52]);
const WHITE: Colour = Colour::new([255; 3]);
const WAITING: Colour = Colour::new([240, 110, 0]);
const LISTED: Colour = Colour::new([30, 64, 190]);
const LADDER: Colour = Colour::new([72, 28, 6]);

/// How far a run has got, beyond its regions and ladders.
#[derive(Default)]
pub struct Progress<'a> {
    pub(super) map: Option<&'a RegionMap>,
    /// The region that the flood is in.
    pub(super) flooding: Option<u32>,
    /// While edges are being listed, those with a lower id have been.
    pub(super) listed_below: u32,
    pub(super) forest: Option<&'a UnionFind>,
    /// The free edges taken, in reading order, where no `map` holds them.
    #[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page draws them"))]
    pub(super) free_taken: Option<&'a Ledger<Border>>,
}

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

    /// Whether it holds the cell with this index, in a land of `cols` columns.
    #[inline]
    pub(super) fn holds(self, cell: usize, cols: usize) -> bool {
        (cell / cols).wrapping_sub(self.row) < self.rows
            && (cell % cols).wrapping_sub(self.col) < self.cols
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
    pub(super) window: Window,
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

    /// The ids of the ladders in view, unless they are too many to draw.
    pub(super) fn ladders(&self, state: &dyn Survey) -> Option<Vec<u32>> {
        let (ladders, cols) = (state.ladders(), state.land().grid().cols());
        let ids = ladders.iter().map(|ladder| ladder.id());
        let in_view = ids.filter(|&id| self.window.holds(id as usize / 2, cols));
        Some(in_view.take(MOST_LADDERS + 1).collect())
            .filter(|ids: &Vec<u32>| ids.len() <= MOST_LADDERS)
    }

    /// RGBA pixels, `zoom` to a sample's side. `by_group` gives joined regions one hue; `marks`
    /// paints what a close view draws as shapes: outlines, the flood's layers, and dense ladders.
    pub fn paint(&self, state: &dyn Survey, zoom: usize, by_group: bool, marks: bool) -> Vec<u8> {
        let (land, progress, width) = (state.land(), state.progress(), self.width.max(1));
        let mut groups = self.regions.clone();
        state.replace_by_groups(&mut groups);
        let hues = if by_group { &groups } else { &self.regions };
        let has_outlines = marks && (zoom >= 4 || state.region_count() <= CROWDED);
        let dearest = (marks && self.ladders(state).is_none())
            .then(|| state.ladders().iter().fold(1, |most, ladder| ladder.rise().max(most)));
        let (light, palette) = (Shader::new(land), HUES.map(Colour::new));
        let (mut shades, mut colours) = (vec![0; width], vec![UNVISITED; width]);
        let mut pixels = vec![[0; 4]; groups.len() * zoom * zoom];
        // A row at a time, so that each pass finds the last one's colours in the cache.
        for (y, band) in pixels.chunks_mut(width * zoom * zoom).enumerate() {
            let (row, col) = self.window.sample(y);
            let (first, cell) = (y * width, row * land.grid().cols() + col);
            light.shade((row, col), self.window.stride, &mut shades);
            for ((colour, &hue), &shade) in colours.iter_mut().zip(&hues[first..]).zip(&shades) {
                let own =
                    if hue == UNSEEN { UNVISITED } else { palette[hue as usize % HUES.len()] };
                *colour = own.mix(SHADOW, shade.into());
            }
            if let Some(forest) = progress.forest.filter(|_| by_group) {
                pale_lone(forest, &self.regions[first..], &mut colours);
            }
            if let Some(dearest) = dearest {
                self.shade_ladders(state, dearest, (first, cell), &mut colours);
            }
            if marks {
                self.mark_search(&progress, !has_outlines, (first, cell), &mut colours);
            }
            enlarge(&colours, zoom, band);
            if has_outlines {
                self.outline(&progress, (first, cell), &groups, &colours, zoom, band);
            }
        }
        pixels.into_flattened()
    }

    /// Darkens each cell that has a ladder, the dearer the more. Like the next two, it works on a row
    /// of samples, given as the index of its first in the patch and in the land.
    #[inline(never)]
    fn shade_ladders(
        &self,
        state: &dyn Survey,
        dearest: u32,
        (first, cell): (usize, usize),
        row: &mut [Colour],
    ) {
        let land = state.land();
        let (cells, cols) = (land.grid().cells(), land.grid().cols());
        let least = land.height().min(dearest - 1);
        let gain = (190 << 24) / u64::from(dearest - least);
        for (x, (colour, &flags)) in row.iter_mut().zip(&self.flags[first..]).enumerate() {
            if flags & 3 != 0 {
                let at = cell + x * self.window.stride;
                let rise = cells[at].abs_diff(cells[at + if flags & 1 == 1 { 1 } else { cols }]);
                let share = (u64::from(rise.saturating_sub(least)) * gain) >> 24;
                *colour = colour.mix(LADDER, 60 + share);
            }
        }
    }

    /// The layers of the flood, what waits, and where outlines have no room the edges listed.
    #[inline(never)]
    fn mark_search(
        &self,
        progress: &Progress,
        lists: bool,
        (first, cell): (usize, usize),
        row: &mut [Colour],
    ) {
        for (x, colour) in row.iter_mut().enumerate() {
            let (region, at) = (self.regions[first + x], cell + x * self.window.stride);
            if self.flags[first + x] & 4 != 0 {
                *colour = WAITING;
            } else if let Some(map) = progress.map.filter(|_| progress.flooding == Some(region)) {
                *colour = colour.mix(WHITE, u64::from(map.origin(at).layer() / BAND % 2) * 110);
            } else if (lists || region == UNSEEN) && 2 * (at as u32) < progress.listed_below {
                let differs = |other| self.regions.get(other).is_some_and(|&it| it != region);
                // Where there are no regions, every border is an edge.
                if region == UNSEEN || differs(first + x + 1) || differs(first + x + self.width) {
                    *colour = colour.mix(LISTED, 130);
                }
            }
        }
    }

    /// The right and bottom borders: bold between groups, and faint within one.
    #[inline(never)]
    fn outline(
        &self,
        progress: &Progress,
        (first, cell): (usize, usize),
        groups: &[u32],
        row: &[Colour],
        zoom: usize,
        band: &mut [Pixel],
    ) {
        let line = self.width * zoom;
        for (x, colour) in row.iter().enumerate() {
            let at = first + x;
            let differs = |other| self.regions.get(other).is_some_and(|&it| it != self.regions[at]);
            let mut draw = |other: usize, start: usize, step: usize| {
                let ink = match groups[at] == groups[other] {
                    _ if self.flags[at] & 4 != 0 => WAITING,
                    _ if 2 * ((cell + x * self.window.stride) as u32) < progress.listed_below => {
                        LISTED
                    }
                    true => colour.mix(SHADOW, 30),
                    false => colour.mix(SHADOW, 140),
                };
                for along in 0..zoom {
                    band[x * zoom + start + along * step] = ink.rgba();
                }
            };
            if differs(at + self.width) {
                draw(at + self.width, (zoom - 1) * line, 1);
            }
            if x + 1 < self.width && differs(at + 1) {
                draw(at + 1, zoom - 1, line);
            }
        }
    }
}

/// Regions that no ladder has joined yet step back, so that the groups stand out.
#[inline(never)]
fn pale_lone(forest: &UnionFind, regions: &[u32], row: &mut [Colour]) {
    for (colour, &region) in row.iter_mut().zip(regions) {
        if forest.size(region) == Some(1) {
            *colour = colour.mix(WHITE, 170);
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
