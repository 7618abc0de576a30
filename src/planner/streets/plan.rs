//! A route to the food, with the proof that the game is still safe after it.

use super::{
    map::Route,
    ramp::{self, RAMP_LAPS},
    signposts::{SURE_LAPS, Signposts},
    trail::Trail,
};
use crate::{random::Random, rules::STALL_LAPS};

/// The most moves in a plan, in multiples of the board's area: a corridor, a ramp and a sure route.
const PLAN_LAPS: usize = 1 + RAMP_LAPS + SURE_LAPS;
const _: () = assert!(PLAN_LAPS < STALL_LAPS);

/// A route to the food that keeps the win assured.
#[derive(Default)]
pub struct Plan {
    pub route: Route,
    /// The ways onto the streets after the meal, as [`ramp::cover`] describes them.
    pub ramps: Vec<Route>,
}

impl Plan {
    /// The plan that always exists, given the `ramps` of the last one. Leaves its route in `trail`.
    pub fn sure(trail: &mut Trail, ramps: &[Route], signposts: &mut Signposts) -> Self {
        let food = trail.food();
        // If no ramp avoids the food, then it lies in the corridor that they share.
        let ramp = ramps.iter().find(|ramp| !ramp.contains(&food)).unwrap_or(&ramps[0]);
        for &spot in ramp {
            trail.advance(spot);
            if trail.has_eaten() {
                let ramps = ramps.iter().map(|ramp| ramp[trail.moves()..].to_vec()).collect();
                return Self { route: trail.route().collect(), ramps };
            }
        }
        signposts.drive_surely(trail);
        Self { route: trail.route().collect(), ramps: vec![Route::new()] }
    }

    /// The route of `trail`, which ends on the food, if `steps` steps can prove it safe.
    /// A route that ends with the body on the streets, or that wins, needs none.
    pub fn prove(trail: &mut Trail, steps: &mut usize, random: &mut Random) -> Option<Self> {
        if trail.moves() > PLAN_LAPS * trail.map.grid().area() {
            return None;
        }
        let ramps = match trail.free_count() {
            0 => vec![Route::new()],
            _ => trail.after_meal(|trail| ramp::cover(trail, steps, random))?,
        };
        Some(Self { route: trail.route().collect(), ramps })
    }
}
