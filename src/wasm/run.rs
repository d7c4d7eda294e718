//! Runs, with their lesson's type erased.

use std::ops::Range;

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::convert::{object, problem, set, to_js};
use super::practice::quizzer;
use super::{Exposed, lessons};
use crate::pool::{Posed, Question};
use crate::views::{Item, View};
use crate::{Kinds, Lesson, MAX_STEPS, Result, Step, Strategy, Timeline};

trait AnyRun {
    fn position(&self) -> u32;
    fn work(&self) -> u64;
    fn answer(&self) -> JsValue;
    fn step(&mut self) -> Option<JsValue>;
    fn snapshot(&self) -> JsValue;
    fn views(&self) -> Vec<View>;
    fn items(&self, view: &str, range: Range<usize>) -> Vec<Item>;
    fn peek(&self, request: &JsValue) -> JsValue;
    fn explore(&mut self, effort: u32) -> JsValue;
    fn length(&mut self) -> Result<u32>;
    fn seek(&mut self, position: u32) -> Result<()>;
    fn seek_nth(&mut self, kinds: Kinds, nth: u32);
    fn seek_work(&mut self, work: u64);
    fn skip(&mut self);
    fn kinds(&self, names: &[String]) -> Kinds;
    fn counts(&self, kinds: Kinds) -> [u32; 2];
    fn density(&self, kinds: Kinds) -> Vec<[u32; 3]>;
    fn plan_quiz(&mut self, wanted: u32, seed: u32) -> Result<JsValue>;
    fn ask(&mut self, stop: &JsValue) -> Result<JsValue>;
    fn grade(&mut self, stop: &JsValue, guess: Option<u32>) -> Result<JsValue>;
    fn draw(&mut self, concepts: &[String], wanted: u32, seed: u32) -> Result<Vec<Question>>;
    fn question_from(&mut self, concepts: &[String], from: u32) -> Result<Option<Question>>;
    fn pose(&mut self, question: &JsValue) -> Result<Option<Posed>>;
    fn mark(&mut self, question: &JsValue, guess: Option<u32>) -> Result<bool>;
    fn solution(&mut self, question: &JsValue) -> Result<Option<u32>>;
}

fn step_to_js(step: &impl Step) -> JsValue {
    let value = to_js(step);
    set(&value, "level", &to_js(&step.level()));
    value
}

impl<L: Exposed> AnyRun for Timeline<L> {
    fn position(&self) -> u32 {
        self.now().position()
    }

    fn work(&self) -> u64 {
        self.now().strategy().work()
    }

    fn answer(&self) -> JsValue {
        to_js(&self.now().strategy().answer())
    }

    fn step(&mut self) -> Option<JsValue> {
        self.next().as_ref().map(step_to_js)
    }

    fn snapshot(&self) -> JsValue {
        let now = self.now();
        let tally = object(&[]);
        for (kind, &count) in L::Step::KINDS.iter().zip(now.tally()) {
            set(&tally, kind.0, &count.into());
        }
        object(&[
            ("position", now.position().into()),
            ("step", now.step().map(step_to_js).into()),
            ("work", (self.work() as f64).into()),
            ("tally", tally),
            ("state", L::snapshot(now.strategy())),
        ])
    }

    fn views(&self) -> Vec<View> {
        self.now().views()
    }

    fn items(&self, view: &str, range: Range<usize>) -> Vec<Item> {
        self.now().strategy().items(view, range)
    }

    fn peek(&self, request: &JsValue) -> JsValue {
        L::peek(self.now().strategy(), request)
    }

    fn explore(&mut self, effort: u32) -> JsValue {
        self.explore(effort);
        let horizon = self.horizon();
        object(&[
            ("position", horizon.position().into()),
            ("work", (horizon.strategy().work() as f64).into()),
            ("settled", self.is_scouted().into()),
            ("answer", to_js(&horizon.strategy().answer())),
        ])
    }

    fn length(&mut self) -> Result<u32> {
        self.length()
    }

    fn seek(&mut self, position: u32) -> Result<()> {
        self.seek(position)
    }

    fn seek_nth(&mut self, kinds: Kinds, nth: u32) {
        self.seek_nth(kinds, nth);
    }

    fn seek_work(&mut self, work: u64) {
        self.seek_work(work);
    }

    fn skip(&mut self) {
        self.skip_scope();
    }

    fn kinds(&self, names: &[String]) -> Kinds {
        Kinds::named::<L::Step>(names)
    }

    fn counts(&self, kinds: Kinds) -> [u32; 2] {
        [self.now().count(kinds), self.horizon().count(kinds)]
    }

    fn density(&self, kinds: Kinds) -> Vec<[u32; 3]> {
        self.density(kinds)
    }

    fn plan_quiz(&mut self, wanted: u32, seed: u32) -> Result<JsValue> {
        Ok((quizzer::<L>()?.plan)(self, wanted, seed))
    }

    fn ask(&mut self, stop: &JsValue) -> Result<JsValue> {
        Ok((quizzer::<L>()?.ask)(self, stop))
    }

    fn grade(&mut self, stop: &JsValue, guess: Option<u32>) -> Result<JsValue> {
        Ok((quizzer::<L>()?.grade)(self, stop, guess))
    }

