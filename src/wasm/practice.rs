//! Questions and games, for the lessons that have them.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::convert::{object, problem, size, to_js};
use super::{Exposed, lessons, offered};
use crate::practice::{Game, Quiz, Stop};
use crate::{Lesson, Result, Timeline};

/// A lesson's [`Quiz`], in JavaScript's values.
pub(crate) struct Quizzer<L: Lesson> {
    pub plan: fn(&mut Timeline<L>, u32, u32) -> JsValue,
    pub ask: fn(&mut Timeline<L>, &JsValue) -> JsValue,
    pub grade: fn(&mut Timeline<L>, &JsValue, Option<u32>) -> JsValue,
}

impl<L: Quiz> Quizzer<L> {
    pub const NEW: Self = Self {
        plan: |run, wanted, seed| to_js(&run.plan_quiz(wanted, seed)),
        ask: |run, stop| to_js(&L::ask(&run.situation(stop_from(stop)))),
        grade: |run, stop, guess| {
            let (right, reason) = L::grade(&run.situation(stop_from(stop)), guess);
            object(&[("right", right.into()), ("reason", to_js(&reason))])
        },
    };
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
