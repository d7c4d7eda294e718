//! A validated board.

use crate::engine::step::bits;
use crate::grid::{Grid, Point, common_width};
use crate::{Fault, Result};

/// An empty cell.
pub const EMPTY: u8 = b'.';
/// A wall.
pub const WALL: u8 = b'*';

/// A set of the letters A to Z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters(u32);

impl Letters {
    #[inline]
    pub fn index(letter: char) -> usize {
        usize::from(letter as u8 - b'A')
    }

    #[inline]
    fn bit(letter: char) -> u32 {
        1 << Self::index(letter)
    }

    #[inline]
    pub fn contains(self, letter: char) -> bool {
        self.0 & Self::bit(letter) != 0
    }

    pub fn insert(&mut self, letter: char) {
        self.0 |= Self::bit(letter);
    }

    pub fn remove(&mut self, letter: char) {
        self.0 &= !Self::bit(letter);
    }

    pub fn first(self) -> Option<char> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = char> {
        bits(self.0).map(|index| char::from(b'A' + index as u8))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Empty cells, walls and letters, each letter exactly twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid<u8>,
    letters: Letters,
    pairs: [[Point; 2]; 26],
}

impl Board {
    /// Checks the judge's `board` parameter.
    ///
    /// # Errors
    /// When rows are uneven or too many, a character is unknown, or a letter is not a pair.
    pub fn new(rows: &[impl AsRef<str>]) -> Result<Self> {
        let rows = || rows.iter().map(AsRef::as_ref);
        for (row, text) in rows().enumerate().filter(|(_, text)| !text.is_ascii()) {
            if let Some((column, found)) = text.chars().enumerate().find(|(_, c)| !c.is_ascii()) {
                let (found, row, column) = (found.to_string(), row + 1, column + 1);
                return Err(Fault::BadCell { found, row, column }.into());
            }
        }
        let cols = common_width(&rows().map(str::len).collect::<Vec<_>>())?;
        Self::from_grid(Grid::new(cols, rows().collect::<String>().into_bytes())?)
    }

    /// Checks a grid of ASCII cells.
    ///
    /// # Errors
    /// When a character is unknown or a letter is not a pair.
    pub fn from_grid(grid: Grid<u8>) -> Result<Self> {
        let mut pairs = [[Point::default(); 2]; 26];
        let mut seen = [0; 26];
        let place = |at: Point| (at.row as usize + 1, at.col as usize + 1);
        // Most of a large board is empty, so look at eight cells at a time.
        let busy = grid.cells().chunks(8).enumerate().filter(|(_, cells)| !is_blank(cells));
        for (chunk, cells) in busy {
            for (offset, &cell) in cells.iter().enumerate() {
                if cell == EMPTY || cell == WALL {
                    continue;
                }
                let at = grid.point(chunk * 8 + offset);
                let (letter, (row, column)) = (char::from(cell), place(at));
                if !letter.is_ascii_uppercase() {
                    let found = letter.escape_debug().to_string();
                    return Err(Fault::BadCell { found, row, column }.into());
                }
                let index = Letters::index(letter);
                let slot = pairs[index].get_mut(seen[index]);
                *slot.ok_or(Fault::ThirdTile { letter, row, column })? = at;
                seen[index] += 1;
            }
        }
        let mut letters = Letters::default();
        for (index, letter) in ('A'..='Z').enumerate() {
            let (row, column) = place(pairs[index][0]);
            match seen[index] {
                0 => {}
                1 => return Err(Fault::LoneTile { letter, row, column }.into()),
                _ => letters.insert(letter),
            }
        }
        Ok(Self { grid, letters, pairs })
    }

    /// The cells as ASCII.
    pub fn grid(&self) -> &Grid<u8> {
        &self.grid
    }

    /// The judge's `board` parameter.
    pub fn rows(&self) -> Vec<String> {
        self.grid.lines().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
    }

    pub(crate) fn letters(&self) -> Letters {
        self.letters
    }

    /// Both tiles of `letter`, in reading order.
    pub(crate) fn pair(&self, letter: char) -> [Point; 2] {
        self.pairs[Letters::index(letter)]
    }

    /// Where the pair's paths turn. Tiles in line have one path, which "turns" at its start.
    pub(crate) fn corners(&self, letter: char) -> impl Iterator<Item = Point> + use<> {
        let [from, to] = self.pair(letter);
        let in_line = from.row == to.row || from.col == to.col;
        let across = if in_line { from } else { Point { row: from.row, col: to.col } };
        std::iter::once(across).chain((!in_line).then_some(Point { row: to.row, col: from.col }))
    }
}

#[inline]
fn is_blank(cells: &[u8]) -> bool {
    // '.' and '*' differ in one bit.
    const EITHER: u64 = u64::from_ne_bytes([EMPTY ^ WALL; 8]);
    const BLANK: u64 = u64::from_ne_bytes([EMPTY; 8]);
    cells.try_into().is_ok_and(|cells| u64::from_ne_bytes(cells) | EITHER == BLANK)
}
