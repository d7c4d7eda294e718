//! What each lesson knows about its input, and what it can prove about a run.

mod photo;
mod terrain;
mod tiles;

use chalkstep::Answer;
use chalkstep::grid::Point;
use chalkstep::photo::Measurement;
use serde::Serialize;

use crate::shapes::{Evidence, Guess};
use crate::store::{Recording, Value};
use crate::survey::Survey;

/// The first thing that a recording proves wrong. `variable` is the one that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Flaw {
    /// Two cells of one region get different numbers.
    Parted { variable: String, cells: [Point; 2] },
    /// Cells of two regions get one number.
    Merged { variable: String, cells: [Point; 2] },
    /// After the letters `before`, `found` is added. `due` is the right one, if any pair is free.
    Letter { variable: String, before: String, found: char, due: Option<char>, cells: Vec<Point> },
    /// A line-up is counted, although `between` people stand between the two of `condition`.
    Counted { variable: String, line: String, condition: String, between: u8 },
}

/// A run that is known to have gone wrong.
pub struct Suspect<'a> {
    pub recording: &'a Recording,
    pub survey: &'a Survey,
    /// The wrong answer, if it gave one.
    pub returned: Option<&'a str>,
}

impl<'a> Suspect<'a> {
    fn variables(&self, setting: &'a dyn Setting) -> impl Iterator<Item = (Evidence<'a>, Guess)> {
        let recording = self.recording;
        let all = self.survey.values().map(move |samples| Evidence { recording, setting, samples });
        all.map(|evidence| (evidence, Guess::of(evidence)))
    }
}

pub trait Setting {
    fn answer(&self) -> Answer;

    /// The flaw and its step.
    fn flaw(&self, suspect: &Suspect) -> Option<(u32, Flaw)>;

    /// The rows and columns of an input that is a grid.
    fn size(&self) -> Option<(usize, usize)> {
        None
    }

    /// Whether these are the input's own cells.
    fn is_input(&self, _cells: &[Value]) -> bool {
        false
    }

    /// Whether solutions number regions and join them.
    fn has_regions(&self) -> bool {
        false
    }

    /// Whether a cell fits the letter and the other numbers that are kept with it.
    fn explains(&self, _at: Point, _letter: Option<u8>, _others: &[i32]) -> bool {
        false
    }

    /// The people, in the order in which the code lists them.
    fn cast(&self) -> &[u8] {
        &[]
    }

    /// How the conditions stand in a line.
    fn gaps(&self, _line: &[u8]) -> Vec<Measurement> {
        Vec::new()
    }
}

/// Nothing if there is no such lesson, or the input is not one of it.
pub fn setting(recording: &Recording, survey: &Survey) -> Option<Box<dyn Setting>> {
    let arguments = format!("[{}]", recording.head.input);
    Some(match recording.head.lesson.as_str() {
        "tiles" => Box::new(tiles::read(&arguments)?),
        "terrain" => Box::new(terrain::read(&arguments)?),
        "photo" => Box::new(photo::read(&arguments, recording, survey)?),
        _ => return None,
    })
}

/// Whether every sample is of one and the same variable, rather than one for each call.
fn is_single(evidence: Evidence) -> bool {
    evidence.samples.iter().all(|it| it.binding.home == evidence.samples[0].binding.home)
}
