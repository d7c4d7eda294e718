//! The functions that keep no state.

use js_sys::{Array, Function};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, object, problem, set, to_js};
use super::practice::ConceptInfo;
use super::{Exposed, lessons, modes};
use crate::engine::lesson::named;
use crate::input::{Case, Readable, Syntax, Warning};
use crate::{Lesson, Level, Result, Step, link};

/// What a lesson offers.
#[derive(Serialize, tsify::Tsify)]
struct LessonInfo {
    id: &'static str,
    strategies: Vec<&'static str>,
    mistakes: Vec<&'static str>,
    /// For each mistake, the strategy that it is a variation of.
    originals: Vec<&'static str>,
    generators: Vec<&'static str>,
    views: &'static [&'static str],
    /// `watch`, and those of `predict`, `play` and `check` that the engine serves.
    modes: Vec<&'static str>,
    /// What its questions test.
    concepts: Vec<ConceptInfo>,
    /// The smallest and largest size that the generators make.
    sizes: [usize; 2],
    /// Every kind of step, with its level.
    kinds: Vec<(&'static str, Level)>,
}

#[wasm_bindgen(js_name = lessons)]
pub fn list_lessons() -> JsValue {
    to_js(&lessons!(L => LessonInfo {
        id: L::ID,
        strategies: L::STRATEGIES.iter().map(|entry| entry.id).collect(),
        mistakes: L::MISTAKES.iter().map(|entry| entry.id).collect(),
        originals: L::MISTAKES.iter().map(|entry| L::original(entry.id)).collect(),
        generators: L::GENERATORS.iter().map(|generator| generator.id).collect(),
        views: L::VIEWS,
        modes: modes::<L>(),
        concepts: L::QUIZ.map_or_else(Vec::new, |quiz| (quiz.concepts)()),
        sizes: L::SIZES,
        kinds: <L as Lesson>::Step::KINDS.to_vec(),
    }))
}

/// As CSS colours.
#[wasm_bindgen]
pub fn hues() -> Vec<String> {
    crate::views::HUES
        .iter()
        .map(|[red, green, blue]| format!("rgb({red} {green} {blue})"))
        .collect()
}

fn case_to_js<L: Exposed>(mut case: Case<L::Problem>) -> JsValue {
    case.warnings.extend((!L::fits_judge(&case.problem)).then_some(Warning::BeyondJudge));
    let warnings: Array = case.warnings.iter().map(warning_to_js).collect();
    let input = L::to_object(&case.problem);
    let parsed = [("input", input), ("warnings", warnings.into()), ("form", to_js(&case.form))];
    let parsed = object(&parsed);
    if let Some(expected) = &case.expected {
        set(&parsed, "expected", &to_js(expected));
    }
    parsed
}

fn warning_to_js(warning: &Warning) -> JsValue {
    let value = to_js(warning);
    set(&value, "message", &warning.to_string().into());
    value
}

#[wasm_bindgen]
pub fn parse(lesson: &str, text: &str, options: &JsValue) -> Result<Array> {
    let options = convert::options(options)?;
    lessons!(lesson, L => {
        Ok(Readable::read(text, options)?.into_iter().map(case_to_js::<L>).collect())
    })
}

#[wasm_bindgen]
pub fn resembles(lesson: &str, text: &str) -> Result<bool> {
    lessons!(lesson, L => Ok(<L as Lesson>::Problem::resembles(text)))
}

#[wasm_bindgen]
pub fn solve(
    lesson: &str,
    input: &JsValue,
    options: &JsValue,
    strategy: Option<String>,
    progress: Option<Function>,
) -> Result<JsValue> {
    let strategy = strategy.unwrap_or_default();
    let mut report = move |share: f64| {
        // The library's own listener catches what the caller's throws.
        let _ = progress.as_ref().map(|listener| listener.call1(&JsValue::NULL, &share.into()));
    };
    let answer = lessons!(lesson, L => {
        let problem = problem::<L>(input, options)?;
        if strategy.is_empty() || L::STRATEGIES.iter().any(|entry| entry.id == strategy) {
            Ok(L::solve_with(&problem, &mut report))
        } else {
            L::answer_of(problem.into(), &strategy)
        }
    })?;
    Ok(to_js(&answer))
}

#[wasm_bindgen]
pub fn print(lesson: &str, input: &JsValue, syntax: &str) -> Result<String> {
    let known = [
        ("plain", Syntax::Plain),
        ("json", Syntax::Json),
        ("java", Syntax::Java),
        ("cpp", Syntax::Cpp),
        ("python", Syntax::Python),
        ("javascript", Syntax::JavaScript),
    ];
    let (_, syntax) = *named(known.iter(), |known| known.0, syntax)?;
    lessons!(lesson, L => Ok(problem::<L>(input, &JsValue::UNDEFINED)?.print(syntax)))
}

#[wasm_bindgen]
pub fn generate(lesson: &str, generator: &str, size: usize, seed: u32) -> Result<JsValue> {
    lessons!(lesson, L => Ok(L::to_object(&L::generate(generator, size, seed)?)))
}

#[wasm_bindgen]
pub fn parting(lesson: &str, input: &JsValue, mistake: &str) -> Result<JsValue> {
    let positions = lessons!(lesson, L => {
        L::parting(problem::<L>(input, &JsValue::UNDEFINED)?.into(), mistake)
    })?;
    Ok(to_js(&positions))
}

#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> usize {
    crate::grid::MAX_SIDE
}

#[wasm_bindgen]
pub fn pack(text: &str) -> String {
    link::pack(text)
}

#[wasm_bindgen]
pub fn unpack(packed: &str) -> Result<String> {
    link::unpack(packed)
}
