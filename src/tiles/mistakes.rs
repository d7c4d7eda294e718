//! Two wrong solutions that pass all of the judge's examples.

use std::rc::Rc;

use super::rescan::Forget;
use super::scan::{Memory, Scan};
use super::table::Table;
use super::{Board, TilesStep, TilesStrategy};
use crate::grid::Point;

/// Carries on through the alphabet after a removal, and wraps round only at its end.
pub(super) fn no_restart(board: Rc<Board>) -> impl TilesStrategy {
    Scan::<CarryOn>::new(board)
}

/// Also accepts paths with two turns.
pub(super) fn two_turns(board: Rc<Board>) -> impl TilesStrategy {
    Scan::<Detour>::new(board)
}

#[derive(Clone, Default)]
struct CarryOn;

impl Memory for CarryOn {
    fn new_round(&mut self, table: &mut Table) {
        Forget.new_round(table);
    }

    fn choose(&mut self, table: &Table) -> Option<char> {
        let last = table.order.chars().next_back();
        let mut free = table.free.iter().map(|known| known.letter);
        free.find(|&letter| Some(letter) > last).or(table.smallest_free())
    }
}

#[derive(Clone, Default)]
struct Detour;

impl Memory for Detour {
    fn new_round(&mut self, table: &mut Table) {
        Forget.new_round(table);
    }

    fn last_try(&self, table: &mut Table, letter: char) -> Option<TilesStep> {
        let [from, to] = table.board.pair(letter);
        if table.active != Some(from) {
            return None;
        }
        for leg in Point::SIDES {
            let mut first = from;
            while table.cast(from, first, leg, 1).is_none() {
                first = first + leg;
                let second = match leg.row {
                    0 => Point { row: to.row, col: first.col },
                    _ => Point { row: first.row, col: to.col },
                };
                let across = first.row.abs_diff(second.row) + first.col.abs_diff(second.col);
                if table.cast(from, first, first.towards(second), across).is_none()
                    && table.cast(from, second, second.towards(to), u32::MAX)?.end == to
                {
                    return Some(table.found(letter, vec![from, first, second, to]));
                }
            }
        }
        None
    }
}
