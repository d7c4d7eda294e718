//! Walk each pair's two paths once and note which letters lie on them. After that the board is
//! not needed: a path is open when none of its letters remain. O(k·(m + n) + k²).

use super::board::Letters;
use super::{Board, EMPTY, WALL};
use crate::Answer;
use crate::grid::Point;

pub(super) fn solve(board: &Board) -> Answer {
    let mut left = board.letters();
    let mut paths = [[None; 2]; 26];
    for letter in left.iter() {
        for (path, corner) in paths[Letters::index(letter)].iter_mut().zip(board.corners(letter)) {
            *path = letters_on_path(board, letter, corner);
        }
    }
    let is_free = |letter: char, left: Letters| {
        paths[Letters::index(letter)].iter().flatten().any(|path| !path.meets(left))
    };
    let mut order = String::new();
    while let Some(letter) = left.iter().find(|&letter| is_free(letter, left)) {
        left.remove(letter);
        order.push(letter);
    }
    super::answer_for(&order, left.first().is_none())
}

/// The other letters on the path that turns at `corner`; `None` if a wall closes it for good.
fn letters_on_path(board: &Board, letter: char, corner: Point) -> Option<Letters> {
    let [mut at, to] = board.pair(letter);
    let mut letters = Letters::default();
    for goal in [corner, to] {
        let direction = at.towards(goal);
        while at != goal {
            at = at + direction;
            match board.grid().get(at)? {
                EMPTY => {}
                WALL => return None,
                tile => letters.insert(char::from(tile)),
            }
        }
    }
    letters.remove(letter);
    Some(letters)
}
