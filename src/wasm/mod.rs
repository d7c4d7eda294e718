//! The JavaScript boundary. It only converts and delegates; `www/lib` gives it its public shape.

mod check;
pub(crate) mod convert;
mod homework;
mod library;
pub(crate) mod practice;
mod run;

use wasm_bindgen::prelude::*;

use crate::check::Referee;
use crate::input::{Options, Readable};
use crate::{Fault, Lesson, Result};
use practice::{Quizzer, StartGame};

/// What a lesson adds in order to cross the boundary. Watching is all that it must offer.
pub(crate) trait Exposed: Lesson<Problem: Readable> {
    /// For Predict: `Some(Quizzer::NEW)`.
    const QUIZ: Option<Quizzer<Self>> = None;
    /// For Solve: `Some(start_game::<_, ItsGame>)`.
    const GAME: Option<StartGame<Self::Problem>> = None;
    /// For Check my code: `Some(Referee::of::<Self>)`.
    const REFEREE: Option<fn() -> Referee> = None;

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

    /// The tuned answer, for a solver that is slow enough to report progress.
    fn solve_with(problem: &Self::Problem, _progress: &mut dyn FnMut(f64)) -> crate::Answer {
        Self::solve(problem)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A lesson's entry in `Lessons`. What it leaves out is `never`. */
export type LessonTypes<Own extends Record<"input" | "step" | "state", unknown>> = Own &
  Record<Exclude<"request" | "part" | "question" | "reason" | "play" | "move", keyof Own>, never>;
"#;

/// The modes that the engine can serve for a lesson.
fn modes<L: Exposed>() -> Vec<&'static str> {
    let offers = [true, L::QUIZ.is_some(), L::GAME.is_some(), L::REFEREE.is_some()];
    let all = ["watch", "predict", "play", "check"].into_iter().zip(offers);
    all.filter_map(|(mode, is_offered)| is_offered.then_some(mode)).collect()
}

/// What serves `mode`, or an error that lists the modes there are.
fn offered<L: Exposed, T>(mode: &str, part: Option<T>) -> Result<T> {
    let known = || modes::<L>().join(", ");
    part.ok_or_else(|| Fault::UnknownName { found: mode.to_owned(), known: known() }.into())
}

/// Whether this build holds the lesson. `CHALKSTEP_LESSON` names the only one that it should.
const fn holds(id: &str) -> bool {
    let Some(only) = option_env!("CHALKSTEP_LESSON") else { return true };
    // `==` on strings is not `const`.
    let (mut only, mut id) = (only.as_bytes(), id.as_bytes());
    while let ([one, only_rest @ ..], [other, id_rest @ ..]) = (only, id)
        && *one == *other
    {
        (only, id) = (only_rest, id_rest);
    }
    only.is_empty() && id.is_empty()
}

/// `lessons!(L => value)` is a vector of the value for each lesson `L`; `lessons!(id, L => result)`
/// is the result for the lesson called `id`. A lesson that the build does not hold leaves no code.
macro_rules! lessons {
    (@[$($lesson:ty),*] $L:ident => $value:expr) => {
        [$({
            type $L = $lesson;
            if const { $crate::wasm::holds(<$L as $crate::Lesson>::ID) } { Some($value) } else { None }
        }),*].into_iter().flatten().collect::<Vec<_>>()
    };
    (@[$($lesson:ty),*] $id:expr, $L:ident => $result:expr) => {
        match $id {
            $(id if const { $crate::wasm::holds(<$lesson as $crate::Lesson>::ID) }
                && id == <$lesson as $crate::Lesson>::ID => { type $L = $lesson; $result })*
            id => Err($crate::wasm::unknown_lesson(id)),
        }
    };
    ($($request:tt)*) => {
        $crate::lessons::with_list!(lessons!($($request)*))
    };
}
use lessons;

fn unknown_lesson(id: &str) -> crate::Error {
    Fault::UnknownLesson { found: crate::error::excerpt(id) }.into()
}

/// A release build traps without a word, which keeps it small.
#[cfg(feature = "panic-messages")]
#[wasm_bindgen(start)]
fn show_panics() {
    console_error_panic_hook::set_once();
}
