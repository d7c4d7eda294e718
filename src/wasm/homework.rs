//! Homework spans the lessons, so only the whole engine holds it. One entry keeps the bindings,
//! which every lesson loads, small.

use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{field, object, size, to_js};
use crate::homework::{
    Code, Flaw, HandIn, Homework, LONGEST_NAME, LONGEST_TITLE, MOST_QUESTIONS, Name, find,
    standings,
};

/// A homework, as its link or a hand-in tells it.
#[derive(Serialize, tsify::Tsify)]
struct HomeworkInfo {
    /// Its code without a title, which is the same wherever it comes from.
    id: String,
    /// Its code with the title.
    set: String,
    title: String,
    /// The concept of each question.
    concepts: Vec<&'static str>,
}

/// A hand-in, not yet graded.
#[derive(Serialize, tsify::Tsify)]
struct HandInInfo {
    code: String,
    name: String,
    /// The same for every way to type the name.
    key: String,
    picks: Vec<Option<u32>>,
    homework: HomeworkInfo,
}

/// What a text holds at a line.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct FoundCode {
    line: u32,
    homework: Option<HomeworkInfo>,
    hand_in: Option<HandInInfo>,
    flaw: Option<Flaw>,
}

fn describe(homework: Homework, title: &str) -> Result<HomeworkInfo, Flaw> {
    let (id, set) = (homework.code("")?, homework.code(title)?);
    Ok(HomeworkInfo { id, title: Homework::read(&set)?.1, set, concepts: homework.concepts() })
}

fn describe_hand_in(hand_in: &HandIn) -> Result<HandInInfo, Flaw> {
    Ok(HandInInfo {
        code: hand_in.code(),
        name: hand_in.name().as_str().to_owned(),
        key: hand_in.name().key(),
        picks: hand_in.picks().to_vec(),
        homework: describe(hand_in.homework(), "")?,
    })
}

fn describe_found((line, code): (u32, Result<Code, Flaw>)) -> Result<FoundCode, Flaw> {
    let mut found = FoundCode { line, homework: None, hand_in: None, flaw: None };
    match code {
        Ok(Code::Set(homework, title)) => found.homework = Some(describe(homework, &title)?),
        Ok(Code::HandIn(hand_in)) => found.hand_in = Some(describe_hand_in(&hand_in)?),
        Err(flaw) => found.flaw = Some(flaw),
    }
    Ok(found)
}

fn answer(request: &str, given: &JsValue) -> Result<JsValue, Flaw> {
    let text = |key| field(given, key).as_string().unwrap_or_default();
    let list = |key| field(given, key).dyn_into::<Array>().unwrap_or_default().to_vec();
    let texts = |key| list(key).iter().filter_map(JsValue::as_string).collect::<Vec<_>>();
    let set = || Homework::read(&text("set"));
    Ok(match request {
        "make" => {
            let (serial, questions) = (size(given, "serial") as u32, size(given, "questions"));
            let homework = Homework::new(serial, &texts("concepts"), questions)?;
            to_js(&describe(homework, &text("title"))?)
        }
        "readSet" => set().and_then(|(it, title)| describe(it, &title)).map(|it| to_js(&it))?,
        "handIn" => {
            let picks = list("picks").iter().map(|it| it.as_f64().map(|it| it as u32)).collect();
            to_js(&describe_hand_in(&HandIn::new(set()?.0, Name::new(&text("name"))?, picks)?)?)
        }
        "readHandIn" => to_js(&describe_hand_in(&HandIn::read(&text("code"))?)?),
        "tasks" => to_js(&HandIn::read(&text("code"))?.tasks()),
        "find" => {
            let found = find(&text("text")).into_iter().take(size(given, "most"));
            to_js(&found.map(describe_found).collect::<Result<Vec<_>, _>>()?)
        }
        "standings" => {
            let codes = texts("codes");
            let hand_ins: Result<Vec<_>, _> = codes.iter().map(|code| HandIn::read(code)).collect();
            to_js(&standings(set()?.0, &hand_ins?))
        }
        "limits" => {
            let limits =
                [("name", LONGEST_NAME), ("title", LONGEST_TITLE), ("questions", MOST_QUESTIONS)];
            object(&limits.map(|(what, most)| (what, (most as u32).into())))
        }
        _ => JsValue::UNDEFINED,
    })
}

/// The answer to a request, or as a string the flaw that refuses it. `www/kit/jobs/homework.ts` has the types.
#[wasm_bindgen]
pub fn homework(request: &str, given: &JsValue) -> JsValue {
    if const { option_env!("CHALKSTEP_LESSON").is_some() } {
        return JsValue::UNDEFINED;
    }
    answer(request, given).unwrap_or_else(|flaw| to_js(&flaw))
}
