//! Rust values as JavaScript receives them.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::{
    error::Error,
    play::Status,
    rules::{Cell, Outcome},
};

/// Crosses to JavaScript as a number, so reading it on every frame decodes no text.
#[wasm_bindgen(skip_typescript)]
#[derive(Clone, Copy)]
pub enum StatusName {
    Ready = "ready",
    Playing = "playing",
    Paused = "paused",
    Won = "won",
    Dead = "dead",
    Stalled = "stalled",
}

impl From<Status> for StatusName {
    fn from(status: Status) -> Self {
        match status {
            Status::Ready => Self::Ready,
            Status::Playing => Self::Playing,
            Status::Paused => Self::Paused,
            Status::Over(Outcome::Won) => Self::Won,
            Status::Over(Outcome::Dead) => Self::Dead,
            Status::Over(Outcome::Stalled) => Self::Stalled,
        }
    }
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect_throw("a new object takes any field");
    }
    object.into()
}

impl From<Cell> for JsValue {
    fn from(cell: Cell) -> Self {
        Array::of2(&cell.x.into(), &cell.y.into()).into()
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let details = match &error {
            Error::BadValue { name, value, allowed } => object(&[
                ("setting", (*name).into()),
                ("value", value.into()),
                ("allowed", allowed.into()),
            ]),
            Error::NeedsEvenSide { planner, board } => {
                object(&[("planner", (*planner).into()), ("board", board.into())])
            }
            Error::ReplayTooLarge { megabytes } => {
                object(&[("megabytes", megabytes.to_string().into())])
            }
            _ => object(&[]),
        };
        let fields =
            [("name", "SnakeError".into()), ("code", error.code().into()), ("details", details)];
        Object::assign(&js_sys::Error::new(&error.to_string()), object(&fields).unchecked_ref())
            .into()
    }
}
