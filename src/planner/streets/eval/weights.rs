//! What each feature of a position costs in later moves.

use super::features::FEATURES;
use crate::{planner::streets::safety::map::Map, rules::Grid};

/// The sides of the square boards that have weights of their own.
pub const SIDES: [u8; 3] = [10, 20, 30];

/// The number of fills, evenly spaced from an empty board to a full one, that have weights.
pub const FILLS: usize = 6;

/// A weight for each feature, at each fill, on each board.
pub type Weights<T = f32> = [[[T; FEATURES]; FILLS]; SIDES.len()];

/// Weights are stored in hundredths, which are less to download than floats.
pub fn from_hundredths(stored: &Weights<i16>) -> Weights {
    let mut weights = [[[0.0; FEATURES]; FILLS]; SIDES.len()];
    let stored = stored.as_flattened().as_flattened();
    for (weight, &stored) in weights.as_flattened_mut().as_flattened_mut().iter_mut().zip(stored) {
        *weight = f32::from(stored) / 100.0;
    }
    weights
}

/// How much each of the [`FILLS`] counts for a snake of `length`.
pub fn fill_shares(grid: Grid, length: usize) -> [f32; FILLS] {
    shares(length as f32 / grid.area() as f32)
}

/// The weights for a snake of `length`, blended from those of the nearest boards and fills.
pub fn blend(weights: &Weights, map: &Map, length: usize) -> [f32; FEATURES] {
    let [least, .., most] = SIDES.map(f32::from);
    let size = (map.side() - least) / (most - least);
    let (boards, fills) = (shares::<{ SIDES.len() }>(size), fill_shares(map.grid(), length));
    let mut blended = [0.0; FEATURES];
    for (index, row) in weights.as_flattened().iter().enumerate() {
        let share = boards[index / FILLS] * fills[index % FILLS];
        blended.iter_mut().zip(row).for_each(|(sum, weight)| *sum += share * weight);
    }
    blended
}

/// Splits one between the two nearest to `at`, of `N` points evenly spaced from 0 to 1.
fn shares<const N: usize>(at: f32) -> [f32; N] {
    let at = at.clamp(0.0, 1.0) * (N - 1) as f32;
    std::array::from_fn(|i| (1.0 - (at - i as f32).abs()).max(0.0))
}
