//! The planner that cannot lose. `docs/streets.md` explains why, and how it searches.
//!
//! The win rests on `safety` and `stages` alone. What `search`, `eval` and `rescue` propose is
//! checked against the rules before it is driven, so a wrong answer costs moves and never the game.

mod eval;
mod explain;
mod params;
mod rescue;
mod safety;
mod search;
mod stages;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;

pub(super) use self::stages::Streets;
