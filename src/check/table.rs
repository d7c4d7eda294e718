//! One shape for every lesson's input.

use std::fmt::Write;

use serde::Serialize;

/// A rectangle of numbers or character codes, and one more number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Cells to a row; at least 1.
    pub cols: usize,
    /// The cells in reading order.
    pub cells: Vec<i32>,
    /// A parameter beside the rectangle, or 0.
    pub number: i32,
}

/// Which part of a [`Table`] a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// How many rows there are.
    Rows,
    /// How many columns there are.
    Cols,
    /// The extra number.
    Number,
    /// Each row as a string.
    Lines,
    /// Each row as an array of numbers.
    Matrix,
}

/// One parameter of the judge's `solution`.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Parameter {
    /// The judge's name for it.
    pub name: &'static str,
    /// What it holds.
    pub part: Part,
}

impl Table {
    /// The table of equally long ASCII rows with a space between them.
    pub fn of_lines(text: &str) -> Self {
        let cols = text.bytes().take_while(|&byte| byte != b' ').count().max(1);
        let cells = text.bytes().filter(|&byte| byte != b' ').map(i32::from).collect();
        Self { cols, cells, number: 0 }
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// Each row as a string.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |row: &[i32]| row.iter().map(|&cell| char::from(cell as u8)).collect();
        self.cells.chunks(self.cols).map(line).collect()
    }

    /// The judge's argument form. Between brackets it is a JSON array.
    pub fn arguments(&self, parameters: &[Parameter]) -> String {
        let mut text = String::new();
        let comma = |index: usize| if index == 0 { "" } else { ", " };
        for (index, parameter) in parameters.iter().enumerate() {
            text += comma(index);
            match parameter.part {
                Part::Rows => _ = write!(text, "{}", self.rows()),
                Part::Cols => _ = write!(text, "{}", self.cols),
                Part::Number => _ = write!(text, "{}", self.number),
                Part::Lines => _ = write!(text, "[\"{}\"]", self.lines().join("\", \"")),
                Part::Matrix => {
                    text += "[[";
                    for (at, cell) in self.cells.iter().enumerate() {
                        let separator =
                            if at > 0 && at % self.cols == 0 { "], [" } else { comma(at) };
                        _ = write!(text, "{separator}{cell}");
                    }
                    text += "]]";
                }
            }
        }
        text
    }
}

/// A large square of diagonal stripes and noise, which a test program rebuilds in three lines.
///
/// In reading order, `seed` becomes `seed × 48271 mod (2³¹ − 1)` and the cell becomes
/// `min(high, low + scale × ((row + col) mod period + seed mod spread))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the type's formula covers its fields")]
pub struct Pattern {
    pub seed: i32,
    pub low: i32,
    pub high: i32,
    pub scale: i32,
    pub period: i32,
    pub spread: i32,
}

impl Pattern {
    /// The pattern drawn on a square.
    pub fn table(self, side: usize, number: i32) -> Table {
        let Self { mut seed, low, high, scale, period, spread } = self;
        let cell = |at: usize| {
            seed = (i64::from(seed) * 48271 % i64::from(i32::MAX)) as i32;
            high.min(low + scale * ((at / side + at % side) as i32 % period + seed % spread))
        };
        Table { cols: side, cells: (0..side * side).map(cell).collect(), number }
    }
}
