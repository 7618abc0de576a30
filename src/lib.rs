//! Snake for the web, with an autoplayer that cannot lose.
//!
//! ```
//! use wasm_snake::{game::Game, grid::Direction, mode::Mode};
//!
//! let mut game = Game::new(Mode::Classic, "20x20".parse()?, 1);
//! game.step(Direction::Down);
//! assert_eq!(game.position().head().y, 1);
//! # Ok::<(), wasm_snake::error::Error>(())
//! ```

pub mod autopilot;
pub mod draw;
pub mod error;
pub mod game;
pub mod grid;
pub mod mode;
pub mod moves;
pub mod planner;
pub mod play;
pub mod position;
pub mod random;
pub mod replay;
pub mod trial;
pub mod typed;
#[cfg(target_arch = "wasm32")]
pub mod web;
