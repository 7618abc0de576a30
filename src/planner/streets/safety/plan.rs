//! A route to the food, with the ramps that keep the game safe after it.
//!
//! A *ramp* is a route after which the whole body is on the streets. Food moves only when it is
//! eaten, so a ramp that eats nothing on the way is certain.

use super::{
    distance_field::{DistanceField, SURE_LAPS},
    map::Route,
    trail::Trail,
};
use crate::rules::STALL_LAPS;

/// The most moves in a ramp after its corridor, in multiples of the board's area.
pub const RAMP_LAPS: usize = 3;

/// The most moves to a meal, in the same unit: a corridor, a ramp and a sure route.
pub const PLAN_LAPS: usize = 1 + RAMP_LAPS + SURE_LAPS;
const _: () = assert!(PLAN_LAPS < STALL_LAPS);

/// A route to the food that keeps the win assured.
#[derive(Clone, Default)]
pub struct Plan {
    pub route: Route,
    /// The ways onto the streets after the meal. They may begin with a shared *corridor* of free
    /// cells, and work even if the snake eats on every one of those. Wherever else food appears
    /// meanwhile, one of them avoids it. They all avoid the foods that are on the board already.
    pub ramps: Vec<Route>,
}

impl Plan {
    /// The plan that always exists for the position in `trail`, given `lines` that prove its win,
    /// such as the last plan's ramps.
    pub fn sure(trail: &mut Trail, lines: &[Route], field: &mut DistanceField) -> Self {
        for &cell in line_to_take(trail, lines) {
            trail.advance(cell);
            if trail.has_eaten() {
                return Self { route: trail.route().collect(), ramps: after(lines, trail.moves()) };
            }
        }
        field.drive_surely(trail);
        Self { route: trail.route().collect(), ramps: vec![Route::new()] }
    }

    /// The rest of the route after some `moves`, followed by each of the ramps.
    pub fn lines(&self, moves: usize) -> Vec<Route> {
        self.ramps.iter().map(|ramp| [&self.route[moves..], ramp].concat()).collect()
    }
}

/// One of `lines` that avoids every food. If none does, a food lies on the part that they share.
pub fn line_to_take<'a>(trail: &Trail, lines: &'a [Route]) -> &'a Route {
    lines.iter().find(|line| !line.iter().any(|&cell| trail.is_food(cell))).unwrap_or(&lines[0])
}

/// What is left of each of `lines` after some `moves`.
pub fn after(lines: &[Route], moves: usize) -> Vec<Route> {
    lines.iter().map(|line| line[moves..].to_vec()).collect()
}
