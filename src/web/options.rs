//! Reads the `Options` of `types.d.ts`.

use js_sys::{Array, Date, Function, Object};
use wasm_bindgen::prelude::*;

use super::{
    arguments::{flag, refuse, text},
    function_bot::FunctionBot,
};
use crate::{
    draw::Look,
    error::Error,
    session::{Change, Setting},
    typed::{Named, tidy},
};

/// The options that were given. The values of the settings are still to be checked.
#[derive(Default)]
pub struct Options {
    pub changes: Vec<Change>,
    /// If `planner` was given: the bot, unless it was a name.
    pub bot: Option<Option<FunctionBot>>,
    pub touch: Option<bool>,
    motion: Option<bool>,
    show_plan: Option<bool>,
}

impl Options {
    pub fn read(given: &JsValue) -> Result<Self, Error> {
        let mut options = Self::default();
        if given.is_undefined() {
            return Ok(options);
        }
        if !given.is_object() {
            return Err(refuse("set of options", given, &format!("{{ {} }}", names())));
        }
        for entry in Object::entries(given.unchecked_ref::<Object>()) {
            let entry: Array = entry.unchecked_into();
            let (name, value) = (entry.get(0), entry.get(1));
            if !value.is_undefined() {
                options.add(&name, &value)?;
            }
        }
        Ok(options)
    }

    fn add(&mut self, name: &JsValue, value: &JsValue) -> Result<(), Error> {
        let switch =
            |name, default| if value.is_null() { Ok(default) } else { flag(name, value) }.map(Some);
        match text(name).as_str() {
            "touch" => self.touch = switch("touch", false)?,
            "motion" => self.motion = switch("motion", Look::default().motion)?,
            "showPlan" => self.show_plan = switch("showPlan", Look::default().show_plan)?,
            other => {
                let setting = Setting::ALL.iter().find(|setting| setting.name() == other);
                let &setting = setting.ok_or_else(|| refuse("option", name, &names()))?;
                let mut is_default = value.is_null();
                if setting == Setting::Planner {
                    let bot = value.dyn_ref::<Function>().cloned().map(FunctionBot::new);
                    // The default planner plays everything, so it bars a bot from no board.
                    is_default |= bot.is_some();
                    self.bot = Some(bot);
                }
                self.changes.push((setting, (!is_default).then(|| typed(setting, value))));
            }
        }
        Ok(())
    }

    /// `look`, changed as the options ask.
    pub fn look(&self, look: Look) -> Look {
        Look {
            motion: self.motion.unwrap_or(look.motion),
            show_plan: self.show_plan.unwrap_or(look.show_plan),
        }
    }
}

/// Only the browser knows which day `today` is.
fn typed(setting: Setting, value: &JsValue) -> String {
    let text = text(value);
    if setting != Setting::Daily || tidy(&text) != "today" {
        return text;
    }
    let now = Date::new_0();
    format!("{}-{}-{}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

fn names() -> String {
    let settings: Vec<_> = Setting::ALL.iter().map(|setting| setting.name()).collect();
    settings.join(", ") + ", touch, motion, showPlan"
}
