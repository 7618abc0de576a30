//! What `scripts/fit_weights.rs` needs to see of the planner.

pub use super::eval::{
    features::{FEATURES, WAVE_BANDS},
    weights::{FILLS, SIDES, Weights, fill_shares},
};
use super::{
    eval::{features::Extractor, wave::Band},
    params::PARAMS,
    safety::{map::Map, trail::Trail},
    search::annealer::Annealer,
    stages::Streets,
};
use crate::{
    planner::Planner,
    rules::{Grid, Position},
};

/// The planner with other `weights` than the fitted ones, and this many `tries` for each fork.
pub fn planner(grid: Grid, tries: f32, weights: &Weights) -> Box<dyn Planner> {
    let board = grid.into();
    let effort = tries / PARAMS.tries_per_fork(&Map::new(&board));
    Box::new(Streets::with_search(&board, Box::new(Annealer::new(effort, weights))))
}

/// A position just after a meal, as the planner sees it.
pub struct Observation {
    /// The features that the weights apply to. They do not depend on the food.
    pub features: [f32; FEATURES],
    /// How many moves further the food is than the mean free cell. On average this is zero.
    pub bad_luck: f32,
}

/// Observes `position`, which has one food and a board with an even side.
pub fn observe(position: &Position) -> Observation {
    let mut trail = Trail::new(Map::new(position.board()));
    trail.load(position);
    let mut extractor = Extractor::new(&trail.map, PARAMS.may_roam(&trail.map, position));
    extractor.load(&trail);
    let mut features = [0.0; FEATURES];
    features[..WAVE_BANDS].copy_from_slice(&extractor.measure_wave(&trail).0);
    features[WAVE_BANDS..].copy_from_slice(&extractor.measure_body(&trail));
    let mut total = [0];
    extractor.wave.spread(&trail, None, &[Band::EXACT], &mut total);
    let mean = total[0] as f32 / position.free_count() as f32;
    Observation {
        features,
        bad_luck: extractor.wave.moves_to(&trail, trail.foods()[0]) as f32 - mean,
    }
}
