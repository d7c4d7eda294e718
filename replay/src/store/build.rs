//! Turns events into steps and changes, and holds each event against those before it.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value as Json;

use super::calls::{Frame, Step};
use super::objects::{Change, Object, Span};
use super::{Calls, Head, Kind, Objects, Recording, Refusal, StepKind, Stop, Texts, Value, Write};

const MAX_STEPS: usize = 5_000_000;
/// Items that splices may shift in all, which bounds the time to open a file.
const MAX_SHIFTED: u64 = 1 << 31;

pub struct Builder {
    made: Recording,
    events: usize,
    has_ended: bool,
    /// The open frames with their lines; the globals are first.
    stack: Vec<(u32, u32)>,
    /// Variables that leave their scope with the next step, so that their last value is seen.
    leaving: FxHashMap<(u32, u32), Write>,
    objects: FxHashMap<u64, u32>,
    /// Each object's length, or else the event that mentioned it before it was made.
    lengths: Vec<Result<u32, usize>>,
    shifted: u64,
}

fn count(json: &Json) -> Option<u32> {
    json.as_u64()?.try_into().ok()
}

impl Builder {
    pub fn new(head: Head) -> Self {
        let mut texts = Texts::default();
        let name = texts.id("");
        let globals =
            Frame { name, caller: 0, called_from: 0, depth: 0, closed: None, result: None };
        let start = Step { kind: StepKind::Start, line: 0, frame: 0 };
        let made = Recording {
            line_counts: vec![0; head.code.split('\n').count()],
            head,
            stop: Stop::Finished,
            texts,
            calls: Calls { steps: vec![start], frames: vec![globals], writes: Vec::new() },
            objects: Objects::default(),
            printed: String::new(),
            prints: Vec::new(),
        };
        Self {
            made,
            events: 0,
            has_ended: false,
            stack: vec![(0, 0)],
            leaving: FxHashMap::default(),
            objects: FxHashMap::default(),
            lengths: Vec::new(),
            shifted: 0,
        }
    }

    /// Lists that grow by doubling leave their old copies in wasm memory, which never shrinks.
    pub fn reserve_for(&mut self, events: &str) {
        let count = |verb| events.matches(verb).count();
        let Recording { calls, objects, .. } = &mut self.made;
        calls.steps.reserve(events.bytes().filter(|&byte| byte == b'\n').count().min(MAX_STEPS));
        calls.frames.reserve(count("[\"call\""));
        calls.writes.reserve(count("set\","));
        objects.changes.reserve(count("[\"put\"") + count("[\"splice\""));
    }

    pub fn add(&mut self, event: &str) -> Result<(), Refusal> {
        self.events += 1;
        let taken = match event.parse() {
            _ if self.has_ended => None,
            Ok(line) => self.start_line(line),
            Err(_) => serde_json::from_str::<Vec<Json>>(event).ok().and_then(|it| self.take(&it)),
        };
        if self.made.calls.steps.len() > MAX_STEPS || self.shifted > MAX_SHIFTED {
            return Err(Refusal::TooLarge);
        }
        taken.ok_or(Refusal::BadEvent { event: self.events })
    }

    pub fn finish(mut self) -> Result<Recording, Refusal> {
        if let Some(event) = self.lengths.iter().find_map(|length| length.err()) {
            return Err(Refusal::BadEvent { event });
        }
        if !self.has_ended {
            return Err(Refusal::CutShort);
        }
        self.made.calls.finish();
        self.made.objects.finish();
        Ok(self.made)
    }

    fn take(&mut self, event: &[Json]) -> Option<()> {
        let (verb, parts) = event.split_first()?;
        match (verb.as_str()?, parts) {
            ("call", [name, line]) => self.call(name.as_str()?, count(line)?)?,
            ("return", [] | [_]) => self.leave(parts.first())?,
            ("set", [depth, name, value]) => {
                let write = self.write(depth, name)?;
                let (step, value) = (self.acting_step(), Some(self.value(value)?));
                self.leaving.remove(&(write.frame, write.name));
                self.made.calls.writes.push(Write { step, value, ..write });
            }
            ("unset", [depth, name]) => {
                let write = self.write(depth, name)?;
                self.leaving.insert((write.frame, write.name), write);
            }
            ("new", [id, kind, name, items]) => self.make(id, kind, name, items, 0)?,
            ("new", [id, kind, name, items, all]) => {
                self.make(id, kind, name, items, count(all)?)?;
            }
            ("put", [id, at, value]) => {
                self.splice(id, count(at)?, 1, std::slice::from_ref(value))?;
            }
            ("splice", [id, at, removed, items]) => {
                self.splice(id, count(at)?, count(removed)?, items.as_array()?)?;
            }
            ("print", [text]) => {
                let step = self.acting_step();
                self.made.printed += text.as_str()?;
                self.made.prints.push((step, self.made.printed.len()));
            }
            ("end", [stop]) => {
                (self.made.stop, self.has_ended) = (Stop::deserialize(stop).ok()?, true);
            }
            _ => return None,
        }
        Some(())
    }

