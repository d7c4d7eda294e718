//! Values and errors, in and out.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Exposed;
use crate::input::{Options, read_one};
use crate::{Error, Fault, Result};

pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    // Only a number past 2^53 fails, and the limits keep every number below that.
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

pub(crate) fn set(target: &JsValue, key: &str, value: &JsValue) {
    // Setting a key on a plain object cannot fail.
    let _ = Reflect::set(target, &key.into(), value);
}

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let target = Object::new().into();
    for (key, value) in fields {
        set(&target, key, value);
    }
    target
}

/// `undefined` when `source` is no object or lacks the key.
pub(crate) fn field(source: &JsValue, key: &str) -> JsValue {
    // Letting `get` throw would be slow, and wasm-bindgen leaks a table slot for each throw.
    if !source.is_object() {
        return JsValue::UNDEFINED;
    }
    Reflect::get(source, &key.into()).unwrap_or_default()
}

pub(crate) fn size(source: &JsValue, key: &str) -> usize {
    field(source, key).as_f64().unwrap_or(0.0) as usize
}

/// How JavaScript writes `value`, for a message.
pub(crate) fn describe(value: &JsValue) -> String {
    let json = js_sys::JSON::stringify(value).ok().and_then(|text| text.as_string());
    let is_number = value.as_f64().is_some() || value.is_bigint();
    let number = is_number.then(|| Array::of1(value).join("").as_string()).flatten();
    let number = number.map(|digits| if value.is_bigint() { digits + "n" } else { digits });
    crate::error::excerpt(&number.or(json).unwrap_or_else(|| "undefined".to_owned()))
}

pub(crate) fn bad_parameter(name: &str, example: &str) -> Fault {
    Fault::BadParameter { name: name.to_owned(), example: example.to_owned() }
}

/// The strings of an array; `check` sees the array first, before any is copied.
pub(crate) fn strings(
    list: JsValue,
    check: fn(&Array) -> Result<()>,
    wrong: impl Fn() -> Fault,
) -> Result<Vec<String>> {
    let list: Array = list.dyn_into().map_err(|_| wrong())?;
    check(&list)?;
    list.iter().map(|item| item.as_string().ok_or_else(|| wrong().into())).collect()
}

pub(crate) fn height(value: &JsValue) -> Result<Option<u32>> {
    match value.as_f64() {
        // Any height past the widest span of cells means the same, so the cast may saturate.
        Some(height) if height >= 0.0 && height.fract() == 0.0 => Ok(Some(height as u32)),
        _ if value.is_null_or_undefined() => Ok(None),
        _ => Err(Fault::BadHeight { found: describe(value) }.into()),
    }
}

pub(crate) fn options(given: &JsValue) -> Result<Options> {
    Ok(Options { height: height(&field(given, "height"))? })
}

/// Text that holds one case, or an object.
pub(crate) fn problem<L: Exposed>(input: &JsValue, given: &JsValue) -> Result<L::Problem> {
    match input.as_string() {
        Some(text) => read_one(&text, options(given)?),
        None => L::from_object(input, options(given)?),
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let (fault, place) = (to_js(&error.fault), to_js(&error.place));
        Object::assign(&thrown, place.unchecked_ref::<Object>());
        set(&thrown, "code", &field(&fault, "code"));
        set(&fault, "message", &error.fault.to_string().into());
        set(&thrown, "fault", &fault);
        thrown.into()
    }
}
