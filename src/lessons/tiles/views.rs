//! What the tiles strategies hold, as views.

use super::TilesStep;
use super::board::{Letters, WALL};
use super::in_play::InPlay;
use crate::views::{Item, Status, View};

const FREE: &str = "free";
const ORDER: &str = "order";
const STUCK: &str = "stuck";
const BOUND: &str = "bound";
pub(super) const HEAP: &str = "heap";
const DUE: &str = "due";
const WAITS: &str = "waits";
pub(super) const IDS: &[&str] = &[FREE, ORDER, STUCK, BOUND, HEAP, DUE, WAITS];

/// What every strategy holds, then its `own`. A stuck board gives the pairs that are left instead.
pub(super) fn with_board(board: &InPlay, last: Option<&TilesStep>, own: Vec<View>) -> Vec<View> {
    let order = View::list(ORDER, board.order.chars().map(|letter| item(letter, last)));
    if matches!(last, Some(TilesStep::Stuck { .. })) {
        return vec![order, View::list(STUCK, board.left.iter().map(Item::new))];
    }
    let free = board.free.iter().map(|known| item(known.letter, last).status(Status::Accepted));
    [View::list(FREE, free), order].into_iter().chain(own).collect()
}

/// The letters that are left, against the smallest known to be free.
pub(super) fn bound(board: &InPlay) -> View {
    let status = |letter| match board.smallest_free() {
        Some(bound) if letter == bound => Status::Accepted,
        Some(bound) if letter > bound => Status::Skipped,
        _ => Status::Undecided,
    };
    View::list(BOUND, board.left.iter().map(|letter| Item::new(letter).status(status(letter))))
}

pub(super) fn due(due: Letters, last: Option<&TilesStep>) -> View {
    View::list(DUE, due.iter().map(|letter| item(letter, last)))
}

/// `A → B, C` for a pair that waits for two others, and `A → *` for one that only walls block.
pub(super) fn waits(asleep: Letters, blockers: &[Letters], last: Option<&TilesStep>) -> View {
    let wait = |letter| {
        let on: Vec<String> = blockers[Letters::index(letter)].iter().map(String::from).collect();
        let on = if on.is_empty() { char::from(WALL).into() } else { on.join(", ") };
        Item { name: format!("{letter} → {on}"), ..item(letter, last) }.status(Status::Remembered)
    };
    View::list(WAITS, asleep.iter().map(wait))
}

fn item(own: char, last: Option<&TilesStep>) -> Item {
    use TilesStep::{
        Frozen, Located, PairFound, RayBlocked, Removed, Scan, Skipped, Waiting, Woken,
    };
    Item::new(own).current(matches!(last, Some(
        &(Scan { letter, .. }
        | Skipped { letter, .. }
        | Frozen { letter, .. }
        | RayBlocked { letter, .. }
        | PairFound { letter, .. }
        | Removed { letter, .. }
        | Located { letter, .. }
        | Waiting { letter, .. }
        | Woken { letter, .. })
    ) if letter == own))
}
