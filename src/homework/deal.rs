//! A student's own questions, and their marks. Codes hold only picks, so this must never change.

use serde::Serialize;

use super::HandIn;
use super::seal::checksum;
use crate::input::{Readable, Syntax};
use crate::pool::{Exercise, Pool, Probe, exercise};

/// How often a question is drawn again for being like an earlier one.
const REDRAWS: u8 = 200;

/// One question of one student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Task {
    /// The id of its lesson.
    pub lesson: &'static str,
    /// What [`exercise`] makes it from.
    pub seed: u32,
    /// What is asked, and on which input.
    pub exercise: Exercise,
    /// Nothing, while it is unanswered.
    pub is_right: Option<bool>,
}

/// What a student sees of a question: the structure, or else the input.
#[derive(PartialEq)]
enum Look {
    Structure(Box<Probe>),
    Input(String),
}

/// From a concept, a seed and the pick, if there is one.
type Draw = fn(&str, u32, Option<&Option<u32>>) -> (Task, Look);

/// A concept with its lesson's type forgotten.
pub(crate) struct Topic {
    pub concept: &'static str,
    draw: Draw,
}

impl Topic {
    pub const fn of<L: Pool<Problem: Readable>>(concept: &'static str) -> Self {
        Self { concept, draw: draw::<L> }
    }
}

fn draw<L: Pool<Problem: Readable>>(
    concept: &str,
    seed: u32,
    pick: Option<&Option<u32>>,
) -> (Task, Look) {
    let Ok((exercise, mut run)) = exercise::<L>(concept, seed) else {
        unreachable!("a topic is a concept of its lesson")
    };
    let posed = run.pose(exercise.question);
    let is_right = pick.map(|&guess| run.mark(exercise.question, guess));
    let look = match posed {
        Some(posed) => Look::Structure(Box::new(posed.probe)),
        None => Look::Input(run.problem().print(Syntax::Plain)),
    };
    (Task { lesson: L::ID, seed, exercise, is_right }, look)
}

impl HandIn {
    /// Every question of this student, graded where it has a pick. No two look alike.
    pub fn tasks(&self) -> Vec<Task> {
        let student = [self.homework.bytes(), self.name.key().into_bytes()].concat();
        let (mut tasks, mut looks) = (Vec::new(), Vec::new());
        for (number, topic) in self.homework.turns().enumerate() {
            for redraw in 0..=REDRAWS {
                let seed = checksum(&[&student[..], &[number as u8, redraw]].concat());
                let (task, look) = (topic.draw)(topic.concept, seed, self.picks.get(number));
                if !looks.contains(&look) || redraw == REDRAWS {
                    tasks.push(task);
                    looks.push(look);
                    break;
                }
            }
        }
        tasks
    }
}
