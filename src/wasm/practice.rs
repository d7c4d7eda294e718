//! Questions and games, for the lessons that have them.

use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{field, object, problem, size, to_js};
use super::{Exposed, lessons, offered};
use crate::engine::lesson::named;
use crate::pool::{self, Concept, Exercise, Pool, Posed, Question};
use crate::practice::{Game, Stop};
use crate::{Lesson, Result, Timeline};

/// A lesson's [`Pool`] and its own questions, for the boundary.
#[expect(clippy::type_complexity, reason = "a table of functions")]
pub(crate) struct Quizzer<L: Lesson> {
    pub plan: fn(&mut Timeline<L>, u32, u32) -> JsValue,
    pub ask: fn(&mut Timeline<L>, &JsValue) -> JsValue,
    pub grade: fn(&mut Timeline<L>, &JsValue, Option<u32>) -> JsValue,
    pub concepts: fn() -> Vec<ConceptInfo>,
    pub draw: fn(&mut Timeline<L>, &[String], u32, u32) -> Result<Vec<Question>>,
    pub question_from: fn(&mut Timeline<L>, &[String], u32) -> Result<Option<Question>>,
    pub pose: fn(&mut Timeline<L>, Question) -> Option<Posed>,
    pub mark: fn(&mut Timeline<L>, Question, Option<u32>) -> bool,
    pub solution: fn(&mut Timeline<L>, Question) -> Option<u32>,
    pub exercise: fn(&str, u32) -> Result<(Exercise, Timeline<L>)>,
}

/// An idea that a lesson's questions test.
#[derive(Serialize, tsify::Tsify)]
pub(crate) struct ConceptInfo {
    pub id: &'static str,
    /// The strategies in which it comes up.
    strategies: &'static [&'static str],
}

impl<L: Pool> Quizzer<L> {
    pub const NEW: Self = Self {
        plan: |run, wanted, seed| to_js(&run.plan_quiz(wanted, seed)),
        ask: |run, stop| to_js(&L::ask(&run.situation(stop_from(stop)))),
        grade: |run, stop, guess| {
            let (right, reason) = L::grade(&run.situation(stop_from(stop)), guess);
            object(&[("right", right.into()), ("reason", to_js(&reason))])
        },
        concepts: || {
            let info =
                |&Concept { id, strategies, .. }: &Concept<L>| ConceptInfo { id, strategies };
            L::CONCEPTS.iter().map(info).collect()
        },
        draw: |run, ids, wanted, seed| Ok(run.draw(&concepts_of(ids)?, wanted, seed)),
        question_from: |run, ids, from| Ok(run.question_from(&concepts_of(ids)?, from)),
        pose: Timeline::pose,
        mark: Timeline::mark,
        solution: Timeline::solution,
        exercise: pool::exercise,
    };
}

impl<L: Lesson> Quizzer<L> {
    pub fn question(&self, given: &JsValue) -> Result<Question> {
        let id = field(given, "concept").as_string().unwrap_or_default();
        let concept = named((self.concepts)().iter(), |concept| concept.id, &id)?.id;
        Ok(Question { concept, stop: stop_from(&field(given, "stop")) })
    }
}

pub(crate) fn quizzer<L: Exposed>() -> Result<Quizzer<L>> {
    offered::<L, _>("predict", L::QUIZ)
}

#[wasm_bindgen]
pub fn exercise(lesson: &str, concept: &str, seed: u32) -> Result<JsValue> {
    lessons!(lesson, L => Ok(to_js(&(quizzer::<L>()?.exercise)(concept, seed)?.0)))
}

fn concepts_of<L: Pool>(ids: &[String]) -> Result<Vec<&'static Concept<L>>> {
    ids.iter().map(|id| L::concept(id)).collect()
}

fn stop_from(stop: &JsValue) -> Stop {
    let [position, reveal, topic] = ["position", "reveal", "topic"].map(|key| size(stop, key));
    Stop { position: position as u32, reveal: reveal as u32, topic: topic as u8 }
}

/// What a game may answer besides its view.
pub(crate) trait ExposedGame {
    /// A part of the position that is too large for the view.
    fn peek(&self, _request: &JsValue) -> JsValue {
        JsValue::UNDEFINED
    }

    /// The moves in a window of a grid, where there are too many for the view.
    fn moves(&self, _window: &JsValue) -> JsValue {
        js_sys::Array::new().into()
    }
}

pub(crate) type StartGame<P> = fn(Rc<P>, &[u32]) -> RawGame;

pub(crate) fn start_game<P, G: Game<P> + ExposedGame + 'static>(
    problem: Rc<P>,
    moves: &[u32],
) -> RawGame {
    let game = G::new(problem, moves);
    RawGame { view: to_js(&game.view()), game: Box::new(game) }
}

#[wasm_bindgen]
pub struct RawGame {
    view: JsValue,
    game: Box<dyn ExposedGame>,
}

#[wasm_bindgen]
impl RawGame {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str, input: &JsValue, moves: &[u32]) -> Result<RawGame> {
        lessons!(lesson, L => {
            let start = offered::<L, _>("play", L::GAME)?;
            Ok(start(problem::<L>(input, &JsValue::UNDEFINED)?.into(), moves))
        })
    }

    pub fn view(&self) -> JsValue {
        self.view.clone()
    }

    pub fn peek(&self, request: &JsValue) -> JsValue {
        self.game.peek(request)
    }

    pub fn moves(&self, window: &JsValue) -> JsValue {
        self.game.moves(window)
    }
}
