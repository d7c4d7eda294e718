//! What is known of one partial line-up: its node in the tree, and what it leaves to the others.

use serde::Serialize;

use super::line::Line;
use super::record::Record;
use super::tree::Crossing;
use super::{Group, MAX_PEOPLE, NodeFate, PhotoStep, factorial};

/// A partial line-up at one moment of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Prefix {
    /// Once it is built: the step that cut, recalled, counted or rejected it, or else placed it.
    pub position: Option<u32>,
    /// How it ended.
    pub fate: Option<NodeFate>,
    /// The valid line-ups that start this way, once it has ended; a full memo may not know.
    pub ways: Option<u64>,
    /// The memo entry that it stored or recalled.
    pub entry: Option<u32>,
    /// The partial line-up that stored that entry.
    pub source: Option<String>,
    /// While it is being checked: the step that will end it, unless it is to be searched.
    pub decision: Option<PhotoStep>,
}

/// What one condition denies to someone who waits, now that the other of its two stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Ban {
    /// The condition's index.
    pub condition: u32,
    /// Who waits.
    pub person: char,
    /// A bit for every closed seat, the next seat lowest.
    pub seats: u16,
}

impl Prefix {
    /// `known` is the memo's entry for the same situation, and its ways.
    pub(super) fn of(
        line: &Line,
        group: &Group,
        record: &Record,
        known: Option<(u32, u64)>,
    ) -> Self {
        let (size, mut prefix) = (group.size(), Self::default());
        let Some(row) = line.len().checked_sub(1) else { return prefix };
        let leaf = line.first_leaf(size);
        let mut rows = [Crossing::default(); MAX_PEOPLE];
        let rows = &mut rows[..size];
        record.whole.cross(size, leaf, rows);
        if rows[row].lead.is_some() {
            let left: u32 = rows.iter().map(|it| it.before.leads).sum();
            let above: u32 = rows[..=row].iter().filter_map(|it| it.lead).map(u32::from).sum();
            prefix.position = Some(left + above);
        }
        prefix.fate = rows[row].fate;
        // A cut line may look like a stored one, but it never asked the memo.
        let known = prefix.fate.filter(|&fate| fate != NodeFate::Cut).and(known);
        if let Some((entry, ways)) = known {
            (prefix.entry, prefix.ways) = (Some(entry), Some(ways));
            prefix.source = record.source(group, entry, line.len());
        } else if prefix.fate.is_some() {
            let [counted, recalled] = found(rows);
            record.whole.cross(size, leaf + factorial(size - line.len()), rows);
            let after = found(rows);
            prefix.ways = (after[1] == recalled).then_some(u64::from(after[0] - counted));
        }
        prefix
    }
}

/// How many line-ups were counted one by one left of a path, and how many branches recalled.
fn found(rows: &[Crossing]) -> [u32; 2] {
    let recalled = rows.iter().map(|it| it.before.fates[NodeFate::Recalled as usize]).sum();
    [rows[rows.len() - 1].before.fates[NodeFate::Fruitful as usize], recalled]
}

pub(super) fn bans(group: &Group, line: &Line) -> Vec<Ban> {
    let mut bans = Vec::new();
    for (condition, &due) in (0..).zip(group.conditions()) {
        let (taken, person) = match (line.seat(due.a), line.seat(due.b)) {
            (Some(seat), None) => (seat, due.b),
            (None, Some(seat)) => (seat, due.a),
            _ => continue,
        };
        let closed = |seat: u8| u16::from(!due.holds(seat - taken - 1));
        let left = (line.len() as u8..group.size() as u8).rev();
        let seats = left.fold(0, |seats, seat| seats << 1 | closed(seat));
        if seats != 0 {
            bans.push(Ban { condition, person: group.name(person), seats });
        }
    }
    bans
}
