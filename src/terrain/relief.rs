//! Samples the part of a run that is in view, and shades it as land.

use super::{Land, Survey, UNSEEN};

/// Low to high: meadow, grass, sand, rock, snow.
const ALTITUDE: [[i32; 3]; 5] =
    [[104, 163, 118], [168, 199, 134], [232, 218, 160], [205, 170, 128], [248, 245, 238]];
/// Tints for groups. Outlines and numbers carry the same information.
const TINTS: [[i32; 3]; 7] = [
    [86, 180, 233],
    [240, 228, 66],
    [204, 121, 167],
    [0, 178, 135],
    [150, 135, 240],
    [175, 215, 235],
    [235, 175, 175],
];
const OUTLINE: [i32; 3] = [38, 46, 56];
const WAITING: [i32; 3] = [255, 138, 30];
const LADDER: [i32; 3] = [92, 40, 12];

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

/// The sampled cells of a window, in reading order.
pub struct Patch {
    /// Samples across.
    pub width: usize,
    /// Each sample's region, or `u32::MAX`.
    pub regions: Vec<u32>,
    /// Each sample's flags: 1 a ladder to the right, 2 a ladder down, 4 waiting.
    pub flags: Vec<u8>,
    cells: Vec<u32>,
}

impl Patch {
    /// Samples `window`, held to the land.
    pub fn new(state: &dyn Survey, window: Window) -> Self {
        let (grid, stride) = (state.land().grid(), window.stride.max(1));
        let rows = window.row..grid.rows().min(window.row.saturating_add(window.rows));
        let cols = window.col..grid.cols().min(window.col.saturating_add(window.cols));
        let width = cols.len().div_ceil(stride);
        let mut cells = Vec::with_capacity(width * rows.len().div_ceil(stride));
        for row in rows.step_by(stride) {
            cells.extend(cols.clone().step_by(stride).map(|col| (row * grid.cols() + col) as u32));
        }
        let mut all_flags = vec![0; grid.cells().len()];
        for ladder in state.ladders().iter() {
            all_flags[ladder.id() as usize / 2] |= 1 << (ladder.id() & 1);
        }
        state.each_waiting(&mut |cell| all_flags[cell] |= 4);
        let region = |&cell: &u32| state.region(cell as usize).unwrap_or(UNSEEN);
        Self {
            width,
            regions: cells.iter().map(region).collect(),
            flags: cells.iter().map(|&cell| all_flags[cell as usize]).collect(),
            cells,
        }
    }

    /// RGBA pixels, `zoom` to a sample's side. `by_group` tints joined regions alike; `marks`
    /// draws outlines and ladders, which a close view draws as shapes instead.
    pub fn paint(&self, state: &dyn Survey, zoom: usize, by_group: bool, marks: bool) -> Vec<u8> {
        let (land, width) = (state.land(), self.width.max(1));
        let tint_of = |&region: &u32| match region {
            UNSEEN => UNSEEN,
            _ if by_group => state.group(region),
            _ => region,
        };
        let tints: Vec<u32> = self.regions.iter().map(tint_of).collect();
        let shader = Shader::new(land);
        // Where nearly every cell is a region, outlines, ladders and tints would bury the land.
        let crowded = zoom < 4 && state.region_count() as usize * 8 > land.grid().cells().len();
        let tint_share = if marks && crowded { 44 } else { 88 };
        let marks = marks && !crowded;
        let line = width * zoom * 4;
        let mut pixels = vec![0; self.cells.len() * zoom * zoom * 4];
        for (row, band) in pixels.chunks_mut(line * zoom).enumerate() {
            for col in 0..width {
                let at = row * width + col;
                let (flags, tint) = (self.flags[at], tints[at]);
                let mut colour = shader.colour(self.cells[at] as usize);
                if flags & 4 != 0 {
                    colour = mix(colour, WAITING, if marks { 230 } else { 150 });
                } else if tint != UNSEEN {
                    colour = mix(colour, TINTS[tint as usize % TINTS.len()], tint_share);
                }
                let side = |other: usize, ladder: u8| match self.regions.get(other) {
                    Some(&region) if marks && region != self.regions[at] => {
                        let strength = if tints[other] == tint { 50 } else { 140 };
                        if flags & ladder == 0 { mix(colour, OUTLINE, strength) } else { LADDER }
                    }
                    _ => colour,
                };
                let right = side(if col + 1 < width { at + 1 } else { at }, 1);
                let (inner, right, bottom) = (rgba(colour), rgba(right), rgba(side(at + width, 2)));
                for y in 0..zoom {
                    let fill = if y + 1 == zoom { bottom } else { inner };
                    let (span, _) = band[y * line + col * zoom * 4..][..zoom * 4].as_chunks_mut();
                    span.fill(fill);
                    if right != inner {
                        span[zoom - 1] = right;
                    }
                }
            }
        }
        pixels
    }
}

/// Colours by altitude and lights from the top left.
struct Shader<'a> {
    land: &'a Land,
    ramp: [[i32; 3]; 257],
    per_unit: f32,
    slope_gain: f32,
}

impl<'a> Shader<'a> {
    fn new(land: &'a Land) -> Self {
        let (low, high) = land.span();
        let per_unit = 256.0 / (high - low).max(1) as f32;
        let ramp = std::array::from_fn(|level| {
            mix(ALTITUDE[level / 64], ALTITUDE[(level / 64 + 1).min(4)], (level % 64 * 4) as i32)
        });
        // A wider land spreads the same climb over more cells.
        let side = land.grid().rows().max(land.grid().cols());
        Self { land, ramp, per_unit, slope_gain: per_unit * side as f32 / 60.0 }
    }

    #[inline]
    fn colour(&self, cell: usize) -> [i32; 3] {
        let (cells, cols) = (self.land.grid().cells(), self.land.grid().cols());
        let here = cells[cell];
        let left = if cell.is_multiple_of(cols) { here } else { cells[cell - 1] };
        let above = cell.checked_sub(cols).map_or(here, |above| cells[above]);
        let light = (((2 * here - left - above) as f32 * self.slope_gain) as i32).clamp(-45, 25);
        let level = ((here - self.land.span().0) as f32 * self.per_unit) as usize;
        let [red, green, blue] = self.ramp[level.min(256)];
        [red + light, green + light, blue + light]
    }
}

/// `share` is out of 256.
#[inline]
fn mix(base: [i32; 3], other: [i32; 3], share: i32) -> [i32; 3] {
    let channel = |at: usize| base[at] + (((other[at] - base[at]) * share) >> 8);
    [channel(0), channel(1), channel(2)]
}

#[inline]
fn rgba([red, green, blue]: [i32; 3]) -> [u8; 4] {
    [red.min(255) as u8, green.min(255) as u8, blue.min(255) as u8, 255]
}
