//! Making a failing input smaller, one edit at a time.

use std::ops::Range;

use super::{Referee, Table};

/// One way to make a table simpler. The result may break the lesson's rules; it is then skipped.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Takes out these rows and these columns.
    Cut(Range<usize>, Range<usize>),
    /// Gives the cell at this index a value.
    Set(usize, i32),
    /// Exchanges two cells.
    Swap(usize, usize),
    /// Turns every cell of one value into another.
    Replace(i32, i32),
    /// Lowers every cell of at least `from`, and the extra number.
    Lower { from: i32, cells_by: i32, number_by: i32 },
}

impl Edit {
    fn apply(&self, table: &Table) -> Table {
        let mut edited = table.clone();
        let cells = &mut edited.cells;
        match *self {
            Self::Cut(ref rows, ref cols) => {
                cells.clear();
                for (at, &cell) in table.cells.iter().enumerate() {
                    if !rows.contains(&(at / table.cols)) && !cols.contains(&(at % table.cols)) {
                        cells.push(cell);
                    }
                }
                edited.cols -= cols.len();
            }
            Self::Set(at, value) => cells[at] = value,
            Self::Swap(one, other) => cells.swap(one, other),
            Self::Replace(old, new) => {
                cells.iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
            }
            Self::Lower { from, cells_by, number_by } => {
                cells.iter_mut().filter(|cell| **cell >= from).for_each(|cell| *cell -= cells_by);
                edited.number -= number_by;
            }
        }
        edited
    }
}

/// Stretches to take out of `length` lines: halves, then quarters, down to single lines.
pub(crate) fn cuts(length: usize) -> Vec<Range<usize>> {
    let (mut cuts, mut width) = (Vec::new(), length / 2);
    while width > 0 {
        for nth in 0..length / width {
            cuts.push(nth * width..(nth + 1) * width);
        }
        width /= 2;
    }
    cuts
}

/// Shrinks a failing input. The caller runs the solution, so that it may do so asynchronously:
/// take a [`candidate`](Self::candidate), try it, [`report`](Self::report), and repeat.
///
/// At the end no single edit gives an input within the judge's limits that still fails.
pub struct Shrinker {
    referee: Referee,
    smallest: Table,
    candidate: Option<Table>,
    edits: Vec<Edit>,
    next: usize,
    /// Edits tried since one last worked.
    misses: usize,
}

impl Shrinker {
    /// Starts from an input that fails and that the judge could send.
    pub fn new(referee: Referee, failing: Table) -> Self {
        let edits = (referee.suite.edits)(&failing);
        Self { referee, smallest: failing, candidate: None, edits, next: 0, misses: 0 }
    }

    /// The input to try next, the same until it is reported on; `None` at the end.
    pub fn candidate(&mut self) -> Option<&Table> {
        while self.candidate.is_none() && self.misses < self.edits.len() {
            self.next %= self.edits.len();
            let edited = self.edits[self.next].apply(&self.smallest);
            if self.referee.allows(&edited) {
                self.candidate = Some(edited);
            } else {
                self.miss();
            }
        }
        self.candidate.as_ref()
    }

    /// Says whether the solution fails on the candidate too.
    pub fn report(&mut self, still_fails: bool) {
        match self.candidate.take() {
            // Carrying on from here spares the edits that have only just missed.
            Some(table) if still_fails => {
                *self = Self { next: self.next, ..Self::new(self.referee, table) };
            }
            Some(_) => self.miss(),
            None => {}
        }
    }

    /// The smallest input known to fail.
    pub fn into_smallest(self) -> Table {
        self.smallest
    }

    fn miss(&mut self) {
        self.next += 1;
        self.misses += 1;
    }
}
