//! The JavaScript boundary. It only converts and delegates; `www/lib` gives it its public shape.

mod check;
mod convert;
mod library;
mod photo;
mod run;
mod terrain;
mod tiles;

use wasm_bindgen::JsValue;

use crate::Result;
use crate::input::{Options, Readable};
use crate::practice::{Game, Quiz};

/// What a lesson adds in order to cross the boundary.
trait Exposed: Quiz<Problem: Readable> {
    /// Its game.
    type Game: Game<Self::Problem> + 'static;

    /// Checks an object with the judge's parameter names.
    fn from_object(input: &JsValue, options: Options) -> Result<Self::Problem>;

    /// The object with the judge's parameter names.
    fn to_object(problem: &Self::Problem) -> JsValue;

    /// The state on show.
    fn snapshot(state: &Self::Strategy) -> JsValue;

    /// Answers a request for a part of the state that is too large for a snapshot.
    fn peek(_state: &Self::Strategy, _request: &JsValue) -> JsValue {
        JsValue::UNDEFINED
    }

    /// The same for a game.
    fn peek_game(_game: &Self::Game, _request: &JsValue) -> JsValue {
        JsValue::UNDEFINED
    }

    /// The tuned answer, for a solver that is slow enough to report progress.
    fn solve_with(problem: &Self::Problem, _progress: &mut dyn FnMut(f64)) -> crate::Answer {
        Self::solve(problem)
    }
}

/// The list of lessons. `lessons!(L => value)` is an array of the value for each lesson `L`;
/// `lessons!(id, L => result)` is the result for the lesson called `id`.
macro_rules! lessons {
    (@[$($lesson:ty),*] $L:ident => $value:expr) => {
        [$({ type $L = $lesson; $value }),*]
    };
    (@[$($lesson:ty),*] $id:expr, $L:ident => $result:expr) => {
        match $id {
            $(id if id == <$lesson as $crate::Lesson>::ID => { type $L = $lesson; $result })*
            id => Err($crate::wasm::unknown_lesson(id)),
        }
    };
    ($($request:tt)*) => {
        lessons!(@[$crate::tiles::Tiles, $crate::terrain::Terrain, $crate::photo::Photo] $($request)*)
    };
}
use lessons;

fn unknown_lesson(id: &str) -> crate::Error {
    crate::Fault::UnknownLesson { found: crate::error::excerpt(id) }.into()
}