    fn draw(&mut self, concepts: &[String], wanted: u32, seed: u32) -> Result<Vec<Question>> {
        (quizzer::<L>()?.draw)(self, concepts, wanted, seed)
    }

    fn question_from(&mut self, concepts: &[String], from: u32) -> Result<Option<Question>> {
        (quizzer::<L>()?.question_from)(self, concepts, from)
    }

    fn pose(&mut self, question: &JsValue) -> Result<Option<Posed>> {
        let quiz = quizzer::<L>()?;
        Ok((quiz.pose)(self, quiz.question(question)?))
    }

    fn mark(&mut self, question: &JsValue, guess: Option<u32>) -> Result<bool> {
        let quiz = quizzer::<L>()?;
        Ok((quiz.mark)(self, quiz.question(question)?, guess))
    }

    fn solution(&mut self, question: &JsValue) -> Result<Option<u32>> {
        let quiz = quizzer::<L>()?;
        Ok((quiz.solution)(self, quiz.question(question)?))
    }
}

#[wasm_bindgen]
pub struct RawRun(Box<dyn AnyRun>);

/// Amounts come as floats, because the cast then holds any number to its range.
#[wasm_bindgen]
impl RawRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        lesson: &str,
        input: &JsValue,
        options: &JsValue,
        strategy: Option<String>,
    ) -> Result<RawRun> {
        let strategy = strategy.unwrap_or_default();
        lessons!(lesson, L => {
            let id = if strategy.is_empty() { L::STRATEGIES[0].id } else { &strategy };
            Ok(Self(Box::new(Timeline::<L>::new(problem::<L>(input, options)?, id)?)))
        })
    }

    pub fn position(&self) -> u32 {
        self.0.position()
    }

    pub fn work(&self) -> f64 {
        self.0.work() as f64
    }

    pub fn answer(&self) -> JsValue {
        self.0.answer()
    }

    pub fn step(&mut self) -> Result<JsValue> {
        if self.0.position() == MAX_STEPS {
            self.0.length()?;
        }
        Ok(self.0.step().into())
    }

    pub fn snapshot(&self) -> JsValue {
        self.0.snapshot()
    }

    pub fn views(&self) -> JsValue {
        to_js(&self.0.views())
    }

    pub fn items(&self, view: &str, from: f64, to: f64) -> JsValue {
        to_js(&self.0.items(view, from as usize..to as usize))
    }

    pub fn peek(&self, request: &JsValue) -> JsValue {
        self.0.peek(request)
    }

    pub fn explore(&mut self, effort: f64) -> JsValue {
        self.0.explore(effort as u32)
    }

    pub fn length(&mut self) -> Result<u32> {
        self.0.length()
    }

    pub fn seek(&mut self, position: f64) -> Result<()> {
        self.0.seek(position as u32)
    }

    #[wasm_bindgen(js_name = seekNth)]
    pub fn seek_nth(&mut self, kinds: u32, nth: f64) {
        self.0.seek_nth(Kinds(kinds), nth as u32);
    }

    #[wasm_bindgen(js_name = seekWork)]
    pub fn seek_work(&mut self, work: f64) {
        self.0.seek_work(work as u64);
    }

    pub fn skip(&mut self) {
        self.0.skip();
    }

    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen passes lists by value")]
    pub fn kinds(&self, names: Vec<String>) -> u32 {
        self.0.kinds(&names).0
    }

    pub fn counts(&self, kinds: u32) -> Vec<u32> {
        self.0.counts(Kinds(kinds)).to_vec()
    }

    pub fn density(&self, kinds: u32) -> Uint32Array {
        self.0.density(Kinds(kinds)).as_flattened().into()
    }

    #[wasm_bindgen(js_name = planQuiz)]
    pub fn plan_quiz(&mut self, wanted: f64, seed: u32) -> Result<JsValue> {
        self.0.plan_quiz(wanted as u32, seed)
    }

    pub fn ask(&mut self, stop: &JsValue) -> Result<JsValue> {
        self.0.ask(stop)
    }

    pub fn grade(&mut self, stop: &JsValue, guess: Option<u32>) -> Result<JsValue> {
        self.0.grade(stop, guess)
    }

    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen passes lists by value")]
    pub fn draw(&mut self, concepts: Vec<String>, wanted: f64, seed: u32) -> Result<JsValue> {
        Ok(to_js(&self.0.draw(&concepts, wanted as u32, seed)?))
    }

    #[wasm_bindgen(js_name = questionFrom)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen passes lists by value")]
    pub fn question_from(&mut self, concepts: Vec<String>, from: f64) -> Result<JsValue> {
        Ok(to_js(&self.0.question_from(&concepts, from as u32)?))
    }

    pub fn pose(&mut self, question: &JsValue) -> Result<JsValue> {
        Ok(to_js(&self.0.pose(question)?))
    }

    pub fn solution(&mut self, question: &JsValue) -> Result<Option<u32>> {
        self.0.solution(question)
    }

    /// A guess past 32 bits is wrong, and must not wrap round to a right one.
    pub fn mark(&mut self, question: &JsValue, guess: Option<f64>) -> Result<bool> {
        self.0.mark(question, guess.map(|guess| guess as u32))
    }
}
