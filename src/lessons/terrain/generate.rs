//! Seeded square terrains, within the judge's range of values. Whole-number arithmetic only, so
//! that a seed gives the same land everywhere.

use super::Land;
use crate::Result;
use crate::grid::Grid;
use crate::random::Random;

/// The top of a smooth field.
const PEAK: i64 = 1 << 16;

/// Rolling land, with a `height` that leaves the steeper slopes to ladders.
pub(super) fn hills(size: usize, random: &mut Random) -> Result<Land> {
    let top = (size * size).clamp(9, 9999) as i64;
    let cells: Vec<i32> = field(size, random).map(|at| 1 + (at * top / PEAK) as i32).collect();
    let rises = cells.chunks(size).flat_map(|row| row.windows(2));
    let climb: u64 = rises.map(|pair| u64::from(pair[0].abs_diff(pair[1]))).sum();
    let mean = climb / (size * (size - 1)) as u64;
    Land::from_grid(Grid::new(size, cells)?, (mean * 3 / 4).max(1) as u32)
}

/// Broad flat levels with cliffs between them.
pub(super) fn terraces(size: usize, random: &mut Random) -> Result<Land> {
    let mut floor = 0;
    let mut next_floor = || {
        floor += 6 + random.below(14);
        floor
    };
    let floors: Vec<usize> = (0..(3 + size / 3).min(12)).map(|_| next_floor()).collect();
    let level = |at: i64| floors[(at * floors.len() as i64 / (PEAK + 1)) as usize];
    let cells = field(size, random).map(|at| (level(at) + random.below(3)) as i32).collect();
    Land::from_grid(Grid::new(size, cells)?, 2)
}

/// Independent heights, so that most cells are regions of their own.
pub(super) fn noise(size: usize, random: &mut Random) -> Result<Land> {
    let top = (size * size).clamp(9, 10_000);
    let cells = (0..size * size).map(|_| 1 + random.below(top) as i32).collect();
    Land::from_grid(Grid::new(size, cells)?, 1 + top as u32 / 16)
}

/// Value noise from 0 to [`PEAK`]: random lattices, each twice as fine and under half as strong as
/// the last, blended smoothly.
fn field(size: usize, random: &mut Random) -> impl Iterator<Item = i64> + use<> {
    let mut sum = vec![0; size * size];
    let (mut spans, mut strength) = (3, 4096);
    while spans <= (size / 3).max(3) {
        let knots: Vec<i64> =
            (0..(spans + 1).pow(2)).map(|_| random.below(strength) as i64).collect();
        let locate = |cell: usize| {
            let along = (cell * spans * 256 / size) as i64;
            let part = along % 256;
            ((along / 256) as usize, part * part * (768 - 2 * part) / 65_536)
        };
        let places: Vec<(usize, i64)> = (0..size).map(locate).collect();
        for (line, &(row, down)) in sum.chunks_mut(size).zip(&places) {
            for (cell, &(col, across)) in line.iter_mut().zip(&places) {
                let blend = |row: usize| {
                    let left = row * (spans + 1) + col;
                    knots[left] * (256 - across) + knots[left + 1] * across
                };
                *cell += blend(row) * (256 - down) + blend(row + 1) * down;
            }
        }
        (spans, strength) = (spans * 2, strength * 2 / 5);
    }
    let (low, high) =
        sum.iter().fold((i64::MAX, 0), |(low, high), &at| (low.min(at), high.max(at)));
    sum.into_iter().map(move |at| (at - low) * PEAK / (high - low).max(1))
}
