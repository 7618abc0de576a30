//! Snake for the web, with an autoplayer that cannot lose from the start.
//!
//! ```
//! use wasm_snake::rules::{Direction, Game, Mode, Variant};
//!
//! let mut game = Game::new(Variant::plain(Mode::Classic, "20x20".parse()?), 1);
//! game.step(Direction::Down);
//! assert_eq!(game.position().head().y, 1);
//! # Ok::<(), wasm_snake::error::Error>(())
//! ```

pub mod draw;
pub mod error;
pub mod planner;
pub mod random;
pub mod replay;
pub mod rules;
pub mod session;
pub mod typed;
#[cfg(target_arch = "wasm32")]
pub mod web;
