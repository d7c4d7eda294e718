//! All that the page shows of one step.

use chalkstep::grid::Point;
use chalkstep::photo::Measurement;
use chalkstep::views::View;
use serde::Serialize;
use tsify::Tsify;

use crate::bindings::Binding;
use crate::lessons::Setting;
use crate::shapes::{Guess, Shape, forest, lists, places, row};
use crate::source::Lookup;
use crate::store::{Recording, StepKind, Value};
use crate::text::clipped;

const CALLS_SHOWN: usize = 40;
const MOST_MARKS: usize = 300;
const LONGEST_VALUE: usize = 100;
const LAST_PRINTED: usize = 4000;
/// So many objects are looked at in order to say that a variable has just changed.
const CHANGE_REACH: usize = 1100;

/// An open call, on the line that it has reached.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Call {
    pub frame: u32,
    pub name: String,
    pub line: u32,
}

/// A cell that a variable's item names.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Mark {
    pub at: Point,
    pub item: usize,
    pub letter: Option<char>,
}

/// A cell that two of the running call's variables name, as in `grid[row][col]`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cursor {
    pub at: Point,
    pub name: String,
    pub is_on_line: bool,
}

/// What a variable's shape makes of its value.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Drawing {
    /// Ask for its cells.
    Layer,
    Board {
        rows: Vec<String>,
    },
    Structure {
        view: View,
    },
    Line {
        line: String,
        gaps: Vec<Measurement>,
    },
    People {
        names: String,
    },
}

/// One variable at one step.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    /// The same in every call of its function.
    pub key: String,
    /// As the code would write it.
    pub name: String,
    /// The call that it belongs to, or 0 for a global.
    pub frame: u32,
    /// That call's function.
    pub function: String,
    /// Its value, cut short.
    pub text: String,
    /// The JSON of a scalar.
    pub json: Option<String>,
    /// Whether this step wrote it.
    pub is_changed: bool,
    /// Whether an earlier variable of the moment holds the same object, and is drawn for it.
    pub is_alias: bool,
    /// How it is drawn.
    pub shape: Shape,
    /// How it can be drawn.
    pub choices: Vec<Shape>,
    /// A collection's first items.
    pub items: Option<View>,
    /// What its shape makes of it.
    pub drawing: Option<Drawing>,
    /// The cells that it names.
    pub marks: Vec<Mark>,
}

/// One step, after its line has done its work.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// The step's number.
    pub position: u32,
    /// How the step began.
    pub kind: StepKind,
    /// From 1, or 0 before the first step.
    pub line: u32,
    /// The innermost calls.
    pub stack: Vec<Call>,
    /// How many calls are open.
    pub depth: u32,
    /// Whether the running call ends with this step.
    pub is_returning: bool,
    /// What it then returns.
    pub result: Option<String>,
    /// The running call's first, and the globals last.
    pub variables: Vec<Variable>,
    /// Where the running call is on the grid.
    pub cursors: Vec<Cursor>,
    /// The end of the output so far.
    pub printed: String,
}

/// Looks at one step of a recording.
#[derive(Clone, Copy)]
pub struct Onlooker<'a> {
    pub recording: &'a Recording,
    pub setting: &'a dyn Setting,
    pub step: u32,
}

