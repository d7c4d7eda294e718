//! Seeded square boards.

use super::{Board, EMPTY, WALL};
use crate::Result;
use crate::grid::Grid;
use crate::random::Random;

/// A board that can be cleared.
pub(super) fn solvable(size: usize, random: &mut Random) -> Result<Board> {
    let letters = shuffled_letters((size * size / 3).min(26), random);
    scatter(size, vec![EMPTY; size * size], &letters, random)
}

/// A board where some pairs go before two crossed pairs stop the game.
pub(super) fn impossible(size: usize, random: &mut Random) -> Result<Board> {
    let letters = shuffled_letters((size * size / 3).min(26), random);
    let mut cells = vec![EMPTY; size * size];
    let corner = random.below(size - 1) * size + random.below(size - 1);
    for (offset, letter) in [(0, 0), (1, 1), (size, 1), (size + 1, 0)] {
        cells[corner + offset] = letters[letter];
    }
    scatter(size, cells, &letters[2..], random)
}

/// Pairs wrapped round the top right corner, so that only the innermost is ever free.
pub(super) fn nested(size: usize, random: &mut Random) -> Result<Board> {
    let letters = shuffled_letters((size - 1).min(26), random);
    let mut cells = vec![EMPTY; size * size];
    for (depth, &letter) in letters.iter().enumerate() {
        let col = depth * (size - 1) / letters.len();
        let row = size - 1 - col;
        (cells[col], cells[row * size + size - 1]) = (letter, letter);
        cells[row * size + col] = WALL;
    }
    Board::from_grid(Grid::new(size, cells)?)
}

fn shuffled_letters(count: usize, random: &mut Random) -> Vec<u8> {
    let mut letters: Vec<u8> = (b'A'..=b'Z').take(count).collect();
    random.shuffle(&mut letters);
    letters
}

/// Plays the game backwards: each pair is put down where it is free, and where it can, in the way
/// of the one before.
fn scatter(size: usize, mut cells: Vec<u8>, letters: &[u8], random: &mut Random) -> Result<Board> {
    for _ in 0..size * 2 / 3 {
        let cell = &mut cells[random.below(size * size)];
        *cell = if *cell == EMPTY { WALL } else { *cell };
    }
    let mut last_path: Vec<usize> = Vec::new();
    for &letter in letters {
        for attempt in 0..200 {
            let from = match last_path.len() {
                length @ 3.. if attempt < 40 => last_path[1 + random.below(length - 2)],
                _ => random.below(size * size),
            };
            let to = random.below(size * size);
            let path = path_between(from, to, size);
            if from != to && path.iter().all(|&cell| cells[cell] == EMPTY) {
                (cells[from], cells[to], last_path) = (letter, letter, path);
                break;
            }
        }
    }
    Board::from_grid(Grid::new(size, cells)?)
}

fn path_between(from: usize, to: usize, size: usize) -> Vec<usize> {
    let mut path = vec![from];
    let mut at = from;
    for (goal, stride) in [(from - from % size + to % size, 1), (to, size)] {
        while at != goal {
            at = if at < goal { at + stride } else { at - stride };
            path.push(at);
        }
    }
    path
}
