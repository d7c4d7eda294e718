//! Graphs, in and out.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{Graph, Link, MAX_EDGES, MAX_WEIGHT, Network};
use crate::input::Options;
use crate::wasm::Exposed;
use crate::wasm::convert::{bad_parameter, describe, field, object, to_js};
use crate::{Fault, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Lessons {
  graph: LessonTypes<{
    input: { edges: [from: string | number, to: string | number, weight: number][] };
    step: GraphStep;
    state: GraphSnapshot;
    /** A node's number, for its name. */
    request: number;
    part: string;
  }>;
}
";

/// Past this, JavaScript's numbers are not exact.
const EXACT: i64 = (1 << 53) - 1;

impl Exposed for Graph {
    fn from_object(input: &JsValue, _: Options) -> Result<Network> {
        let wrong = |_| bad_parameter("edges", r#"[["A", "B", 4]]"#);
        let edges: Array = field(input, "edges").dyn_into().map_err(wrong)?;
        let count = edges.length() as usize;
        if count > MAX_EDGES {
            return Err(Fault::TooManyEdges { count, limit: MAX_EDGES }.into());
        }
        Network::new(&(1..).zip(edges.iter()).map(read_edge).collect::<Result<Vec<_>>>()?)
    }

    fn to_object(graph: &Network) -> JsValue {
        let name = |name: &String| match name.parse::<i64>() {
            Ok(number @ ..=EXACT) if number >= -EXACT && number.to_string() == *name => {
                JsValue::from(number as f64)
            }
            _ => name.into(),
        };
        let names: Vec<_> = graph.names().iter().map(name).collect();
        let edge = |&Link { ends: [a, b], weight, .. }| {
            Array::of3(&names[a as usize], &names[b as usize], &weight.into())
        };
        object(&[("edges", graph.links().iter().map(edge).collect::<Array>().into())])
    }

    fn snapshot(state: &Self::Strategy) -> JsValue {
        to_js(&state.spanning().figures)
    }

    fn peek(state: &Self::Strategy, request: &JsValue) -> JsValue {
        let names = state.spanning().graph.names();
        request.as_f64().and_then(|node| names.get(node as usize)).cloned().into()
    }
}

fn whole(value: &JsValue) -> Option<i64> {
    value.as_f64().filter(|it| it.fract() == 0.0 && it.abs() <= EXACT as f64).map(|it| it as i64)
}

fn read_edge((edge, entry): (usize, JsValue)) -> Result<(String, String, u32)> {
    let wrong = || Fault::BadEdge { edge, found: describe(&entry) };
    let parts = entry.dyn_ref::<Array>().filter(|parts| parts.length() <= 3).ok_or_else(wrong)?;
    let name = |at| {
        let name = parts.get(at);
        whole(&name).map(|it| it.to_string()).or_else(|| name.as_string()).ok_or_else(wrong)
    };
    let (from, to, weight) = (name(0)?, name(1)?, parts.get(2));
    match whole(&weight).filter(|it| (0..=MAX_WEIGHT.into()).contains(it)) {
        Some(weight) => Ok((from, to, weight as u32)),
        None if weight.is_null_or_undefined() => Err(Fault::NoWeight { edge }.into()),
        None => Err(Fault::BadWeight { edge, found: describe(&weight) }.into()),
    }
}
