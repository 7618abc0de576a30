//! Looks for better plans than the sure one. Nothing here is trusted.

pub mod annealer;
mod detour;
pub mod interface;
pub mod ramp;
