//! What `scripts/fit_weights.rs` needs to see of the planner.

use super::{Streets, features::Gauge, search::may_roam, trail::Trail, wave::Band};
pub use super::{
    features::{FEATURES, WAVE_BANDS},
    value::{FILLS, SIDES, Weights, fill_shares},
};
use crate::{
    planner::Planner,
    rules::{Grid, Position},
};

/// The planner, with other weights than the fitted ones.
pub fn planner(grid: Grid, effort: f32, weights: &Weights) -> Box<dyn Planner> {
    Box::new(Streets { weights: Box::new(*weights), ..Streets::new(grid, effort) })
}

/// A position just after a meal, as the planner sees it.
pub struct Observation {
    /// The measures that the weights apply to. They do not depend on the food.
    pub features: [f32; FEATURES],
    /// How many moves further the food is than the mean free cell. On average this is zero.
    pub bad_luck: f32,
}

/// Observes `position`, which has food and a board with an even side.
pub fn observe(position: &Position) -> Observation {
    let mut trail = Trail::new(position.grid());
    trail.load(position);
    let mut gauge = Gauge::new(&trail.map, may_roam(&trail));
    gauge.load(&trail);
    let mut features = [0.0; FEATURES];
    features[..WAVE_BANDS].copy_from_slice(&gauge.measure_wave(&trail));
    features[WAVE_BANDS..].copy_from_slice(&gauge.measure_body(&trail));
    let mut total = [0];
    gauge.wave.spread(&trail, None, &[Band::EXACT], &mut total);
    let mean = total[0] as f32 / position.free_count() as f32;
    Observation { features, bad_luck: gauge.wave.moves_to(&trail, trail.food()) as f32 - mean }
}
