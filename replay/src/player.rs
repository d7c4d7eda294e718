//! What the page holds: one recording, with the moves through it.

use chalkstep::Answer;
use chalkstep::grid::Point;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bindings::{Binding, Key};
use crate::lessons::{Flaw, Setting, Suspect, setting};
use crate::moment::{Moment, Onlooker};
use crate::shapes::{Evidence, Guess, Shape};
use crate::source::{Lookup, lookups};
use crate::store::{Recording, Refusal, Stop, Value, read};
use crate::survey::{Sample, Survey, survey};

/// A blank cell among [`Player::cells`].
const BLANK: i32 = i32::MIN;
/// So many objects are looked at for the step that last wrote a variable.
const WRITE_REACH: usize = 200_000;

/// Where a run first goes wrong.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Proof {
    pub position: u32,
    pub line: u32,
    pub flaw: Flaw,
}

/// What holds for the whole of a recording.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "those without a comment are the file's own")]
pub struct Summary {
    pub lesson: String,
    pub language: String,
    pub code: String,
    pub input: String,
    /// As JSON.
    pub outcome: String,
    pub stop: Stop,
    /// The last step.
    pub length: u32,
    /// How often each line started, from line 1.
    pub line_counts: Vec<u32>,
    /// Whether each line has a step, as a function's header has without ever starting.
    pub stepped_lines: Vec<bool>,
    /// The right answer.
    pub expected: Answer,
    /// Whether the code gave it.
    pub is_right: bool,
    /// Only a run that gave a wrong answer, or threw, can have one.
    pub proof: Option<Proof>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Outcome {
    kind: String,
    r#type: String,
    text: String,
}

/// A recording that has been read.
pub struct Player {
    recording: Recording,
    setting: Box<dyn Setting>,
    survey: Survey,
    lookups: Vec<Lookup>,
    guesses: FxHashMap<Key, Guess>,
    /// The shapes that the user has chosen.
    chosen: FxHashMap<String, Shape>,
    /// The latest moment's step and variables.
    step: u32,
    held: Vec<(Binding, Guess)>,
}

impl Player {
    /// Reads a file. It runs none of the code.
    ///
    /// # Errors
    /// When the file is damaged, too large or of a later release.
    pub fn open(text: &str) -> Result<Self, Refusal> {
        let recording = read(text)?;
        let survey = survey(&recording);
        Ok(Self {
            setting: setting(&recording, &survey).ok_or(Refusal::BadInput)?,
            lookups: lookups(&recording.head.code),
            recording,
            survey,
            guesses: FxHashMap::default(),
            chosen: FxHashMap::default(),
            step: 0,
            held: Vec::new(),
        })
    }

    /// Judges the run, and looks for its flaw.
    pub fn summary(&self) -> Summary {
        let (recording, head) = (&self.recording, &self.recording.head);
        let outcome: Outcome = serde_json::from_str(head.outcome.get()).unwrap_or_default();
        let expected = self.setting.answer();
        let due = if matches!(expected, Answer::Text(_)) { "string" } else { "number" };
        let returned = (outcome.kind == "returned").then_some(outcome.text.as_str());
        let is_right = outcome.r#type == due && returned == Some(&expected.to_string());
        // Code that is only slow, or too deep, may well be right.
        let is_wrong = !is_right && (returned.is_some() || outcome.kind == "exception");
        let suspect = Suspect { recording, survey: &self.survey, returned };
        let flaw = is_wrong.then(|| self.setting.flaw(&suspect)).flatten();
        let mut stepped_lines = vec![false; recording.line_counts.len()];
        for step in &recording.calls.steps[1..] {
            stepped_lines[step.line as usize - 1] = true;
        }
        Summary {
            stepped_lines,
            lesson: head.lesson.clone(),
            language: head.language.clone(),
            code: head.code.clone(),
            input: head.input.clone(),
            outcome: head.outcome.get().to_owned(),
            stop: recording.stop,
            length: recording.last_step(),
            line_counts: recording.line_counts.clone(),
            expected,
            is_right,
            proof: flaw.map(|(position, flaw)| Proof {
                position,
                line: recording.calls.step(position).line,
                flaw,
            }),
        }
    }

