//! A recording as changes and checkpoints. Any step can be looked at without replaying the others.

mod build;
mod calls;
mod objects;
mod read;
mod value;

pub use calls::{Calls, StepKind, Write};
pub use objects::{Kind, Objects};
pub use read::{Head, MAX_BYTES, Refusal, Stop, read};
pub use value::{Texts, Value};

pub struct Recording {
    pub head: Head,
    pub stop: Stop,
    pub texts: Texts,
    pub calls: Calls,
    pub objects: Objects,
    /// How often each line started, from line 1.
    pub line_counts: Vec<u32>,
    printed: String,
    /// The step of each output, and the length of `printed` after it.
    prints: Vec<(u32, usize)>,
}

impl Recording {
    pub fn last_step(&self) -> u32 {
        self.calls.steps.len() as u32 - 1
    }

    pub fn printed_by(&self, step: u32) -> &str {
        let before = &self.prints[..self.prints.partition_point(|&(at, _)| at <= step)];
        &self.printed[..before.last().map_or(0, |&(_, length)| length)]
    }

    /// The items of an object, or none for any other value.
    pub fn items(&self, value: Value, step: u32) -> std::borrow::Cow<'_, [Value]> {
        value.object().map(|object| self.objects.items(object, step)).unwrap_or_default()
    }

    pub fn kind(&self, value: Value) -> Option<Kind> {
        value.object().map(|object| self.objects.get(object).kind)
    }

    pub fn text(&self, value: Value) -> Option<&str> {
        if let Value::Text(id) = value { Some(self.texts.get(id)) } else { None }
    }

    /// The one ASCII character that a value is.
    pub fn letter(&self, value: Value) -> Option<u8> {
        self.text(value).filter(|text| text.len() == 1).map(|text| text.as_bytes()[0])
    }
}