impl Onlooker<'_> {
    pub fn moment(self, held: &[(Binding, Guess)], lookups: &[Lookup]) -> Moment {
        let Self { recording, step, .. } = self;
        let (now, calls) = (recording.calls.step(step), &recording.calls);
        let running = calls.frame(now.frame);
        let is_returning = running.closed == Some(step);
        let call = |(frame, line)| Call { frame, line, name: self.function(frame) };
        let variable = |(at, (binding, guess)): (usize, &(Binding, Guess))| {
            let is_same = |other: &(Binding, Guess)| {
                other.0.value == binding.value && other.1.shape == guess.shape
            };
            let is_alias = binding.value.object().is_some() && held[..at].iter().any(is_same);
            let mut variable = self.variable(binding, guess, is_alias);
            let hides = |other: &(Binding, Guess)| {
                other.0.owner.is_none()
                    && other.0.frame == binding.frame
                    && recording.texts.get(other.0.key.1) == variable.name
            };
            if binding.owner.is_some() && held.iter().any(hides) {
                variable.name.insert_str(0, "this.");
            }
            variable
        };
        let printed = recording.printed_by(step);
        let cut = printed.char_indices().nth_back(LAST_PRINTED).map(|(at, _)| at);
        Moment {
            position: step,
            kind: now.kind,
            line: now.line,
            stack: calls.stack(step).take(CALLS_SHOWN).map(call).collect(),
            depth: running.depth,
            is_returning,
            result: running
                .result
                .filter(|_| is_returning)
                .map(|it| recording.spelled(it, step, LONGEST_VALUE)),
            variables: held.iter().enumerate().map(variable).collect(),
            cursors: self.cursors(held, lookups),
            printed: cut.map_or_else(|| printed.to_owned(), |at| format!("…{}", &printed[at..])),
        }
    }

    fn function(self, frame: u32) -> String {
        clipped(self.recording.texts.get(self.recording.calls.frame(frame).name), 60)
    }

    fn variable(self, binding: &Binding, guess: &Guess, is_alias: bool) -> Variable {
        let (Self { recording, step, .. }, value) = (self, binding.value);
        let changes_objects = recording.objects.touched(step).next().is_some();
        let reach = if changes_objects { CHANGE_REACH } else { 1 };
        Variable {
            key: recording.key_text(binding.key),
            name: recording.name_of(binding),
            frame: binding.frame,
            function: self.function(binding.frame),
            text: recording.spelled(value, step, LONGEST_VALUE),
            json: recording.json(value),
            is_changed: step > 0 && recording.written_at(binding, step, reach) == step,
            is_alias,
            shape: guess.shape,
            choices: guess.choices.clone(),
            items: lists::view(recording, value, step)
                .filter(|_| guess.grid.is_none_or(|it| it.is_flat)),
            drawing: if is_alias { None } else { self.drawing(value, guess) },
            marks: if is_alias { Vec::new() } else { self.marks(value, guess) },
        }
    }

    fn drawing(self, value: Value, guess: &Guess) -> Option<Drawing> {
        let Self { recording, setting, step } = self;
        let reader = row::Reader { recording, cast: setting.cast(), base: guess.base };
        let text = |letters: &[u8]| String::from_utf8_lossy(letters).into_owned();
        Some(match guess.shape {
            Shape::Plain | Shape::Marks | Shape::Swapped => return None,
            Shape::Visited | Shape::Regions | Shape::Numbers => Drawing::Layer,
            Shape::Board if recording.items(value, step).is_empty() => return None,
            Shape::Board => Drawing::Board { rows: guess.grid?.board(recording, value, step) },
            Shape::Forest => Drawing::Structure { view: forest::view(recording, value, step)? },
            Shape::Heap => Drawing::Structure { view: lists::heap(recording, value, step)? },
            Shape::Chosen => Drawing::People { names: text(&reader.chosen(value, step)) },
            Shape::Row | Shape::Seats => {
                let line = reader.line(guess.shape, value, step);
                Drawing::Line { line: text(&line), gaps: setting.gaps(&line) }
            }
        })
    }

    fn is_inside(self, Point { row, col }: Point) -> bool {
        let (rows, cols) = self.setting.size().unwrap_or_default();
        (0..rows as i32).contains(&row) && (0..cols as i32).contains(&col)
    }

    fn marks(self, value: Value, guess: &Guess) -> Vec<Mark> {
        let (form, is_swapped) = match (guess.shape, guess.places) {
            (Shape::Marks | Shape::Swapped, Some(form)) => (form, guess.shape == Shape::Swapped),
            (Shape::Heap, Some(form)) if form.is_likely => (form, form.is_swapped),
            _ => return Vec::new(),
        };
        let mark = |entry: places::Entry| {
            let at = form.point(&entry, is_swapped).filter(|&at| self.is_inside(at))?;
            Some(Mark { at, item: entry.item, letter: entry.letter.map(char::from) })
        };
        places::entries(self.recording, value, self.step, MOST_MARKS)
            .into_iter()
            .filter_map(mark)
            .collect()
    }

    fn cursors(self, held: &[(Binding, Guess)], lookups: &[Lookup]) -> Vec<Cursor> {
        let now = self.recording.calls.step(self.step);
        let named =
            |name: &str| held.iter().find(|it| self.recording.texts.get(it.0.key.1) == name);
        let cursor = |lookup: &Lookup| {
            let offset = named(&lookup.grid)?.1.grid?.offset as i32;
            let index = |name| {
                named(name).filter(|it| it.0.frame == now.frame)?.0.value.int()?.checked_sub(offset)
            };
            let at = Point { row: index(&lookup.row)?, col: index(&lookup.col)? };
            let name = format!("{}, {}", lookup.row, lookup.col);
            self.is_inside(at).then_some(Cursor { at, name, is_on_line: lookup.line == now.line })
        };
        // A loop's counters outlive it in Python, so only nearby lines count.
        let mut near: Vec<_> =
            lookups.iter().filter(|it| it.line.abs_diff(now.line) <= 8).take(50).collect();
        near.sort_by_key(|lookup| lookup.line.abs_diff(now.line));
        let mut cursors: Vec<Cursor> = Vec::new();
        for found in near.into_iter().filter_map(cursor) {
            if cursors.len() < 2
                && cursors.iter().all(|it| it.name != found.name && it.at != found.at)
            {
                cursors.push(found);
            }
        }
        cursors
    }
}