    /// Goes to a step. `frame` is an open call whose variables are to come first.
    pub fn seek(&mut self, step: u32, frame: Option<u32>) -> Moment {
        self.step = step.min(self.recording.last_step());
        let bindings = self.recording.bindings(self.step, frame);
        self.held = bindings.into_iter().map(|binding| (binding, self.guess(binding))).collect();
        let onlooker =
            Onlooker { recording: &self.recording, setting: &*self.setting, step: self.step };
        onlooker.moment(&self.held, &self.lookups)
    }

    /// From the next seek on, draws the variable with this key so, if it can be.
    pub fn choose(&mut self, key: String, shape: Shape) {
        self.chosen.insert(key, shape);
    }

    /// The numbers of a layer, by its index among the moment's variables. A blank is `i32::MIN`.
    pub fn cells(&self, variable: usize) -> Option<Vec<i32>> {
        let (binding, guess) = self.held.get(variable)?;
        let form = guess.grid?;
        let number = |cell: Value| match cell {
            _ if cell == form.blank => BLANK,
            Value::Int(number) => number,
            Value::Bool(truth) => i32::from(truth),
            _ => BLANK,
        };
        Some(
            form.cells(&self.recording, binding.value, self.step).into_iter().map(number).collect(),
        )
    }

    /// The step that last wrote a variable of the moment, one of its items, or one of its cells.
    /// If that is this step, it is the write before, so that asking again walks back in time.
    pub fn writer(&self, variable: usize, item: Option<u32>, cell: Option<Point>) -> Option<u32> {
        let (recording, (binding, guess)) = (&self.recording, self.held.get(variable)?);
        let by = |step: u32| match (item, cell) {
            (_, Some(cell)) => guess.grid?.written_at(recording, binding.value, cell, step),
            (Some(item), _) => {
                let inner = *recording.items(binding.value, step).get(item as usize)?;
                let own = recording.objects.written_at(binding.value.object()?, item, step);
                Some(own.max(recording.changed_at(inner, step, WRITE_REACH)))
            }
            _ => Some(recording.written_at(binding, step, WRITE_REACH)),
        };
        let latest = by(self.step)?;
        let earlier = || by(self.step.checked_sub(1)?).filter(|it| (1..self.step).contains(it));
        Some(if latest == self.step { earlier().unwrap_or(latest) } else { latest.max(1) })
    }

    /// The nearest step, forwards or backwards, that is at most `outwards` calls less deep.
    pub fn over(&self, is_forward: bool, outwards: u32) -> u32 {
        let (calls, last) = (&self.recording.calls, self.recording.last_step());
        let depth = calls.depth(self.step).saturating_sub(outwards).max(1 - outwards.min(1));
        let is_near = |&step: &u32| calls.depth(step) <= depth;
        if is_forward {
            (self.step + 1..last).find(is_near).unwrap_or(last)
        } else {
            (0..self.step).rfind(is_near).unwrap_or(0)
        }
    }

    /// The next step on a line, or else its first.
    pub fn next_on(&self, line: u32) -> Option<u32> {
        let mut steps = (self.step + 1..=self.recording.last_step()).chain(1..=self.step);
        steps.find(|&step| self.recording.calls.step(step).line == line)
    }

    fn guess(&mut self, binding: Binding) -> Guess {
        let (recording, setting) = (&self.recording, &*self.setting);
        let of = |samples| Guess::of(Evidence { recording, setting, samples });
        let alone = [Sample { step: self.step, binding }];
        let mut guess = match self.survey.get(&binding.key) {
            Some(samples) => self.guesses.entry(binding.key).or_insert_with(|| of(samples)).clone(),
            None => of(&alone),
        };
        let chosen = self.chosen.get(&recording.key_text(binding.key));
        guess.shape = *chosen.filter(|it| guess.choices.contains(it)).unwrap_or(&guess.shape);
        guess
    }
}
