//! Each object's first items, its changes, and checkpoints among them.

use std::borrow::Cow;
use std::collections::VecDeque;

use serde::Deserialize;

use super::Value;

/// A checkpoint follows this many changes, or a quarter of the object's length if that is more.
/// So checkpoints take about as much memory as the changes themselves.
const CHECKPOINT_EVERY: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    List,
    Tuple,
    Queue,
    Heap,
    Set,
    Map,
    Record,
}

impl Kind {
    /// Whether its items are keys and values in turn.
    pub fn has_keys(self) -> bool {
        matches!(self, Self::Map | Self::Record)
    }

    pub(super) fn can_hold(self, items: u32) -> bool {
        !self.has_keys() || items.is_multiple_of(2)
    }
}

/// A stretch of [`Objects::pool`].
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: u32,
    pub len: u32,
}

pub struct Object {
    pub kind: Kind,
    pub type_name: u32,
    pub born: u32,
    pub first: Span,
    /// How many more items it has than were recorded.
    pub left_out: u32,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub object: u32,
    pub step: u32,
    pub at: u32,
    pub removed: u32,
    pub added: Span,
}

#[derive(Default)]
pub struct Objects {
    pub(super) all: Vec<Object>,
    pub(super) pool: Vec<Value>,
    /// In the order of time while reading, and then by object.
    pub(super) changes: Vec<Change>,
    /// An object's items just before the change with this index.
    checkpoints: Vec<(usize, Span)>,
    /// Each change's step and object, in the order of time.
    touches: Vec<(u32, u32)>,
}

impl Objects {
    pub(super) fn finish(&mut self) {
        self.touches = self.changes.iter().map(|change| (change.step, change.object)).collect();
        self.touches.dedup();
        self.changes.sort_by_key(|change| change.object);
        let (mut items, mut since) = (VecDeque::new(), 0);
        for index in 0..self.changes.len() {
            let change = self.changes[index];
            if index == 0 || self.changes[index - 1].object != change.object {
                (items, since) = (self.span(self.get(change.object).first).to_vec().into(), 0);
            }
            if since >= CHECKPOINT_EVERY.max(items.len() / 4) {
                let span = Span { start: self.pool.len() as u32, len: items.len() as u32 };
                self.pool.extend(&items);
                self.checkpoints.push((index, span));
                since = 0;
            }
            self.apply(change, &mut items);
            since += 1;
        }
    }

    pub fn get(&self, object: u32) -> &Object {
        &self.all[object as usize]
    }

    pub fn items(&self, object: u32, step: u32) -> Cow<'_, [Value]> {
        let made = self.indexes(object, step);
        let before = self.checkpoints.partition_point(|&(index, _)| index < made.end);
        let checkpoint =
            self.checkpoints[..before].last().filter(|(index, _)| made.contains(index));
        let (from, span) = checkpoint.copied().unwrap_or((made.start, self.get(object).first));
        if made.is_empty() {
            return self.span(span).into();
        }
        let mut items = self.span(span).to_vec().into();
        for &change in &self.changes[from..made.end] {
            self.apply(change, &mut items);
        }
        Vec::from(items).into()
    }

    /// An object's changes up to and with `step`.
    pub fn changes(&self, object: u32, step: u32) -> &[Change] {
        &self.changes[self.indexes(object, step)]
    }

    /// The objects that `step` changed.
    pub fn touched(&self, step: u32) -> impl Iterator<Item = u32> {
        let from = self.touches.partition_point(|&(at, _)| at < step);
        self.touches[from..].iter().take_while(move |touch| touch.0 == step).map(|touch| touch.1)
    }

    /// The step that last changed the object, or made it.
    pub fn changed_at(&self, object: u32, step: u32) -> u32 {
        self.changes(object, step).last().map_or(self.get(object).born, |change| change.step)
    }

    /// The step that put the item which is at `index` after `step`, wherever it has slid since.
    pub fn written_at(&self, object: u32, mut index: u32, step: u32) -> u32 {
        for change in self.changes(object, step).iter().rev() {
            if index >= change.at + change.added.len {
                index = index + change.removed - change.added.len;
            } else if index >= change.at {
                return change.step;
            }
        }
        self.get(object).born
    }

    /// Every item put at an index below `end`, as step, index and value, in the order of time.
    pub fn writes(&self, object: u32, end: usize) -> impl Iterator<Item = (u32, usize, Value)> {
        let &Object { born, first, .. } = self.get(object);
        let birth = Change { object, step: born, at: 0, removed: 0, added: first };
        let changes = std::iter::once(birth).chain(self.changes(object, u32::MAX).iter().copied());
        changes.flat_map(move |Change { step, at, added, .. }| {
            (at as usize..end).zip(self.span(added)).map(move |(index, &it)| (step, index, it))
        })
    }

    fn indexes(&self, object: u32, step: u32) -> std::ops::Range<usize> {
        let start = self.changes.partition_point(|change| change.object < object);
        start..self.changes.partition_point(|it| (it.object, it.step) <= (object, step))
    }

    fn span(&self, Span { start, len }: Span) -> &[Value] {
        &self.pool[start as usize..][..len as usize]
    }

    /// It moves only the shorter side of a queue, so either end is cheap.
    fn apply(&self, change: Change, items: &mut VecDeque<Value>) {
        let (at, added) = (change.at as usize, self.span(change.added));
        if change.removed == change.added.len {
            return items.range_mut(at..).zip(added).for_each(|(item, &new)| *item = new);
        }
        items.rotate_left(at);
        items.drain(..change.removed as usize);
        items.extend(added);
        items.rotate_right(at + added.len());
    }
}
