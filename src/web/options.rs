//! Reads the `Options` of `types.d.ts`.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::arguments::{flag, refuse, text};
use crate::{
    draw::Look,
    error::Error,
    play::Settings,
    typed::{self, Named},
};

const NAMES: &str = "mode, board, seed, pace, planner, speed, touch, motion, showPlan";

/// `settings` and `look`, changed as `options` asks.
pub fn read(
    options: &JsValue,
    mut settings: Settings,
    mut look: Look,
) -> Result<(Settings, Look), Error> {
    if options.is_undefined() {
        return Ok((settings, look));
    }
    if !options.is_object() {
        return Err(refuse("set of options", options, &format!("{{ {NAMES} }}")));
    }
    for entry in Object::entries(options.unchecked_ref::<Object>()) {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (entry.get(0), entry.get(1));
        if value.is_undefined() {
            continue;
        }
        let given = (!value.is_null()).then(|| text(&value));
        let given = given.as_deref();
        let switch = |name, default| if value.is_null() { Ok(default) } else { flag(name, &value) };
        match text(&name).as_str() {
            "mode" => settings.mode = named(given)?,
            "board" => settings.board = given.map(str::parse).transpose()?,
            "seed" => settings.seed = given.map(typed::seed).transpose()?,
            "pace" => settings.pace = named(given)?,
            "planner" => settings.planner = named(given)?,
            "speed" => settings.speed = given.map(str::parse).transpose()?.unwrap_or_default(),
            "touch" => settings.touch = switch("touch", Settings::default().touch)?,
            "motion" => look.motion = switch("motion", Look::default().motion)?,
            "showPlan" => look.show_plan = switch("showPlan", Look::default().show_plan)?,
            _ => return Err(refuse("option", &name, NAMES)),
        }
    }
    Ok((settings, look))
}

fn named<T: Named + Default>(given: Option<&str>) -> Result<T, Error> {
    given.map_or(Ok(T::default()), T::from_name)
}
