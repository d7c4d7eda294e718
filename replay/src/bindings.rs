//! The variables in sight at a step, and when each was written.

use rustc_hash::FxHashSet;

use crate::store::{Kind, Recording, StepKind, Value, Write};
use crate::text::clipped;

const MOST_IN_FRAME: usize = 60;
const MOST_FRAMES: usize = 8;

/// Where a variable's value is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home {
    Frame { frame: u32, name: u32 },
    Field { record: u32, index: u32 },
}

/// The same for one variable in every call: its function or its record's type, and its name.
pub type Key = (u32, u32);

#[derive(Clone, Copy)]
pub struct Binding {
    pub key: Key,
    pub home: Home,
    /// The frame that it is listed under.
    pub frame: u32,
    /// The name of the variable whose field it is.
    pub owner: Option<u32>,
    pub value: Value,
}

impl Recording {
    /// Those of `chosen` or the running call, of the nearest call of each other function, and the
    /// globals. A record that holds collections stands for its fields.
    pub fn bindings(&self, step: u32, chosen: Option<u32>) -> Vec<Binding> {
        let stack = || self.calls.stack(step).map(|(frame, _)| frame);
        let chosen = chosen.and_then(|chosen| stack().find(|&frame| frame == chosen));
        let mut functions = FxHashSet::default();
        let frames = chosen.into_iter().chain(stack());
        let frames = frames.filter(|&frame| functions.insert(self.calls.frame(frame).name));
        let mut all: Vec<_> = frames.take(MOST_FRAMES).chain([0]).collect();
        // From the outside in, so that a shared record's fields stay under one call.
        all.reverse();
        let mut opened = FxHashSet::default();
        let mut lists: Vec<Vec<_>> = Vec::new();
        for frame in all {
            let own = self.variables(frame, step).into_iter();
            lists.push(own.flat_map(|it| self.with_fields(it, step, &mut opened)).collect());
        }
        lists.into_iter().rev().flat_map(|list| list.into_iter().take(MOST_IN_FRAME)).collect()
    }

    fn variables(&self, frame: u32, step: u32) -> Vec<Binding> {
        let mut histories: Vec<_> = self.calls.histories(frame).take(4 * MOST_IN_FRAME).collect();
        histories.sort_by_key(|history| history[0].step);
        let binding = |history| {
            let Write { name, value, .. } = Write::latest(history, step)?;
            let (key, home) = ((self.calls.frame(frame).name, name), Home::Frame { frame, name });
            Some(Binding { key, home, frame, owner: None, value: value? })
        };
        histories.into_iter().filter_map(binding).collect()
    }

    fn with_fields(&self, whole: Binding, step: u32, opened: &mut FxHashSet<u32>) -> Vec<Binding> {
        let record = whole.value.object().filter(|_| self.kind(whole.value) == Some(Kind::Record));
        let Some(record) = record else { return vec![whole] };
        let items = self.items(whole.value, step);
        let is_collection = |&item: &Value| self.kind(item).is_some_and(|it| it != Kind::Record);
        if !matches!(self.texts.get(whole.key.1), "this" | "self")
            && !items.iter().any(is_collection)
        {
            return vec![whole];
        }
        let field = |(pair, index): (&[Value], u32)| {
            let &[Value::Text(name), value] = pair else { return None };
            let (key, home) =
                ((self.objects.get(record).type_name, name), Home::Field { record, index });
            Some(Binding { key, home, owner: Some(whole.key.1), value, ..whole })
        };
        let most = if opened.insert(record) { MOST_IN_FRAME } else { 0 };
        items.chunks(2).zip((1..).step_by(2)).take(most).filter_map(field).collect()
    }

    /// As the code would write it.
    pub fn name_of(&self, binding: &Binding) -> String {
        let is_implied = |owner: &&str| *owner == "this" && self.head.language != "javascript";
        let owner = binding.owner.map(|owner| self.texts.get(owner)).filter(|it| !is_implied(it));
        let name = self.texts.get(binding.key.1);
        clipped(&owner.map_or_else(|| name.to_owned(), |it| format!("{it}.{name}")), 80)
    }

    /// Every value that a variable was given, with its step.
    pub fn values(&self, home: Home) -> Vec<(u32, Value)> {
        match home {
            Home::Frame { frame, name } => {
                let history = self.calls.history(frame, name).iter();
                history.filter_map(|write| Some((write.step, write.value?))).collect()
            }
            Home::Field { record, index } => {
                let writes = self.objects.writes(record, index as usize + 1);
                writes.filter(|write| write.1 == index as usize).map(|it| (it.0, it.2)).collect()
            }
        }
    }

    /// The step that last gave the variable a value.
    pub fn assigned_at(&self, binding: &Binding, step: u32) -> u32 {
        match binding.home {
            Home::Field { record, index } => self.objects.written_at(record, index, step),
            Home::Frame { frame, name } => {
                Write::latest(self.calls.history(frame, name), step).map_or(0, |write| write.step)
            }
        }
    }

    /// The step that last changed anything inside a value, looking at `most` objects.
    pub fn changed_at(&self, value: Value, step: u32, most: usize) -> u32 {
        let mut found: Vec<u32> = value.object().into_iter().collect();
        let (mut seen, mut latest, mut next) = (FxHashSet::default(), 0, 0);
        while let Some(&object) = found.get(next) {
            next += 1;
            latest = latest.max(self.objects.changed_at(object, step));
            if found.len() < most {
                let items = self.objects.items(object, step);
                let inner = items.iter().filter_map(|item| item.object());
                let room = most - found.len();
                found.extend(inner.filter(|&object| seen.insert(object)).take(room));
            }
        }
        latest
    }

    /// The step that last wrote the variable or anything in it. Handing it to a call writes nothing.
    pub fn written_at(&self, binding: &Binding, step: u32, most: usize) -> u32 {
        let assigned = self.assigned_at(binding, step);
        let is_handed =
            binding.value.object().is_some() && self.calls.step(assigned).kind == StepKind::Call;
        self.changed_at(binding.value, step, most).max(if is_handed { 0 } else { assigned })
    }

    pub fn key_text(&self, (place, name): Key) -> String {
        format!("{} {}", clipped(self.texts.get(place), 80), clipped(self.texts.get(name), 80))
    }
}
