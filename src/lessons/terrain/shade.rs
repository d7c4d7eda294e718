//! Height as shade: low land is darker, and light comes from the top left.

use super::Land;

/// Shades are shares of shadow, out of 256.
const DEEPEST: i64 = 62;
const SLOPE: [i64; 2] = [-22, 40];

pub(super) type Pixel = [u8; 4];

/// Red, green and blue, 16 bits apart, so that one multiplication scales all three.
#[derive(Clone, Copy)]
pub(super) struct Colour(u64);

impl Colour {
    const CHANNELS: u64 = Self::new([255; 3]).0;

    pub const fn new([red, green, blue]: [u8; 3]) -> Self {
        Self(red as u64 | (green as u64) << 16 | (blue as u64) << 32)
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
}

pub(super) struct Shader<'a> {
    land: &'a Land,
    /// Shadow for a unit of depth and of slope, with 24 bits of fraction.
    depth_gain: i64,
    slope_gain: i64,
}

impl<'a> Shader<'a> {
    pub fn new(land: &'a Land) -> Self {
        let (low, high) = land.span();
        let depth_gain = (DEEPEST << 24) / i64::from(high - low).max(1);
        // A wider land spreads the same climb over more cells.
        let side = land.grid().rows().max(land.grid().cols());
        Self { land, depth_gain, slope_gain: depth_gain * i64::from(side as u32) / 20 }
    }

    /// Shades every `stride`-th cell of a row, from `col` on.
    #[inline(never)]
    pub fn shade(&self, (row, mut col): (usize, usize), stride: usize, shades: &mut [u8]) {
        let (cells, cols) = (self.land.grid().cells(), self.land.grid().cols());
        let line = &cells[row * cols..][..cols];
        let above = &cells[row.saturating_sub(1) * cols..][..cols];
        let high = self.land.span().1;
        for shade in shades {
            let fall = line[col.saturating_sub(1)] + above[col] - 2 * line[col];
            let slope = ((i64::from(fall) * self.slope_gain) >> 24).max(SLOPE[0]).min(SLOPE[1]);
            *shade = (((i64::from(high - line[col]) * self.depth_gain) >> 24) + slope).max(0) as u8;
            col += stride;
        }
    }
}
