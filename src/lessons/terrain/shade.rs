//! Colours land by altitude, and lights it from the top left.

use super::Land;

/// Low to high: meadow, grass, sand, rock, snow.
const ALTITUDE: [Colour; 5] = [
    Colour::new(104, 163, 118),
    Colour::new(168, 199, 134),
    Colour::new(232, 218, 160),
    Colour::new(205, 170, 128),
    Colour::new(248, 245, 238),
];
/// The deepest shadow must leave every channel of `ALTITUDE` above zero.
const LIGHT: [i32; 2] = [-45, 25];

pub(super) type Pixel = [u8; 4];

/// Red, green and blue, 16 bits apart, so that one multiplication scales all three.
#[derive(Clone, Copy)]
pub(super) struct Colour(u64);

impl Colour {
    const ONES: u64 = Self::new(1, 1, 1).0;
    const CHANNELS: u64 = Self::ONES * 255;

    pub const fn new(red: u64, green: u64, blue: u64) -> Self {
        Self(red | green << 16 | blue << 32)
    }

    /// `share` is out of 256.
    #[inline]
    pub fn mix(self, other: Self, share: u64) -> Self {
        Self(((self.0 * (256 - share) + other.0 * share) >> 8) & Self::CHANNELS)
    }

    #[inline]
    pub fn rgba(self) -> Pixel {
        [self.0 as u8, (self.0 >> 16) as u8, (self.0 >> 32) as u8, 255]
    }

    #[inline]
    fn lit(self, light: i32) -> Self {
        let sum = self.0.wrapping_add_signed(i64::from(light) * Self::ONES.cast_signed());
        let overflowed = (sum >> 8) & Self::ONES;
        Self((sum | (overflowed * 255)) & Self::CHANNELS)
    }
}

pub(super) struct Shader<'a> {
    land: &'a Land,
    ramp: [Colour; 257],
    /// Ramp entries and light for a unit of height, with 24 bits of fraction.
    per_unit: i64,
    slope_gain: i64,
}

impl<'a> Shader<'a> {
    pub fn new(land: &'a Land) -> Self {
        let (low, high) = land.span();
        let per_unit = (256 << 24) / i64::from(high - low).max(1);
        let ramp = std::array::from_fn(|level| {
            ALTITUDE[level / 64].mix(ALTITUDE[(level / 64 + 1).min(4)], level as u64 % 64 * 4)
        });
        // A wider land spreads the same climb over more cells.
        let side = land.grid().rows().max(land.grid().cols());
        Self { land, ramp, per_unit, slope_gain: per_unit * i64::from(side as u32) / 60 }
    }

    /// Colours every `stride`-th cell of a row, from `col` on.
    #[inline(never)]
    pub fn shade(&self, (row, mut col): (usize, usize), stride: usize, colours: &mut [Colour]) {
        let (cells, cols) = (self.land.grid().cells(), self.land.grid().cols());
        let line = &cells[row * cols..][..cols];
        let above = &cells[row.saturating_sub(1) * cols..][..cols];
        let low = self.land.span().0;
        for colour in colours {
            let slope = 2 * line[col] - line[col.saturating_sub(1)] - above[col];
            let light = ((i64::from(slope) * self.slope_gain) >> 24) as i32;
            let level = (i64::from(line[col] - low) * self.per_unit) >> 24;
            *colour = self.ramp[level as usize].lit(light.max(LIGHT[0]).min(LIGHT[1]));
            col += stride;
        }
    }
}
