//! Groups, in and out, and the gallery.

use wasm_bindgen::prelude::*;

use super::Exposed;
use super::convert::{bad_parameter, field, object, problem, size, strings, to_js};
use crate::input::Options;
use crate::photo::{self, Group, JUDGE_CAST, Photo, PhotoGame};
use crate::{Answer, Result};

impl Exposed for Photo {
    type Game = PhotoGame;

    fn from_object(input: &JsValue, _: Options) -> Result<Group> {
        let wrong = || bad_parameter("data", r#"["N~F=0", "R~T>2"]"#);
        let data = strings(field(input, "data"), photo::check_count, wrong)?;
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
        to_js(&state.gallery(size(request, "from")..size(request, "to")))
    }

    fn solve_with(group: &Group, progress: &mut dyn FnMut(f64)) -> Answer {
        Answer::Number(photo::count_with_progress(group, progress))
    }
}

#[wasm_bindgen]
pub fn conflict(input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&photo::conflict(&problem::<Photo>(input, &JsValue::UNDEFINED)?)))
}

#[wasm_bindgen(js_name = judgeCast)]
pub fn judge_cast() -> String {
    JUDGE_CAST.to_owned()
}
