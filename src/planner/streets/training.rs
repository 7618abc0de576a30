//! What `scripts/fit_weights.rs` needs to see of the planner.

use super::{Streets, features::Gauge, search::may_roam, trail::Trail};
pub use super::{
    features::FEATURES,
    value::{FILLS, SIDES, Weights, fill_shares},
    weights::FITTED,
};
use crate::{grid::Grid, planner::Planner, position::Position};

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

/// Observes `position`, which has food.
pub fn observe(position: &Position) -> Observation {
    let mut trail = Trail::new(position.grid());
    trail.load(position);
    let mut gauge = Gauge::new(&trail, may_roam(&trail));
    gauge.load(&trail);
    let features = gauge.measure(&trail);
    let mean: f32 = features[..6].iter().sum();
    Observation { features, bad_luck: gauge.wave.moves_to_food(&trail) as f32 - mean }
}
