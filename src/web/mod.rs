//! What JavaScript sees. This is the only module that knows the browser.

mod arguments;
mod canvas;
mod function_bot;
mod listeners;
mod options;
mod planner_trial;
mod readings;
mod snake_game;
mod values;

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

pub use self::{planner_trial::PlannerTrial, snake_game::SnakeGame};

/// It is 2 KB less to download than the default allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen]
extern "C" {
    /// The clock of a page or a worker, in milliseconds.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn clock() -> f64;
}

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
