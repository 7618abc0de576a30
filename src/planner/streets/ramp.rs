//! On-ramps: routes after which the whole body is on the streets.
//!
//! Food moves only when it is eaten, so a ramp that eats nothing on the way is certain.

use super::{
    map::{Route, Spot},
    trail::{Time, Trail},
};
use crate::random::Random;

/// The most moves in a ramp, in multiples of the board's area.
pub const RAMP_LAPS: usize = 3;

/// After one in this many dead ends, the next move may leave the streets.
const DEAD_ENDS_PER_STRAY: usize = 8;

/// The most moves that one dead end takes back.
const LONGEST_RETREAT: usize = 1024;

/// The steps, for each cell of the snake, after which [`cover`] takes a cell to be unavoidable.
const STEPS_PER_CELL: usize = 6;

/// Extends the route of `trail`, never entering `avoid`, until it is a ramp or reaches the food.
/// Returns false if the `steps` run out first. A later call then goes on from the same place.
///
/// This is a random walk along the streets. From a dead end it backs up, seldom by far, so that
/// unlike a depth-first search it does not try every way into a trap.
pub fn search(trail: &mut Trail, avoid: Spot, steps: &mut usize, random: &mut Random) -> bool {
    let longest = RAMP_LAPS * trail.map.grid().area();
    let mut roam = false;
    while !trail.is_on_streets() && !trail.has_eaten() {
        if *steps == 0 {
            return false;
        }
        *steps -= 1;
        let next = trail.any_move(roam, avoid, random);
        roam = false;
        match next {
            Some(_) if trail.moves() == longest => trail.rewind(0),
            Some(spot) => trail.advance(spot),
            None => {
                let retreat = LONGEST_RETREAT / (1 + random.below(LONGEST_RETREAT)) - 1;
                trail.rewind(trail.moves().saturating_sub(retreat));
                roam = random.below(DEAD_ENDS_PER_STRAY) == 0 || trail.moves() == 0;
            }
        }
    }
    true
}

/// Finds, within `steps` steps, ramps that assure the win for a snake that waits for its next food.
///
/// The ramps may begin with a shared corridor of free cells, and they work even if the snake eats
/// on every one of those. Wherever else food can appear meanwhile, one of the ramps avoids it.
pub fn cover(trail: &mut Trail, steps: &mut usize, random: &mut Random) -> Option<Vec<Route>> {
    let mut corridor = Route::new();
    let mut ramps: Vec<Route> = Vec::new();
    // The cells where food can appear, and that every ramp so far enters after the corridor.
    let mut exposed = Route::new();
    loop {
        let avoid = exposed.first().copied().unwrap_or(Spot::NOWHERE);
        let reserve = steps.saturating_sub(STEPS_PER_CELL * (trail.length() as usize + 4));
        *steps -= reserve;
        let found = search(trail, avoid, steps, random);
        *steps += reserve;
        let ramp: Route = trail.route().collect();
        exposed.retain(|&spot| trail.entered(spot) > trail.start());
        trail.rewind(0);
        if found {
            if ramps.is_empty() {
                // A snake that eats less in the corridor than the trail did has freed more cells.
                let vacated = trail.tail_time() + corridor.len() as Time;
                exposed.extend(ramp.iter().filter(|&&spot| trail.entered(spot) < vacated));
            }
            ramps.push([&corridor[..], &ramp].concat());
            if exposed.is_empty() {
                return Some(ramps);
            }
        } else {
            // There seems to be no way round `avoid`, so the corridor must reach that far.
            let onward = &ramps.first()?[corridor.len()..];
            for &spot in onward.split_inclusive(|&spot| spot == avoid).next()? {
                trail.grow(spot)?;
                corridor.push(spot);
            }
            ramps.clear();
            exposed.clear();
        }
    }
}
