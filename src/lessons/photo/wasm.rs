//! Groups, in and out, and the parts of a run that are too large for a snapshot.

use js_sys::Float32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::group::{MAX_GAP, MIN_PEOPLE};
use super::{
    Columns, Condition, Group, JUDGE_CAST, MAX_PEOPLE, Photo, PhotoGame, check_count,
    count_with_progress,
};
use crate::check::Referee;
use crate::input::Options;
use crate::wasm::Exposed;
use crate::wasm::convert::{bad_parameter, field, object, problem, size, strings, to_js};
use crate::wasm::practice::{ExposedGame, Quizzer, StartGame, start_game};
use crate::{Answer, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Gap = Measurement;

/** What the pictures ask of `peek`, besides the gallery. */
export interface PhotoPeek {
  (columns: { first: number; stride: number; count: number; rows: number }): Float32Array;
  (request: { prefix: string }): Prefix | undefined;
  (request: { bansAfter: string }): Ban[];
  (request: { lastRecalled: true }): string | undefined;
  (request: { succession: true }): Succession | undefined;
}

export interface Lessons {
  photo: LessonTypes<{
    input: { n?: number; data: string[]; people?: string };
    step: PhotoStep;
    state: PhotoSnapshot;
    /** A range of the gallery. */
    request: { from: number; to: number };
    part: Found[];
    question: PhotoQuestion;
    reason: PhotoReason;
    play: PhotoPlay;
  }>;
}
";

/// More than any screen has pixels across.
const MAX_COLUMNS: usize = 1 << 14;

impl ExposedGame for PhotoGame {}

impl Exposed for Photo {
    const QUIZ: Option<Quizzer<Self>> = Some(Quizzer::NEW);
    const GAME: Option<StartGame<Self::Problem>> = Some(start_game::<_, PhotoGame>);
    const REFEREE: Option<fn() -> Referee> = Some(Referee::of::<Self>);

    fn from_object(input: &JsValue, _: Options) -> Result<Group> {
        let wrong = || bad_parameter("data", r#"["N~F=0", "R~T>2"]"#);
        let data =
            strings(field(input, "data"), |list| check_count(list.length() as usize), wrong)?;
        match field(input, "people") {
            people if people.is_null_or_undefined() => Group::new(JUDGE_CAST, &data),
            people => {
                let people = people.as_string().ok_or(bad_parameter("people", r#""WXYZ""#))?;
                Group::new(&people, &data)
            }
        }
    }

    fn to_object(group: &Group) -> JsValue {
        let (data, people) = (group.data(), group.people());
        let fields = [("n", data.len().into()), ("data", to_js(&data)), ("people", people.into())];
        object(&fields[..if people == JUDGE_CAST { 2 } else { 3 }])
    }

    fn snapshot(state: &Self::Strategy) -> JsValue {
        to_js(&state.snapshot())
    }

    fn peek(state: &Self::Strategy, request: &JsValue) -> JsValue {
        let number = |key| field(request, key).as_f64();
        if let (Some(first), Some(stride)) = (number("first"), number("stride")) {
            let (count, rows) = (size(request, "count").min(MAX_COLUMNS), size(request, "rows"));
            return Float32Array::from(&state.shares(Columns { first, stride, count, rows })[..])
                .into();
        }
        if let Some(people) = field(request, "prefix").as_string() {
            return to_js(&state.prefix(&people));
        }
        if let Some(people) = field(request, "bansAfter").as_string() {
            return to_js(&state.bans(&people));
        }
        if field(request, "lastRecalled").is_truthy() {
            return to_js(&state.last_recalled());
        }
        if field(request, "succession").is_truthy() {
            return to_js(&state.succession());
        }
        to_js(&state.gallery(size(request, "from")..size(request, "to")))
    }

    fn solve_with(group: &Group, progress: &mut dyn FnMut(f64)) -> Answer {
        Answer::Number(count_with_progress(group, progress))
    }
}

#[wasm_bindgen]
pub fn conflict(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&super::conflict(&problem::<Photo>(input, &JsValue::UNDEFINED)?)))
}

/// A condition, taken apart.
#[derive(Serialize, Tsify)]
struct ConditionParts {
    text: String,
    a: char,
    b: char,
    #[tsify(type = r#""=" | "<" | ">""#)]
    operator: char,
    gap: u8,
}

#[wasm_bindgen(unchecked_return_type = "ConditionParts[]")]
pub fn conditions(input: &JsValue) -> Result<JsValue> {
    let group = problem::<Photo>(input, &JsValue::UNDEFINED)?;
    let parts = |&condition @ Condition { a, b, operator, gap }: &Condition| {
        let (a, b) = (group.name(a), group.name(b));
        ConditionParts { text: group.spell(condition), a, b, operator: operator.symbol(), gap }
    };
    Ok(to_js(&group.conditions().iter().map(parts).collect::<Vec<_>>()))
}

/// What the page needs of the rules.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PhotoRules {
    judge_cast: &'static str,
    min_people: usize,
    max_people: usize,
    max_gap: u8,
}

#[wasm_bindgen(js_name = photoRules, unchecked_return_type = "PhotoRules")]
pub fn photo_rules() -> JsValue {
    let (min_people, max_people) = (MIN_PEOPLE, MAX_PEOPLE);
    to_js(&PhotoRules { judge_cast: JUDGE_CAST, min_people, max_people, max_gap: MAX_GAP })
}

/// The move that swaps two seats.
#[wasm_bindgen(js_name = swapMove)]
pub fn swap_move(one: usize, other: usize) -> u32 {
    PhotoGame::swap(one, other)
}
