//! Coordinates in a list, a queue, a heap, a set or a map.

use chalkstep::grid::Point;

use super::{Evidence, Offer, Shape};
use crate::store::{Kind, Recording, Value};

/// Parts of one entry, such as (cost, row, column, side).
const LONGEST_ENTRY: usize = 6;
const SAMPLED_ENTRIES: usize = 40;

/// Where an entry's coordinates are among its parts.
#[derive(Clone, Copy)]
pub struct Form {
    at: usize,
    /// 1 if rows and columns are counted from 1.
    offset: i32,
    /// Whether the column is first.
    pub is_swapped: bool,
    /// Whether they fit wherever they were seen.
    pub is_likely: bool,
}

pub struct Entry {
    /// The index of the variable's item that holds it.
    pub item: usize,
    /// The key that it is kept under, if that is a letter.
    pub letter: Option<u8>,
    pub numbers: Vec<i32>,
}

impl Form {
    pub fn point(self, entry: &Entry, is_swapped: bool) -> Option<Point> {
        let &[first, second] = entry.numbers.get(self.at..self.at + 2)? else { return None };
        let [first, second] = [first, second].map(|it| it.saturating_sub(self.offset));
        Some(if is_swapped {
            Point { row: second, col: first }
        } else {
            Point { row: first, col: second }
        })
    }
}

/// The plain values in a tuple or a record, and in those inside it, if they are few.
pub fn parts(recording: &Recording, value: Value, step: u32, depth: usize) -> Option<Vec<Value>> {
    let Some(kind) = recording.kind(value) else { return Some(vec![value]) };
    let items = recording.items(value, step);
    let is_row = kind == Kind::List && depth == 0 && items.first()?.object().is_none();
    if depth > 2
        || items.len() > 2 * LONGEST_ENTRY
        || !(is_row || matches!(kind, Kind::Tuple | Kind::Record))
    {
        return None;
    }
    let skip = usize::from(kind.has_keys());
    let inner =
        items.iter().skip(skip).step_by(1 + skip).map(|&it| parts(recording, it, step, depth + 1));
    Some(inner.collect::<Option<Vec<_>>>()?.concat()).filter(|all| all.len() <= LONGEST_ENTRY)
}

/// The first `most` entries, also from collections inside the variable. A lone pair is its own entry.
pub fn entries(recording: &Recording, value: Value, step: u32, most: usize) -> Vec<Entry> {
    let entry = |value: Value, item: usize, key: Option<u8>| {
        let parts = parts(recording, value, step, 0)?;
        let letter = key.or_else(|| parts.iter().find_map(|&part| recording.letter(part)));
        let numbers: Vec<_> = parts.iter().filter_map(|part| part.int()).collect();
        (numbers.len() >= 2).then_some(Entry { item, letter, numbers })
    };
    if let Some(lone) = entry(value, 0, None) {
        return vec![lone];
    }
    let (items, is_map) = (recording.items(value, step), recording.kind(value) == Some(Kind::Map));
    let mut found = Vec::new();
    for (at, &item) in items.iter().enumerate().take(2 * most) {
        let key = (is_map && at % 2 == 1).then(|| recording.letter(items[at - 1])).flatten();
        match entry(item, at, key) {
            Some(own) => found.push(own),
            None => found.extend(
                recording.items(item, step).iter().take(8).filter_map(|&it| entry(it, at, key)),
            ),
        }
    }
    found.truncate(most);
    found
}

/// Whether a record's fields, and the code's use of them, put the column first.
fn names_column_first(Evidence { recording, samples, .. }: Evidence) -> bool {
    let is_x_then_y = |sample: &crate::survey::Sample| {
        let first = recording.items(sample.value(), sample.step).first().copied();
        [Some(sample.value()), first].into_iter().flatten().any(|record| {
            let fields = recording.items(record, sample.step);
            let place = |name| fields.iter().position(|&field| recording.text(field) == Some(name));
            place("x").zip(place("y")).is_some_and(|(x, y)| x < y)
        })
    };
    let code = &recording.head.code;
    code.matches("y][").count() > code.matches("x][").count() && samples.iter().any(is_x_then_y)
}

pub fn guess(evidence: Evidence, offers: &mut Vec<Offer>) -> Option<Form> {
    let Evidence { recording, setting, samples } = evidence;
    let (rows, cols) = setting.size()?;
    let seen =
        samples.iter().flat_map(|it| entries(recording, it.value(), it.step, SAMPLED_ENTRIES));
    let seen: Vec<_> = seen.collect();
    let shortest = seen.iter().map(|entry| entry.numbers.len()).min()?;
    let is_waiting = evidence.is_kind(Kind::Queue) || evidence.is_named("queue stack q dq");
    let fits = |form: Form| {
        seen.iter().all(|entry| {
            let at = form.point(entry, form.is_swapped).unwrap_or_default();
            let others = [&entry.numbers[..form.at], &entry.numbers[form.at + 2..]].concat();
            (0..rows as i32).contains(&at.row)
                && (0..cols as i32).contains(&at.col)
                && (setting.explains(at, entry.letter, &others) || is_waiting && form.at == 0)
        })
    };
    let first = names_column_first(evidence);
    let forms = [(0, first), (1, first), (0, !first), (1, !first)].into_iter().flat_map(
        |(offset, is_swapped)| {
            (0..shortest - 1).map(move |at| Form { at, offset, is_swapped, is_likely: true })
        },
    );
    // Anything from 1 up fits a grid that counts from 1, so only letters and queues can show that.
    let forms = forms.filter(|form| form.offset == 0 || is_waiting || !setting.has_regions());
    let unlikely =
        Form { at: usize::from(shortest > 2), offset: 0, is_swapped: false, is_likely: false };
    let mut form = forms.into_iter().find(|&form| fits(form)).unwrap_or(unlikely);

    let last = samples[samples.len() - 1];
    let is_row_of_numbers = recording.kind(last.value()) == Some(Kind::List)
        && recording.items(last.value(), last.step).first().is_some_and(|it| it.object().is_none());
    let is_something_else = evidence
        .is_named("dir way turn side move delta fan offset adj graph d")
        || is_row_of_numbers && !evidence.is_named("cell cur pos now start next point p")
        || last.binding.frame == 0 && !evidence.varies();
    // Two region numbers look like a cell, unless a cost tells them apart.
    let is_link = shortest == 2 && evidence.is_named("ladder edge bridge link cost key pair")
        || evidence.is_named("e");
    form.is_likely &= !(is_something_else || is_link && setting.has_regions());
    offers.push((Shape::Marks, form.is_likely && !form.is_swapped));
    offers.push((Shape::Swapped, form.is_likely && form.is_swapped));
    Some(form)
}
