//! Proves that a line-up is counted although it breaks a condition.

use chalkstep::photo::{Group, JUDGE_CAST, Measurement, Photo};
use chalkstep::{Answer, Lesson};
use rustc_hash::FxHashSet;

use super::{Flaw, Setting, Suspect, is_single};
use crate::bindings::Key;
use crate::shapes::row::{Reader, letters};
use crate::shapes::{Evidence, Shape};
use crate::source::returns;
use crate::store::{Kind, Recording, Stop, Value};
use crate::survey::{Sample, Survey};

/// All the line-ups that there are.
const MOST_COUNTED: usize = 40_320;

pub struct Cast {
    group: Group,
    /// The order in which the code lists the people, if it does.
    listed: Option<Vec<u8>>,
}

/// The whole cast, from a list of it or from a map that numbers it.
fn listing(recording: &Recording, sample: &Sample) -> Option<Vec<u8>> {
    let shape =
        if recording.kind(sample.value()) == Some(Kind::Map) { Shape::Seats } else { Shape::Row };
    let reader = Reader { recording, cast: JUDGE_CAST.as_bytes(), base: 0 };
    let line = reader.line(shape, sample.value(), sample.step);
    let is_spelled =
        letters(recording, sample.value(), sample.step).contains(&JUDGE_CAST.as_bytes()[0]);
    (is_spelled && reader.is_full(&line)).then_some(line)
}

pub fn read(arguments: &str, recording: &Recording, survey: &Survey) -> Option<Cast> {
    let (count, data): (usize, Vec<String>) = serde_json::from_str(arguments).ok()?;
    let group = Group::new(JUDGE_CAST, &data).ok().filter(|_| count == data.len())?;
    let constant = |samples: &Vec<Sample>| {
        let later = &samples[samples.len() / 4..];
        let first = listing(recording, &later[0]).filter(|_| later.len() > 8)?;
        later.iter().all(|it| listing(recording, it).as_ref() == Some(&first)).then_some(first)
    };
    let orders: FxHashSet<_> = survey.values().filter_map(constant).collect();
    let listed = if orders.len() == 1 { orders.into_iter().next() } else { None };
    Some(Cast { group, listed })
}

/// The steps at which the variable that becomes the answer goes up by one, from 0.
fn increments(evidence: Evidence, suspect: &Suspect) -> Option<Vec<u32>> {
    let recording = suspect.recording;
    let mut states = recording.values(evidence.samples[0].binding.home);
    // A list of one number lets an inner function count.
    if let Some(&(_, Value::Object(list))) = states.last() {
        states = recording.objects.writes(list, 1).map(|(step, _, value)| (step, value)).collect();
    }
    states.dedup_by_key(|state| state.1);
    // A global may begin with what an earlier call left.
    let from = states.iter().take(2).position(|state| state.1 == Value::Int(0))?;
    let counts_on = states[from..].iter().zip(0..).all(|(state, nth)| state.1 == Value::Int(nth));
    let (count, answer) = (states.len() - from - 1, suspect.returned?.parse().ok()?);
    let fits = if recording.stop == Stop::Finished { count == answer } else { count <= answer };
    let is_answer = returns(&recording.head.code, evidence.name()) && is_single(evidence);
    (counts_on && fits && is_answer).then(|| states[from + 1..].iter().map(|it| it.0).collect())
}

/// The steps at which a recursive function, whose results add up to the answer, returns 1 by itself.
fn leaves(recording: &Recording) -> Vec<u32> {
    let frames = &recording.calls.frames;
    let is_leaf = |at: usize| {
        let (frame, name) = (frames[at], frames[at].name);
        let recurses = frames[at + 1..]
            .iter()
            .take_while(|it| it.depth > frame.depth)
            .any(|it| it.name == name);
        let levels = std::iter::successors(Some(frame), |it| Some(frames[it.caller as usize]));
        !recurses && levels.take(JUDGE_CAST.len()).all(|it| it.name == name)
    };
    let ones = (1..frames.len()).filter(|&at| frames[at].result == Some(Value::Int(1)));
    ones.take(10 * MOST_COUNTED)
        .filter(|&at| is_leaf(at))
        .filter_map(|at| frames[at].closed)
        .collect()
}

impl Cast {
    /// Every full line-up that the variables could mean at `step`, the likeliest first.
    fn lines_at(
        &self,
        recording: &Recording,
        rows: &[(Key, Shape, i32)],
        step: u32,
    ) -> Vec<(String, Vec<u8>)> {
        let mut lines = Vec::new();
        for binding in recording.bindings(step, None) {
            for &(_, shape, base) in rows.iter().filter(|row| row.0 == binding.key) {
                let reader = Reader { recording, cast: self.cast(), base };
                let line = reader.line(shape, binding.value, step);
                let is_spelled = letters(recording, binding.value, step).contains(&self.cast()[0]);
                if reader.is_full(&line) && (is_spelled || self.listed.is_some()) {
                    lines.push((recording.name_of(&binding), line));
                }
            }
        }
        lines
    }
}

impl Setting for Cast {
    fn answer(&self) -> Answer {
        Photo::solve(&self.group)
    }

    fn flaw(&self, suspect: &Suspect) -> Option<(u32, Flaw)> {
        let (recording, mut rows, mut counters) = (suspect.recording, Vec::new(), Vec::new());
        let is_line = |shape: &Shape| matches!(shape, Shape::Row | Shape::Seats);
        for (evidence, guess) in suspect.variables(self) {
            counters.extend(increments(evidence, suspect).filter(|steps| !steps.is_empty()));
            // Indexes can be read either way round, so a proof must hold both ways.
            let shapes = guess.choices.iter().filter(|it| is_line(it) && is_line(&guess.shape));
            rows.extend(shapes.map(|&shape| (evidence.samples[0].binding.key, shape, guess.base)));
        }
        let counted = match counters.len() {
            0 => leaves(recording),
            1 => counters.remove(0),
            _ => return None,
        };
        let broken = |line: &[u8]| self.gaps(line).into_iter().find(|gap| !gap.met);
        let mut seen = FxHashSet::default();
        for step in counted.into_iter().take(MOST_COUNTED) {
            let lines = self.lines_at(recording, &rows, step);
            let (variable, line) = lines.first()?;
            // What is counted twice, or with no full line in sight, is something other than line-ups.
            seen.insert(line.clone()).then_some(())?;
            if lines.iter().all(|it| broken(&it.1).is_some()) {
                let Measurement { condition, between, .. } = broken(line)?;
                let condition = self.group.data().swap_remove(condition as usize);
                let line = String::from_utf8_lossy(line).into_owned();
                return Some((
                    step,
                    Flaw::Counted { variable: variable.clone(), line, condition, between },
                ));
            }
        }
        None
    }

    fn cast(&self) -> &[u8] {
        self.listed.as_deref().unwrap_or(JUDGE_CAST.as_bytes())
    }

    fn gaps(&self, line: &[u8]) -> Vec<Measurement> {
        let seat =
            |person| Some(line.iter().position(|&it| it as char == self.group.name(person))? as u8);
        let measured = self.group.conditions().iter().zip(0..).filter_map(|(rule, condition)| {
            let seats = [seat(rule.a)?, seat(rule.b)?];
            let between = seats[0].abs_diff(seats[1]) - 1;
            Some(Measurement { condition, seats, between, met: rule.holds(between) })
        });
        measured.collect()
    }
}
