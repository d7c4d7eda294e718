//! Reads a recording's file, which nobody vouches for.

use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Recording;
use super::build::Builder;

const FORMAT: &str = "chalkstep-recording";
const VERSION: u32 = 1;
/// The largest file.
pub const MAX_BYTES: usize = 64 << 20;
const MAX_CODE_CHARACTERS: usize = 200_000;
/// Of one event, or of the input or the outcome.
const MAX_PART_BYTES: usize = 8 << 20;

/// Why a file is not played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Refusal {
    /// It is past a limit.
    TooLarge,
    /// A later release wrote it.
    Newer,
    /// It ends before its last event.
    CutShort,
    /// It is not the JSON of a recording, from this line on.
    Malformed { line: usize },
    /// This event, counted from 1, cannot follow those before it.
    BadEvent { event: usize },
    /// Its input is not one of its lesson.
    BadInput,
}

/// Why the events end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    Finished,
    Lines,
    Bytes,
    Seconds,
}

#[derive(Deserialize)]
pub struct Head {
    pub lesson: String,
    pub language: String,
    pub code: String,
    pub input: String,
    pub outcome: Box<RawValue>,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: &'a str,
    version: u32,
    #[serde(borrow)]
    events: Option<&'a RawValue>,
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutShort } else { Self::Malformed { line: error.line() } }
    }
}

pub fn read(text: &str) -> Result<Recording, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let events = match serde_json::from_str(text)? {
        Envelope { format: FORMAT, version, .. } if version > VERSION => {
            return Err(Refusal::Newer);
        }
        Envelope { format: FORMAT, version: VERSION, events: Some(events) } => events,
        _ => return Err(Refusal::Malformed { line: 1 }),
    };
    let head: Head = serde_json::from_str(text)?;
    if head.code.chars().count() > MAX_CODE_CHARACTERS
        || head.input.len().max(head.outcome.get().len()) > MAX_PART_BYTES
    {
        return Err(Refusal::TooLarge);
    }
    let mut events_read = Events { builder: Builder::new(head), refusal: None };
    events_read.builder.reserve_for(events.get());
    match events.deserialize_seq(&mut events_read) {
        Ok(()) => events_read.builder.finish(),
        Err(_) => Err(events_read.refusal.unwrap_or(Refusal::BadEvent { event: 1 })),
    }
}

/// Hands the events to the builder one by one, so that they are never all in memory as JSON.
struct Events {
    builder: Builder,
    refusal: Option<Refusal>,
}

impl<'de> Visitor<'de> for &mut Events {
    type Value = ();

    fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("a list of events")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut events: A) -> Result<(), A::Error> {
        while let Some(event) = events.next_element::<&RawValue>()? {
            let is_huge = event.get().len() > MAX_PART_BYTES;
            self.refusal =
                if is_huge { Some(Refusal::TooLarge) } else { self.builder.add(event.get()).err() };
            if self.refusal.is_some() {
                return Err(A::Error::custom(""));
            }
        }
        Ok(())
    }
}
