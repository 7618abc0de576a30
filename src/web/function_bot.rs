//! A JavaScript function as a [`Bot`].

use std::{cell::Cell, rc::Rc};

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;

use super::{
    arguments::text,
    values::{object, snapshot},
};
use crate::{
    error::{Error, excerpt},
    planner::Bot,
    rules::{Direction, Moves, Position},
    session::Status,
    typed::Named,
};

/// A function from a snapshot to a direction. Its clones play its games.
#[derive(Clone)]
pub struct FunctionBot {
    pub function: Function,
    /// What it has just thrown, whose stack its author will want.
    thrown: Rc<Cell<Option<JsValue>>>,
}

impl FunctionBot {
    pub fn new(function: Function) -> Self {
        Self { function, thrown: Rc::default() }
    }

    /// The bot's `failure` for JavaScript, with what it threw as the `cause`.
    pub fn explain(&self, failure: Error) -> JsValue {
        let error = JsValue::from(failure);
        if let Some(thrown) = self.thrown.take() {
            Object::assign(
                error.unchecked_ref::<Object>(),
                object(&[("cause", thrown)]).unchecked_ref(),
            );
        }
        error
    }
}

impl Bot for FunctionBot {
    fn answer(&mut self, position: &Position, moves: usize) -> Result<Moves, String> {
        let snapshot = snapshot(position, moves, Status::Playing, true);
        // A call back into its own game, which is borrowed now, throws and is caught here too.
        let answer = self.function.call1(&JsValue::UNDEFINED, &snapshot).map_err(|thrown| {
            let cause = format!("threw {}", text(&thrown));
            self.thrown.set(Some(thrown));
            cause
        })?;
        let answer = text(&answer);
        let direction = Direction::from_name(&answer).map_err(|_| {
            format!("returned \"{}\", not up, right, down or left", excerpt(&answer))
        })?;
        Ok(Moves::from_iter([direction]))
    }
}
