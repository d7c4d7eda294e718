//! One lesson's suite, shrinker and likeness, for JavaScript to drive.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::{Exposed, lessons, offered};
use crate::check::{Case, Likeness, Referee, Shrinker, Table, Tier};
use crate::{Answer, Fault, Result};

/// An input to try, in the judge's argument form, and its right answer.
#[derive(Serialize, Tsify)]
struct Trial {
    input: String,
    expected: Answer,
    /// For a shrunk input, the tier of the case that it came from.
    tier: Tier,
}

fn trial(referee: Referee, table: &Table, tier: Tier) -> Result<JsValue> {
    let input = table.arguments(referee.suite.parameters);
    Ok(to_js(&Trial { input, expected: referee.answer(table, None)?, tier }))
}

#[wasm_bindgen]
pub struct RawChecker {
    referee: Referee,
    shrinker: Option<(Shrinker, Tier)>,
    likeness: Likeness,
}

fn referee(lesson: &str) -> Result<Referee> {
    lessons!(lesson, L => Ok(offered::<L, _>("check", L::REFEREE)?()))
}

#[wasm_bindgen]
pub fn counterexample(lesson: &str, mistake: &str) -> Result<String> {
    let referee = referee(lesson)?;
    Ok(referee.counterexample(mistake)?.arguments(referee.suite.parameters))
}

#[wasm_bindgen]
impl RawChecker {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str) -> Result<Self> {
        let referee = referee(lesson)?;
        Ok(Self { referee, shrinker: None, likeness: Likeness::new(referee) })
    }

    pub fn count(&self) -> usize {
        self.referee.suite.count()
    }

    pub fn parameters(&self) -> JsValue {
        to_js(&self.referee.suite.parameters)
    }

    pub fn judge(&self) -> JsValue {
        to_js(&self.referee.suite.judge)
    }

    pub fn trial(&self, index: usize) -> Result<JsValue> {
        let case = self.case(index)?;
        trial(self.referee, &case.table, case.tier)
    }

    pub fn recipe(&self, index: usize) -> Result<Vec<i32>> {
        Ok(self.case(index)?.recipe())
    }

    pub fn shrink(&mut self, index: usize) -> Result<()> {
        let case = self.case(index)?;
        self.shrinker = Some((Shrinker::new(self.referee, case.table), case.tier));
        Ok(())
    }

    pub fn candidate(&mut self) -> Result<JsValue> {
        let next = self.shrinker.as_mut().and_then(|(it, tier)| Some((it.candidate()?, *tier)));
        next.map_or(Ok(JsValue::UNDEFINED), |(table, tier)| trial(self.referee, table, tier))
    }

    pub fn report(&mut self, still_fails: bool) {
        if let Some((shrinker, _)) = &mut self.shrinker {
            shrinker.report(still_fails);
        }
    }

    pub fn observe(&mut self, index: usize, answer: &JsValue) -> Result<bool> {
        let answer = match answer.as_f64() {
            // No mistake answers with a fraction, a negative number or NaN.
            Some(number) if number < 0.0 || number.fract() != 0.0 => return Ok(false),
            Some(number) => Answer::Number(number as u64),
            None => Answer::Text(answer.as_string().unwrap_or_default()),
        };
        self.likeness.observe(&self.case(index)?.table, &answer);
        Ok(self.likeness.is_open())
    }

    pub fn mistakes(&self) -> JsValue {
        to_js(&self.likeness.mistakes().to_vec())
    }

    fn case(&self, index: usize) -> Result<Case> {
        let beyond = || Fault::BadSize { least: 0, most: self.count() - 1 }.into();
        self.referee.suite.case(index).ok_or_else(beyond)
    }
}
