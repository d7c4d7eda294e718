//! The visited states of a search, in O(m + n) space, so that a clone is cheap on any board.
//!
//! With at most one turn, every walk across starts from the tile's column, and every walk up or
//! down from its row. So for each direction and line it is enough to know how far it has got.

use std::collections::VecDeque;

use super::{Heading, SearchState, Trail};
use crate::grid::{Grid, Point};

/// How many of the latest marks are kept in order, to be shown.
pub(super) const LATEST: usize = 8;

#[derive(Clone)]
pub(crate) struct Visited {
    pub start: Point,
    /// By direction, then by row or column.
    reach: [Vec<u16>; 4],
    pub count: usize,
    /// The newest first.
    pub latest: VecDeque<(Point, Heading)>,
}

/// The row or column that a walk through `at` runs along.
#[inline]
fn line(at: Point, heading: Heading) -> usize {
    (if heading.is_across() { at.row } else { at.col }) as usize
}

impl Visited {
    pub fn new(grid: &Grid<u8>, start: Point) -> Self {
        let lines = |heading: Heading| if heading.is_across() { grid.rows() } else { grid.cols() };
        let reach = Heading::ALL.map(|heading| vec![0; lines(heading)]);
        Self { start, reach, count: 0, latest: VecDeque::new() }
    }

    /// Where a walk that enters `at` this way began its last leg.
    pub fn corner(&self, at: Point, heading: Heading) -> Point {
        let Point { row, col } = self.start;
        if heading.is_across() { Point { col, ..at } } else { Point { row, ..at } }
    }

    /// The directions in which `at` has been entered.
    #[inline]
    pub fn headings(&self, at: Point) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&heading| {
            let Point { row, col } = heading.offset();
            let leg = (at.row - self.start.row) * row + (at.col - self.start.col) * col;
            leg > 0 && leg <= self.reach[heading as usize][line(at, heading)].into()
        })
    }

    /// Marks `at`, which must be the next cell of its line.
    #[inline]
    pub fn mark(&mut self, at: Point, heading: Heading) {
        self.reach[heading as usize][line(at, heading)] += 1;
        self.count += 1;
        self.latest.truncate(LATEST - 1);
        self.latest.push_front((at, heading));
    }

    pub fn trails(&self, queue: &VecDeque<SearchState>) -> Vec<Trail> {
        let mut trails = Vec::new();
        for heading in Heading::ALL {
            let reach = &self.reach[heading as usize];
            let mut is_queued = vec![false; reach.len()];
            for state in queue.iter().filter(|state| state.heading == Some(heading)) {
                is_queued[line(state.at, heading)] = true;
            }
            for (nth, &length) in reach.iter().enumerate().filter(|(_, length)| **length > 0) {
                let from = self.corner(Point { row: nth as i32, col: nth as i32 }, heading);
                let turns = u8::from(from != self.start);
                trails.push(Trail { from, heading, length, turns, is_queued: is_queued[nth] });
            }
        }
        trails
    }

    pub fn weight(&self) -> usize {
        self.reach.iter().map(|lines| size_of_val(lines.as_slice())).sum()
    }
}
