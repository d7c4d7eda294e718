//! Any collection as its first items, and a heap as its first slots. An item's key is its index.

use chalkstep::views::{Contents, Item, View};

use super::places::parts;
use crate::store::{Kind, Recording, Value};

const ITEMS_SHOWN: usize = 12;
/// A heap is drawn whole up to the first number of slots, and past it only the second.
const SLOTS_SHOWN: (usize, usize) = (15, 7);
const LONGEST_ITEM: usize = 48;

fn item(recording: &Recording, (object, items): (u32, &[Value]), at: usize, step: u32) -> Item {
    let objects = &recording.objects;
    let mut now = objects.changes(object, step).iter().rev().take_while(|it| it.step == step);
    let is_current = now.any(|it| (it.at..it.at + it.added.len).contains(&(at as u32)))
        || items[at].object().is_some_and(|inner| objects.touched(step).any(|it| it == inner));
    Item::new(recording.spelled(items[at], step, LONGEST_ITEM))
        .key(at.to_string())
        .current(is_current)
}

pub fn view(recording: &Recording, value: Value, step: u32) -> Option<View> {
    let (object, all) = (value.object()?, recording.items(value, step));
    let (kind, left_out) = (recording.kind(value)?, recording.objects.get(object).left_out);
    let width = 1 + usize::from(kind.has_keys());
    let entry = |at: usize| {
        let mut item = item(recording, (object, &all), at + width - 1, step);
        if kind.has_keys() {
            let field = recording
                .text(all[at])
                .filter(|it| kind == Kind::Record && it.len() < LONGEST_ITEM);
            let key =
                field.map_or_else(|| recording.spelled(all[at], step, LONGEST_ITEM), str::to_owned);
            item.name = format!("{key}: {}", item.name);
        }
        item
    };
    let items = (0..all.len() / width).take(ITEMS_SHOWN).map(|nth| entry(nth * width));
    Some(View::list("", items).out_of(all.len().saturating_add(left_out as usize) / width))
}

pub fn heap(recording: &Recording, value: Value, step: u32) -> Option<View> {
    let (object, all) = (value.object()?, recording.items(value, step));
    // A heap written by hand often leaves slot 0 unused.
    let unused = usize::from(all.first() == Some(&Value::Null));
    let slot = |at: usize| {
        let mut item = item(recording, (object, &all), at, step).number((at - unused) as u32);
        item.value = cost(recording, all[at], step).and_then(|cost| cost.try_into().ok());
        item
    };
    let total = all.len() - unused;
    let most = if total <= SLOTS_SHOWN.0 { total } else { SLOTS_SHOWN.1 };
    let slots: Vec<_> = (unused..all.len()).take(most).map(slot).collect();
    let smallest = slots.first().cloned().into_iter().collect();
    Some(
        View::new("", Contents::Heap { slots, smallest, sift: Vec::new(), popped: None })
            .out_of(total),
    )
}

/// The part of an entry that a heap is ordered by: a field that is named so, or else the first.
fn cost(recording: &Recording, entry: Value, step: u32) -> Option<i32> {
    if recording.kind(entry) != Some(Kind::Record) {
        return parts(recording, entry, step, 0)?.first()?.int();
    }
    let is_cost = |name| crate::source::suggests(name, "cost weight dist diff val price w");
    let fields = recording.items(entry, step);
    fields.chunks(2).find(|field| recording.text(field[0]).is_some_and(is_cost))?.get(1)?.int()
}
