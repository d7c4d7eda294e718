//! A pair has only two paths, and its luck changes only when a tile on one of them goes.
//!
//! ```text
//! note where each pair is; all are due a test
//! while pairs are left:
//!     for each pair that is due: follow its paths; it is free, or it waits for what blocks them
//!     if no pair is free: return IMPOSSIBLE
//!     remove the smallest free letter; the pairs that waited for it are due again
//! ```

use std::rc::Rc;

use crate::tiles::board::Letters;
use crate::tiles::in_play::InPlay;
use crate::tiles::{Board, TilesSnapshot, TilesStep, TilesStrategy, Wait, views};
use crate::views::View;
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
    board: InPlay,
    stage: Stage,
    due: Letters,
    asleep: Letters,
    blockers: [Letters; 26],
}

impl Indexed {
    /// Sets up the pass that locates the pairs.
    pub fn new(board: impl Into<Rc<Board>>) -> Self {
        Self {
            board: InPlay::new(board.into()),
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
        if let Some((letter, [first, second])) = self.board.locate(&mut next_cell) {
            self.stage = Stage::Locating { next_cell };
            self.due.insert(letter);
            return TilesStep::Located { letter, first, second };
        }
        self.stage = Stage::Testing { path: 0 };
        self.board.begin_round()
    }

    fn test(&mut self, path: usize) -> TilesStep {
        let Some(letter) = self.due.first() else {
            let choice = self.board.smallest_free();
            self.stage = choice.map_or(self.stage, |by| Stage::Waking { by });
            return self.board.end_round(choice);
        };
        self.stage = Stage::Testing { path: 0 };
        let Some(corner) = self.board.dealt.corners(letter).nth(path) else {
            self.due.remove(letter);
            self.asleep.insert(letter);
            return TilesStep::Waiting { letter, on: self.wait(letter).on };
        };
        let blockers = &mut self.blockers[Letters::index(letter)];
        if path == 0 {
            *blockers = Letters::default();
            self.board.turn_to(Some(self.board.dealt.pair(letter)[0]));
        }
        let ray = self.board.follow(letter, corner);
        if ray.by == Some(letter) {
            self.due.remove(letter);
        } else {
            self.stage = Stage::Testing { path: path + 1 };
            ray.by.filter(char::is_ascii_uppercase).inspect(|&tile| blockers.insert(tile));
        }
        self.board.land(letter, ray)
    }

    fn wake(&mut self, by: char) -> TilesStep {
        let waits_for_it = |&letter: &char| self.blockers[Letters::index(letter)].contains(by);
        let Some(letter) = self.asleep.iter().find(waits_for_it) else {
            self.stage = Stage::Testing { path: 0 };
            return self.board.begin_round();
        };
        self.asleep.remove(letter);
        self.due.insert(letter);
        TilesStep::Woken { letter, by }
    }
}

impl Iterator for Indexed {
    type Item = TilesStep;

    fn next(&mut self) -> Option<TilesStep> {
        (!self.board.has_ended()).then(|| match self.stage {
            Stage::Locating { next_cell } => self.locate(next_cell),
            Stage::Testing { path } => self.test(path),
            Stage::Waking { by } => self.wake(by),
        })
    }
}

impl Strategy<TilesStep> for Indexed {
    fn work(&self) -> u64 {
        self.board.looks
    }

    fn answer(&self) -> Option<Answer> {
        self.board.answer()
    }

    fn scope(&self) -> Vec<u32> {
        match self.stage {
            Stage::Locating { .. } => vec![u32::MAX],
            _ => self.board.scope(),
        }
    }

    fn views(&self, last: Option<&TilesStep>) -> Vec<View> {
        let waits = views::waits(&self.board, [self.due, self.asleep], &self.blockers, last);
        let own = vec![views::due(self.due, last), waits];
        views::with_board(&self.board, last, own)
    }
}

impl TilesStrategy for Indexed {
    fn snapshot(&self) -> TilesSnapshot {
        TilesSnapshot {
            due: self.due.iter().collect(),
            waits: self.asleep.iter().map(|letter| self.wait(letter)).collect(),
            ..self.board.snapshot()
        }
    }
}