    fn start_line(&mut self, line: u32) -> Option<()> {
        *self.made.line_counts.get_mut(line.checked_sub(1)? as usize)? += 1;
        self.stack[1..].last_mut()?.1 = line;
        self.open_step(StepKind::Line);
        Some(())
    }

    fn call(&mut self, name: &str, line: u32) -> Option<()> {
        self.made.line_counts.get(line.checked_sub(1)? as usize)?;
        let (&(caller, called_from), depth) = (self.stack.last()?, self.stack.len() as u32);
        let (name, frames) = (self.made.texts.id(name), &mut self.made.calls.frames);
        self.stack.push((frames.len() as u32, line));
        frames.push(Frame { name, caller, called_from, depth, closed: None, result: None });
        self.open_step(StepKind::Call);
        Some(())
    }

    fn leave(&mut self, result: Option<&Json>) -> Option<()> {
        let &(frame, _) = self.stack[1..].last()?;
        let closed = Some(self.acting_step());
        let result = result.map_or(Some(None), |json| self.value(json).map(Some))?;
        let frame = &mut self.made.calls.frames[frame as usize];
        *frame = Frame { closed, result, ..*frame };
        self.stack.pop().map(drop)
    }

    fn open_step(&mut self, kind: StepKind) {
        let (frame, line) = self.stack[self.stack.len() - 1];
        let Calls { steps, writes, .. } = &mut self.made.calls;
        let step = steps.len() as u32;
        steps.push(Step { kind, line, frame });
        if !self.leaving.is_empty() {
            let left = std::mem::take(&mut self.leaving).into_values();
            writes.extend(left.map(|write| Write { step, ..write }));
        }
    }

    /// The step that a change belongs to. After a return, that is a new one on the caller's line.
    fn acting_step(&mut self) -> u32 {
        let running = self.made.calls.step(self.made.last_step()).frame;
        if self.stack[1..].last().is_some_and(|&(frame, _)| frame != running) {
            self.open_step(StepKind::Back);
        }
        self.made.last_step()
    }

    fn write(&mut self, depth: &Json, name: &Json) -> Option<Write> {
        let &(frame, _) = self.stack.get(count(depth)? as usize)?;
        Some(Write { frame, name: self.made.texts.id(name.as_str()?), step: 0, value: None })
    }

    fn object(&mut self, id: &Json) -> Option<u32> {
        Some(*self.objects.entry(id.as_u64()?).or_insert_with(|| {
            let first = Span::default();
            let unmade = Object { kind: Kind::List, type_name: 0, born: 0, first, left_out: 0 };
            self.made.objects.all.push(unmade);
            self.lengths.push(Err(self.events));
            self.lengths.len() as u32 - 1
        }))
    }

    fn value(&mut self, json: &Json) -> Option<Value> {
        let texts = &mut self.made.texts;
        Some(match json {
            Json::Null => Value::Null,
            Json::Bool(truth) => Value::Bool(*truth),
            Json::Number(number) => match number.as_i64().and_then(|it| it.try_into().ok()) {
                Some(small) => Value::Int(small),
                None => Value::Figure(texts.id(&number.to_string())),
            },
            Json::String(text) => Value::Text(texts.id(text)),
            Json::Object(fields) => Value::Other(texts.id(fields.get("text")?.as_str()?)),
            Json::Array(id) => Value::Object(self.object(id.first().filter(|_| id.len() == 1)?)?),
        })
    }

    fn span(&mut self, items: &[Json]) -> Option<Span> {
        let start = self.made.objects.pool.len() as u32;
        for item in items {
            let value = self.value(item)?;
            self.made.objects.pool.push(value);
        }
        Some(Span { start, len: items.len() as u32 })
    }

    fn make(&mut self, id: &Json, kind: &Json, name: &Json, items: &Json, all: u32) -> Option<()> {
        let (object, kind) = (self.object(id)? as usize, Kind::deserialize(kind).ok()?);
        let (born, first) = (self.acting_step(), self.span(items.as_array()?)?);
        kind.can_hold(first.len).then_some(())?;
        std::mem::replace(&mut self.lengths[object], Ok(first.len)).err()?;
        let type_name = self.made.texts.id(name.as_str()?);
        let left_out = all.saturating_sub(first.len);
        self.made.objects.all[object] = Object { kind, type_name, born, first, left_out };
        Some(())
    }

    fn splice(&mut self, id: &Json, at: u32, removed: u32, items: &[Json]) -> Option<()> {
        let (object, step, added) = (self.object(id)?, self.acting_step(), self.span(items)?);
        let length = self.lengths[object as usize].as_mut().ok()?;
        let after = length.checked_sub(at.checked_add(removed)?)?;
        *length = at + added.len + after;
        self.made.objects.get(object).kind.can_hold(*length).then_some(())?;
        self.shifted += if removed == added.len { 0 } else { u64::from(at.min(after)) };
        self.made.objects.changes.push(Change { object, step, at, removed, added });
        Some(())
    }
}
