//! The JavaScript boundary. It only converts and delegates.

use chalkstep::grid::Point;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::Player;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Answer, Measurement, Point, View } from "./chalkstep.js";"#;

#[wasm_bindgen]
pub struct RawPlayer(Player);

#[wasm_bindgen]
impl RawPlayer {
    /// Throws a `Refusal`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        Player::open(text).map(Self).map_err(|refusal| to_value(&refusal).unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.0.summary())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn seek(&mut self, step: u32, frame: Option<u32>) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.0.seek(step, frame))?)
    }

    /// A shape that does not exist is passed over.
    pub fn choose(&mut self, key: String, shape: JsValue) {
        if let Ok(shape) = from_value(shape) {
            self.0.choose(key, shape);
        }
    }

    pub fn cells(&self, variable: usize) -> Option<Vec<i32>> {
        self.0.cells(variable)
    }

    pub fn writer(&self, variable: usize, item: Option<u32>) -> Option<u32> {
        self.0.writer(variable, item, None)
    }

    #[wasm_bindgen(js_name = cellWriter)]
    pub fn cell_writer(&self, variable: usize, row: i32, col: i32) -> Option<u32> {
        self.0.writer(variable, None, Some(Point { row, col }))
    }

    pub fn over(&self, is_forward: bool, outwards: u32) -> u32 {
        self.0.over(is_forward, outwards)
    }

    #[wasm_bindgen(js_name = nextOn)]
    pub fn next_on(&self, line: u32) -> Option<u32> {
        self.0.next_on(line)
    }
}
