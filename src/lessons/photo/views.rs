//! What the photo strategies hold, as views.

use std::ops::Range;

use super::{Branch, Found, Group, Outcome, PhotoSnapshot, PhotoStep, PhotoStrategy, Remembered};
use crate::views::{Contents, Item, Status, View};

const CONDITIONS: &str = "conditions";
const STACK: &str = "stack";
const TREE: &str = "tree";
const MEMO: &str = "memo";
const GALLERY: &str = "gallery";
const LINE: &str = "line";
pub(super) const IDS: &[&str] = &[CONDITIONS, STACK, TREE, MEMO, GALLERY, LINE];

const CONDITIONS_SHOWN: usize = 8;

pub(super) fn of(
    group: &Group,
    state: &PhotoSnapshot,
    has_memo: bool,
    last: Option<&PhotoStep>,
) -> Vec<View> {
    let call =
        |(seat, person)| Item::new(format!("{seat}:{person}")).current(seat == state.line.len());
    let mut views = vec![
        conditions(group, state, last),
        View::list(STACK, (1..).zip(state.line.chars()).map(call)),
        tree(state),
    ];
    if has_memo {
        let items = state.memo.iter().map(|entry| remembered(entry, last)).collect();
        views.push(View::new(MEMO, Contents::Map { items }).out_of(state.entries as usize));
    }
    views.push(gallery(group, state));
    views
}

/// A walk has no call stack, only its line.
pub(super) fn of_walk(group: &Group, state: &PhotoSnapshot, last: Option<&PhotoStep>) -> Vec<View> {
    let is_current = |seat: u8| match last {
        Some(&PhotoStep::Pivot { pivot }) => seat == pivot,
        Some(&PhotoStep::Swapped { pivot, partner }) => seat == pivot || seat == partner,
        Some(&PhotoStep::SwappedFirst { partner, .. }) => seat == 0 || seat == partner,
        Some(&(PhotoStep::Reversed { pivot } | PhotoStep::Stayed { pivot })) => seat > pivot,
        _ => false,
    };
    let standing = |(person, seat)| Item::new(person).current(is_current(seat));
    let line = View::list(LINE, state.line.chars().zip(0..).map(standing));
    vec![conditions(group, state, last), line, tree(state), gallery(group, state)]
}

pub(super) fn items(run: &dyn PhotoStrategy, view: &str, range: Range<usize>) -> Vec<Item> {
    let item =
        |Found { line, position }| Item::new(line).status(Status::Accepted).position(position);
    if view == GALLERY { run.gallery(range).into_iter().map(item).collect() } else { Vec::new() }
}

fn tree(state: &PhotoSnapshot) -> View {
    let levels = state.tree.iter().map(|level| level.iter().map(branch).collect()).collect();
    View::new(TREE, Contents::Tree { levels })
}

fn gallery(group: &Group, state: &PhotoSnapshot) -> View {
    let view = View::new(GALLERY, Contents::Gallery { width: group.size() as u32 });
    view.out_of(state.gallery as usize)
}

/// The page of conditions that holds the one being checked.
fn conditions(group: &Group, state: &PhotoSnapshot, last: Option<&PhotoStep>) -> View {
    use PhotoStep::{Cut, Doomed, Met, Rejected};
    let current = match last {
        Some(
            &(Met { condition, .. }
            | Rejected { condition, .. }
            | Cut { condition, .. }
            | Doomed { condition, .. }),
        ) => Some(condition as usize),
        _ => None,
    };
    let item = |(index, &condition)| {
        let is_current = current == Some(index);
        let status = match state.gaps.iter().find(|it| it.condition as usize == index) {
            Some(measured) if measured.met => Status::Accepted,
            Some(_) => Status::Rejected,
            None if is_current && matches!(last, Some(Doomed { .. })) => Status::Rejected,
            None => Status::Undecided,
        };
        Item::new(group.spell(condition)).status(status).current(is_current)
    };
    let first = current.unwrap_or(0) / CONDITIONS_SHOWN * CONDITIONS_SHOWN;
    let page = group.conditions().iter().enumerate().skip(first).take(CONDITIONS_SHOWN);
    View::list(CONDITIONS, page.map(item)).out_of(group.conditions().len())
}

fn branch(&Branch { person, outcome, ways }: &Branch) -> Item {
    let status = match outcome {
        Outcome::Ahead | Outcome::Open => Status::Undecided,
        Outcome::Searched => Status::Accepted,
        Outcome::Cut => Status::Rejected,
        Outcome::Recalled => Status::Remembered,
    };
    Item::new(person).status(status).value(ways).current(outcome == Outcome::Open)
}

/// Each person still to stand, with a dot for each seat left: filled if they may take it.
fn remembered(known: &Remembered, last: Option<&PhotoStep>) -> Item {
    let mut name = String::new();
    for (person, seats) in known.people.chars().zip(&known.seats) {
        name.extend((!name.is_empty()).then_some(' '));
        name.push(person);
        name.extend((0..known.seats.len()).map(|seat| ['·', '●'][usize::from(seats >> seat & 1)]));
    }
    let is_current = matches!(last, Some(
        &(PhotoStep::Recalled { entry, .. } | PhotoStep::Stored { entry, .. })
    ) if entry == known.entry);
    let item = Item::new(name).number(known.entry).value(known.ways);
    item.status(Status::Remembered).current(is_current)
}
