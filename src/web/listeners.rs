//! Calls JavaScript's listeners. Each call is deferred, because the game is borrowed now and the
//! listener may well read it.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{arguments::refuse, values::object};
use crate::{error::Error, session::Event};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(callback: &Function);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(error: &JsValue);
}

#[derive(Default)]
pub struct Listeners {
    pub on_change: Option<Function>,
    pub on_event: Vec<Function>,
}

impl Listeners {
    pub fn report(&self, events: Vec<Event>) {
        for event in events.into_iter().filter(|_| !self.on_event.is_empty()).map(JsValue::from) {
            self.deliver(&event);
        }
    }

    /// A frame must not throw it, as one loop may drive many games. Nor may it go unheard.
    pub fn report_bot_failure(&self, error: JsValue) {
        if self.on_event.is_empty() {
            log_error(&error);
        }
        self.deliver(&object(&[("type", "bot-failed".into()), ("error", error)]));
    }

    fn deliver(&self, event: &JsValue) {
        for listener in &self.on_event {
            queue_microtask(listener.bind1(&JsValue::NULL, event).unchecked_ref());
        }
    }

    pub fn report_command(&self, mut events: Vec<Event>) {
        events.push(Event::Changed);
        self.report(events);
        self.on_change.iter().for_each(queue_microtask);
    }
}

pub fn listener(value: JsValue) -> Result<Function, Error> {
    value.dyn_into().map_err(|value| refuse("listener", &value, "a function"))
}
