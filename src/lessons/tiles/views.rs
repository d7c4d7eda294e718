//! What the tiles strategies hold, as views.

use super::board::{Letters, WALL};
use super::in_play::InPlay;
use super::strategies::search::{Marks, Search};
use super::visited::LATEST;
use super::{Heading, SearchState, TilesStep};
use crate::grid::Point;
use crate::structures::MinHeap;
use crate::views::{Contents, GraphEdge, GraphNode, Item, Role, Status, View};

const FREE: &str = "free";
const ORDER: &str = "order";
const STUCK: &str = "stuck";
const BOUND: &str = "bound";
const HEAP: &str = "heap";
const DUE: &str = "due";
const WAITS: &str = "waits";
const QUEUE: &str = "queue";
const VISITED: &str = "visited";
const MARKED: &str = "marked";
pub(super) const IDS: &[&str] =
    &[FREE, ORDER, STUCK, BOUND, HEAP, DUE, WAITS, QUEUE, VISITED, MARKED];

/// In the order of [`Heading::ALL`].
const ARROWS: [char; 4] = ['→', '↓', '←', '↑'];

/// What every strategy holds, then its `own`. A stuck board gives the pairs that are left.
pub(super) fn with_board(board: &InPlay, last: Option<&TilesStep>, own: Vec<View>) -> Vec<View> {
    let order = View::list(ORDER, board.order.chars().map(|letter| item(letter, last)));
    let free = board.free.iter().map(|known| item(known.letter, last).status(Status::Accepted));
    let first = match last {
        Some(TilesStep::Stuck { .. }) => View::list(STUCK, board.left.iter().map(Item::new)),
        _ => View::list(FREE, free),
    };
    [first, order].into_iter().chain(own).collect()
}

pub(super) fn heap(heap: &MinHeap<char>, last: Option<&TilesStep>) -> View {
    let removed = match last {
        Some(&TilesStep::Removed { letter, .. }) => Some(letter),
        _ => None,
    };
    let has_moved = removed.is_some() || matches!(last, Some(TilesStep::PairFound { .. }));
    let status =
        |letter| if removed == Some(letter) { Status::Accepted } else { Status::Remembered };
    heap.view(HEAP, has_moved, &|letter| Item::new(letter).status(status(letter)))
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

/// An arrow from each waiting pair to what is in its way. Pairs that wait for nothing are in the
/// first column, and each other is one column past the nearest that it waits for.
pub(super) fn waits(
    board: &InPlay,
    [due, asleep]: [Letters; 2],
    blockers: &[Letters],
    last: Option<&TilesStep>,
) -> View {
    let on = |letter| blockers[Letters::index(letter)];
    let is_free = |letter| board.free.iter().any(|known| known.letter == letter);
    let is_awaited = |letter| asleep.iter().any(|other| on(other).contains(letter));
    let mut column = Letters::default();
    for letter in board.dealt.letters().iter().filter(|&letter| !asleep.contains(letter)) {
        if due.contains(letter) || is_free(letter) || is_awaited(letter) {
            column.insert(letter);
        }
    }
    let status = |letter| match letter {
        _ if is_free(letter) => Status::Accepted,
        _ if asleep.contains(letter) => Status::Remembered,
        _ if due.contains(letter) => Status::Undecided,
        _ => Status::Skipped,
    };
    let (mut nodes, mut names, mut unplaced) = (Vec::new(), Vec::new(), asleep);
    let mut place = |name: char, item: Item, near: [f64; 2]| {
        names.push(name);
        nodes.push(GraphNode { item, near, is_inside: false });
    };
    let mut across = 0.0;
    while column.first().or(unplaced.first()).is_some() {
        let middle = (column.iter().count() as f64 - 1.0) / 2.0;
        for (down, letter) in (0..).zip(column.iter()) {
            place(
                letter,
                item(letter, last).status(status(letter)),
                [across, f64::from(down) - middle],
            );
            unplaced.remove(letter);
        }
        across += f64::from(u8::from(column.first().is_some()));
        let before = std::mem::take(&mut column);
        unplaced.iter().filter(|&letter| on(letter).meets(before)).for_each(|it| column.insert(it));
        // Pairs that wait only for each other, or for walls, start a chain of their own.
        if let (None, Some(letter)) = (column.first(), unplaced.first()) {
            column.insert(letter);
        }
    }
    let is_walled = |&letter: &char| board.walls(letter).iter().any(Option::is_some);
    let walled: Vec<char> = asleep.iter().filter(is_walled).collect();
    if !walled.is_empty() {
        place(WALL.into(), Item::new(WALL as char).status(Status::Rejected), [across, 0.0]);
    }
    let edge = |from: char, to: char| {
        let end = |name| names.iter().position(|&other| other == name).unwrap_or(0) as u32;
        let status = if to == char::from(WALL) { Status::Rejected } else { Status::Undecided };
        let item = Item { name: format!("{from} → {to}"), ..item(from, last) }.status(status);
        GraphEdge { item, ends: [end(from), end(to)], role: Role::Plain }
    };
    let tiles = asleep.iter().flat_map(|from| on(from).iter().map(move |to| (from, to)));
    let arrows = walled.iter().map(|&from| (from, WALL.into())).chain(tiles);
    let edges = arrows.map(|(from, to)| edge(from, to)).collect();
    View::new(WAITS, Contents::Graph { nodes, edges, is_directed: true })
}

/// The front of a search's queue, and its latest marks. Between searches both are empty.
pub(super) fn search<M: Marks>(search: Option<&Search<M>>, last: Option<&TilesStep>) -> Vec<View> {
    let (mut queue, mut marks) = (Vec::new(), Vec::new());
    let newest = match last {
        Some(TilesStep::Queued { to, .. }) => Some((to.at, to.heading)),
        _ => None,
    };
    let item = |at: Point, heading: Option<Heading>, parts: &str| {
        let name = format!("({}, {}{parts})", at.row + 1, at.col + 1);
        Item::new(name).key(format!("{},{}", at.row, at.col)).current(newest == Some((at, heading)))
    };
    let arrow = |heading: Option<Heading>| heading.map_or('–', |it| ARROWS[it as usize]);
    if let Some(search) = search {
        for &SearchState { at, heading, turns } in search.queue.iter().take(LATEST) {
            let parts = format!(", {}, {turns}", arrow(heading));
            queue.push(item(at, heading, &parts).status(Status::Remembered));
        }
        for &(at, heading) in &search.visited.latest {
            let parts = M::HOLDS_HEADING.then(|| format!(", {}", arrow(Some(heading))));
            marks.push(item(at, Some(heading), &parts.unwrap_or_default()));
        }
    }
    let [queued, visited] = search.map_or([0; 2], |it| [it.queue.len(), it.visited.count]);
    vec![
        View::new(QUEUE, Contents::Queue { items: queue }).out_of(queued),
        View::list(if M::HOLDS_HEADING { VISITED } else { MARKED }, marks.into_iter())
            .out_of(visited),
    ]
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
