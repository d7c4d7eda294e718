//! A pair has only two paths, and its luck changes only when a tile on one of them goes.

use std::rc::Rc;

use super::board::Letters;
use super::table::Table;
use super::{Board, TilesSnapshot, TilesStep, TilesStrategy, Wait};
use crate::{Answer, Strategy};

#[derive(Clone, Copy)]
enum Stage {
    Locating { next_cell: usize },
    Testing { path: usize },
    Waking { by: char },
}

/// Notes where the pairs are once, tests each pair's own paths, and tests again only when a
/// blocker goes. O(m·n + k²·(m + n)).
#[derive(Clone)]
pub struct Indexed {
    table: Table,
    stage: Stage,
    due: Letters,
    asleep: Letters,
    blockers: [Letters; 26],
}

impl Indexed {
    /// Sets up the pass that locates the pairs.
    pub fn new(board: impl Into<Rc<Board>>) -> Self {
        Self {
            table: Table::new(board.into()),
            stage: Stage::Locating { next_cell: 0 },
            due: Letters::default(),
            asleep: Letters::default(),
            blockers: Default::default(),
        }
    }

    fn wait(&self, letter: char) -> Wait {
        Wait { letter, on: self.blockers[Letters::index(letter)].iter().collect() }
    }

    fn locate(&mut self, mut next_cell: usize) -> TilesStep {
        while let Some((letter, at)) = self.table.next_tile(&mut next_cell) {
            let [first, second] = self.table.board.pair(letter);
            if at == second {
                self.stage = Stage::Locating { next_cell };
                self.due.insert(letter);
                return TilesStep::Located { letter, first, second };
            }
        }
        self.stage = Stage::Testing { path: 0 };
        self.table.begin_round()
    }

    fn test(&mut self, path: usize) -> TilesStep {
        let Some(letter) = self.due.first() else {
            let choice = self.table.smallest_free();
            self.stage = choice.map_or(self.stage, |by| Stage::Waking { by });
            return self.table.end_round(choice);
        };
        self.stage = Stage::Testing { path: 0 };
        let Some(corner) = self.table.board.corners(letter).nth(path) else {
            self.due.remove(letter);
            self.asleep.insert(letter);
            return TilesStep::Waiting { letter, on: self.wait(letter).on };
        };
        let blockers = &mut self.blockers[Letters::index(letter)];
        if path == 0 {
            *blockers = Letters::default();
            self.table.turn_to(Some(self.table.board.pair(letter)[0]));
        }
        let ray = self.table.follow(letter, corner);
        if ray.by == Some(letter) {
            self.due.remove(letter);
        } else {
            self.stage = Stage::Testing { path: path + 1 };
            ray.by.filter(char::is_ascii_uppercase).inspect(|&tile| blockers.insert(tile));
        }
        self.table.land(letter, ray)
    }

    fn wake(&mut self, by: char) -> TilesStep {
        let waits_for_it = |&letter: &char| self.blockers[Letters::index(letter)].contains(by);
        let Some(letter) = self.asleep.iter().find(waits_for_it) else {
            self.stage = Stage::Testing { path: 0 };
            return self.table.begin_round();
        };
        self.asleep.remove(letter);
        self.due.insert(letter);
        TilesStep::Woken { letter, by }
    }
}

impl Iterator for Indexed {
    type Item = TilesStep;

    fn next(&mut self) -> Option<TilesStep> {
        (!self.table.has_ended()).then(|| match self.stage {
            Stage::Locating { next_cell } => self.locate(next_cell),
            Stage::Testing { path } => self.test(path),
            Stage::Waking { by } => self.wake(by),
        })
    }
}

impl Strategy<TilesStep> for Indexed {
    fn work(&self) -> u64 {
        self.table.looks
    }

    fn answer(&self) -> Option<Answer> {
        self.table.answer()
    }

    fn scope(&self) -> Vec<u32> {
        match self.stage {
            Stage::Locating { .. } => vec![u32::MAX],
            _ => self.table.scope(),
        }
    }
}

impl TilesStrategy for Indexed {
    fn snapshot(&self) -> TilesSnapshot {
        TilesSnapshot {
            due: self.due.iter().collect(),
            waits: self.asleep.iter().map(|letter| self.wait(letter)).collect(),
            ..self.table.snapshot()
        }
    }
}
