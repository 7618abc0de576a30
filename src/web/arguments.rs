//! Checks what JavaScript passes in. Left to itself, wasm-bindgen would coerce it silently.

use std::ops::RangeInclusive;

use wasm_bindgen::prelude::*;

use crate::error::Error;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_string(value: &JsValue) -> Result<String, JsValue>;
}

/// Any value as text, so that `7` and `"7"` are read alike.
pub fn text(value: &JsValue) -> String {
    // An exception that passed through Rust would leave the game borrowed for good.
    to_string(value).unwrap_or_else(|_| "[object]".into())
}

pub fn refuse(name: &'static str, value: &JsValue, allowed: &str) -> Error {
    Error::bad_value(name, &text(value), allowed)
}

pub fn flag(name: &'static str, value: &JsValue) -> Result<bool, Error> {
    value.as_bool().ok_or_else(|| refuse(name, value, "true, false"))
}

pub fn number(
    name: &'static str,
    value: &JsValue,
    range: RangeInclusive<f64>,
) -> Result<f64, Error> {
    value.as_f64().filter(|number| range.contains(number)).ok_or_else(|| {
        let [least, most] = [range.start(), range.end()].map(|&end| text(&end.into()));
        refuse(name, value, &format!("{least} – {most}"))
    })
}
