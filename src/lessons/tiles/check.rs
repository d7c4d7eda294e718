//! Boards that expose wrong solutions.

use super::{Board, Tiles};
use crate::Result;
use crate::check::{Checked, Edit, Judge, Parameter, Part, Pattern, Suite, Table, cuts};
use crate::grid::Grid;
use crate::random::Random;

const EMPTY: i32 = super::EMPTY as i32;
const WALL: i32 = super::WALL as i32;
const A: i32 = b'A' as i32;
const JUDGE_SIDE: usize = 100;

const WRITTEN: &[&str] = &[
    "DBA C*A CDB",
    "NRYN ARYA",
    ".ZI. M.** MZU. .IU.",
    "AB BA",
    // One row, one column, and no way around the outside.
    "AA",
    "Z Z",
    "A*A",
    "A * A",
    "K D D K",
    // Each of the four one-turn paths as the only one.
    "A. *A",
    "A* .A",
    "*A A.",
    ".A A*",
    // Stuck after a removal.
    "AAB*B",
    // Two turns, then three.
    "A*A ...",
    "A.* *.A",
    // A removal frees a smaller letter, or one that goes before a letter already free.
    "ABBA CC..",
    "BAAB CC..",
    "A.** *..* **.A",
    "ZYXWVUTSRQPON ABCDEFGHIJKLM ABCDEFGHIJKLM ZYXWVUTSRQPON",
    // Two pairs jam each other after removals; what is left of them must not reach the next call.
    "ZZAY XXYA",
    // Every pair is free and they are met last letter first, which fills a heap.
    "ZXWVUTSRQPONMLKJIHGFEDCBA ZXWVUTSRQPONMLKJIHGFEDCBA",
];

impl Checked for Tiles {
    const SUITE: &'static Suite = &Suite {
        parameters: &[
            Parameter { name: "m", part: Part::Rows },
            Parameter { name: "n", part: Part::Cols },
            Parameter { name: "board", part: Part::Lines },
        ],
        judge: Judge { repeats_calls: true, takes_scripts: false, small_seconds: 3 },
        examples: 4,
        written_count: WRITTEN.len(),
        written: |index| Table::of_lines(WRITTEN[index]),
        seeded,
        largest_count: 5,
        largest,
        edits,
    };

    fn problem(table: &Table) -> Result<Board> {
        let cells = table.cells.iter().map(|&cell| cell as u8).collect();
        Board::from_grid(Grid::new(table.cols, cells)?)
    }
}

fn seeded(nth: usize, random: &mut Random) -> Table {
    let side = 3 + nth / 24;
    let (rows, cols) = (side - random.below(2), side - random.below(2));
    let mut table = Table { cols, cells: vec![EMPTY; rows * cols], number: 0 };
    for _ in 0..random.below(rows * cols / 4) {
        table.cells[random.below(rows * cols)] = WALL;
    }
    // Random pairs nearly always jam, which hides the order: place most so that they can go.
    let pairs = 2 + random.below(rows * cols / 2);
    scatter(&mut table, pairs, usize::from(nth % 3 == 2), random);
    table
}

fn largest(nth: usize, random: &mut Random) -> (Table, Option<Pattern>) {
    let (low, spread) = if nth < 3 { (EMPTY, 1) } else { (WALL, 12) };
    let pattern = Pattern { seed: 1, low, high: EMPTY, scale: EMPTY - WALL, period: 1, spread };
    let mut table = pattern.table(JUDGE_SIDE, 0);
    if nth < 2 {
        // Nested along the last row or column, so that only the largest letter is ever free.
        let stride = [1, JUDGE_SIDE][nth];
        let last = table.cells.len() - 1;
        for (depth, letter) in (A..A + 26).enumerate() {
            table.cells[last - depth * stride] = letter;
            table.cells[last - (JUDGE_SIDE - 1 - depth) * stride] = letter;
        }
    } else {
        scatter(&mut table, 26, usize::from(nth == 4), random);
    }
    (table, Some(pattern))
}

/// Adds up to `pairs` pairs. The first `careless` go anywhere. Each later one has an open path
/// when it is placed, so those can be removed in the opposite order.
fn scatter(table: &mut Table, pairs: usize, careless: usize, random: &mut Random) {
    let (cols, size) = (table.cols, table.cells.len());
    let mut letters: Vec<i32> = (A..A + 26).collect();
    random.shuffle(&mut letters);
    for (nth, &letter) in letters.iter().take(pairs).enumerate() {
        for _ in 0..200 {
            let (one, other) = (random.below(size), random.below(size));
            let corner = one / cols * cols + other % cols;
            let is_open = |from: usize, to: usize, stride| {
                (from.min(to)..=from.max(to)).step_by(stride).all(|at| table.cells[at] == EMPTY)
            };
            let fits = if nth < careless {
                table.cells[one] == EMPTY && table.cells[other] == EMPTY
            } else {
                is_open(one, corner, 1) && is_open(corner, other, cols)
            };
            if fits && one != other {
                (table.cells[one], table.cells[other]) = (letter, letter);
                break;
            }
        }
    }
}

/// Fewer cells, then fewer pairs, fewer walls, earlier letters, and things nearer the top left.
fn edits(table: &Table) -> Vec<Edit> {
    let Table { cols, ref cells, .. } = *table;
    let mut edits = Vec::new();
    let letters: Vec<i32> = (A..A + 26).filter(|letter| cells.contains(letter)).collect();
    for (rank, &letter) in (A..).zip(&letters) {
        edits.push(Edit::Replace(letter, EMPTY));
        edits.push(Edit::Replace(letter, WALL));
        if rank < letter {
            edits.push(Edit::Replace(letter, rank));
        }
    }
    if cells.contains(&WALL) {
        edits.push(Edit::Replace(WALL, EMPTY));
    }
    for rows in cuts(table.rows()) {
        edits.push(Edit::Cut(rows, 0..0));
    }
    for cols in cuts(cols) {
        edits.push(Edit::Cut(0..0, cols));
    }
    for (at, &cell) in cells.iter().enumerate() {
        if cell == WALL {
            edits.push(Edit::Set(at, EMPTY));
        }
        for (has_room, stride) in [(at >= cols, cols), (at % cols > 0, 1)] {
            if cell != EMPTY && has_room && cells[at - stride] == EMPTY {
                edits.push(Edit::Swap(at, at - stride));
            }
        }
    }
    edits
}
