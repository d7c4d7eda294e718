//! Wrong solutions that pass all of the judge's examples.

use super::TilesStep;
use super::in_play::InPlay;
use super::strategies::rays::Rays;
use super::strategies::rescan::Forget;
use super::strategies::scan::{Finder, Memory, Scan};
use super::strategies::search::Marks;
use super::strategies::turns::InOrder;
use crate::grid::Point;

/// Carries on through the alphabet after a removal, and wraps round only at its end.
pub(super) type NoRestart = Scan<CarryOn>;

/// Also accepts paths with two turns.
pub(super) type TwoTurns = Scan<Forget, Detour>;

/// Keeps one `visited` for all directions, so the first walk into a cell shuts out any other.
pub(super) type OneVisited = InOrder<ByCell>;

/// `visited[row][column]`.
#[derive(Clone)]
pub(super) struct ByCell;

impl Marks for ByCell {
    const HOLDS_HEADING: bool = false;
}

#[derive(Clone, Default)]
pub(super) struct CarryOn;

impl Memory for CarryOn {
    fn new_round(&mut self, board: &mut InPlay) {
        Forget.new_round(board);
    }

    fn choose(&mut self, board: &InPlay) -> Option<char> {
        let last = board.order.chars().next_back();
        let mut free = board.free.iter().map(|known| known.letter);
        free.find(|&letter| Some(letter) > last).or(board.smallest_free())
    }
}

/// Casts the usual rays, and tries two turns when they all fail.
#[derive(Clone)]
pub(super) struct Detour(Rays, char);

impl Finder for Detour {
    fn new(letter: char, from: Point) -> Self {
        Self(Rays::new(letter, from), letter)
    }

    fn step(&mut self, board: &mut InPlay) -> Option<TilesStep> {
        self.0.step(board).or_else(|| turn_twice(board, self.1))
    }
}

fn turn_twice(board: &mut InPlay, letter: char) -> Option<TilesStep> {
    let [from, to] = board.dealt.pair(letter);
    if board.active != Some(from) {
        return None;
    }
    for leg in Point::SIDES {
        let mut first = from;
        while board.cast(from, first, leg, 1).is_none() {
            first = first + leg;
            let second = match leg.row {
                0 => Point { row: to.row, col: first.col },
                _ => Point { row: first.row, col: to.col },
            };
            let across = first.row.abs_diff(second.row) + first.col.abs_diff(second.col);
            if board.cast(from, first, first.towards(second), across).is_none()
                && board.cast(from, second, second.towards(to), u32::MAX)?.end == to
            {
                return Some(board.found(letter, vec![from, first, second, to]));
            }
        }
    }
    None
}
