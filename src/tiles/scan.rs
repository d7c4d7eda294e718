//! The round-by-round scan that `rescan`, `bounded` and `heap` share.

use std::rc::Rc;

use super::table::Table;
use super::{Board, TilesSnapshot, TilesStep, TilesStrategy, WALL};
use crate::grid::Point;
use crate::{Answer, Strategy};

/// First leg and turn. Upward rays are needless: the upper twin is scanned first.
const FANS: [(Point, Point); 4] = [
    (Point::RIGHT, Point::DOWN),
    (Point::DOWN, Point::RIGHT),
    (Point::DOWN, Point::LEFT),
    (Point::LEFT, Point::DOWN),
];

/// What a scanning strategy remembers, and so what it may skip.
pub trait Memory: Clone + Default {
    /// Called before each round.
    fn new_round(&mut self, _table: &mut Table) {}

    /// The reason to pass this tile without casting rays, if there is one.
    fn skip(&self, _table: &Table, _letter: char, _at: Point) -> Option<TilesStep> {
        None
    }

    /// A last try for a tile whose rays all failed.
    fn last_try(&self, _table: &mut Table, _letter: char) -> Option<TilesStep> {
        None
    }

    /// Called for each pair found free.
    fn found(&mut self, _letter: char) {}

    /// The pair to remove at the end of a round.
    fn choose(&mut self, table: &Table) -> Option<char> {
        table.smallest_free()
    }

    /// Adds what it remembers to the picture.
    fn show(&self, _snapshot: &mut TilesSnapshot) {}
}

#[derive(Clone, Copy)]
enum Stage {
    BetweenRounds,
    Scanning,
    Casting { letter: char, from: Point, fan: usize, corner: Point },
}

/// Each round, visits the tiles in reading order, casts rays from each, and removes one pair.
#[derive(Clone)]
pub struct Scan<M> {
    table: Table,
    memory: M,
    stage: Stage,
    next_cell: usize,
}

impl<M: Memory> Scan<M> {
    /// Sets up the first round.
    pub fn new(board: impl Into<Rc<Board>>) -> Self {
        let table = Table::new(board.into());
        Self { table, memory: M::default(), stage: Stage::BetweenRounds, next_cell: 0 }
    }

    fn scan(&mut self) -> TilesStep {
        let Some((letter, at)) = self.table.next_tile(&mut self.next_cell) else {
            self.stage = Stage::BetweenRounds;
            let choice = self.memory.choose(&self.table);
            return self.table.end_round(choice);
        };
        self.table.turn_to(Some(at));
        self.memory.skip(&self.table, letter, at).unwrap_or_else(|| {
            self.stage = Stage::Casting { letter, from: at, fan: 0, corner: at };
            TilesStep::Scan { letter, at }
        })
    }

    fn cast(&mut self, letter: char, from: Point, fan: usize, corner: Point) -> Option<TilesStep> {
        self.stage = Stage::Scanning;
        let Some(&(leg, turn)) = FANS.get(fan) else {
            return self.memory.last_try(&mut self.table, letter);
        };
        let (ray, fan, corner) = match self.table.cast(from, corner, leg, 1) {
            Some(ray) => (super::Ray { corner: from, ..ray }, fan + 1, from),
            None => (self.table.cast(from, corner + leg, turn, u32::MAX)?, fan, corner + leg),
        };
        if ray.by == Some(letter) {
            self.memory.found(letter);
        } else {
            self.stage = Stage::Casting { letter, from, fan, corner };
        }
        Some(self.table.land(letter, ray))
    }
}

impl Table {
    /// The next remaining tile in reading order, from `next_cell` on.
    pub(super) fn next_tile(&mut self, next_cell: &mut usize) -> Option<(char, Point)> {
        let ahead = &self.board.grid().cells()[*next_cell..];
        let found = ahead.iter().position(|&cell| cell != WALL && self.occupant(cell).is_some());
        let passed = found.map_or(ahead.len(), |offset| offset + 1);
        self.looks += passed as u64;
        *next_cell += passed;
        found.map(|offset| (char::from(ahead[offset]), self.board.grid().point(*next_cell - 1)))
    }
}

impl<M: Memory> Iterator for Scan<M> {
    type Item = TilesStep;

    fn next(&mut self) -> Option<TilesStep> {
        if self.table.has_ended() {
            return None;
        }
        Some(match self.stage {
            Stage::BetweenRounds => {
                (self.stage, self.next_cell) = (Stage::Scanning, 0);
                self.memory.new_round(&mut self.table);
                self.table.begin_round()
            }
            Stage::Scanning => self.scan(),
            Stage::Casting { letter, from, fan, corner } => {
                self.cast(letter, from, fan, corner).unwrap_or_else(|| self.scan())
            }
        })
    }
}

impl<M: Memory> Strategy<TilesStep> for Scan<M> {
    fn work(&self) -> u64 {
        self.table.looks
    }

    fn answer(&self) -> Option<Answer> {
        self.table.answer()
    }

    fn scope(&self) -> Vec<u32> {
        self.table.scope()
    }
}

impl<M: Memory> TilesStrategy for Scan<M> {
    fn snapshot(&self) -> TilesSnapshot {
        let mut snapshot = self.table.snapshot();
        self.memory.show(&mut snapshot);
        snapshot
    }
}
