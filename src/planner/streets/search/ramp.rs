//! The search for ramps.

use crate::{
    planner::streets::{
        params::PARAMS,
        safety::{
            footprints::Time,
            map::{CellIndex, Route},
            plan::{PLAN_LAPS, Plan, RAMP_LAPS},
            trail::{Avoid, Trail},
        },
    },
    random::Random,
};

/// Extends the route of `trail`, around what it must `avoid`, until it is a ramp or reaches a food.
/// Returns false if the `steps` run out first. A later call then goes on from the same place.
///
/// This is a random walk along the streets. From a dead end it backs up, seldom by far, so that
/// unlike a depth-first search it does not try every way into a trap.
pub fn search(trail: &mut Trail, avoid: Avoid, steps: &mut usize, random: &mut Random) -> bool {
    let longest = RAMP_LAPS * trail.map.area();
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
            Some(cell) => trail.advance(cell),
            None => {
                let retreat =
                    PARAMS.longest_retreat / (1 + random.below(PARAMS.longest_retreat)) - 1;
                trail.rewind(trail.moves().saturating_sub(retreat));
                roam = random.below(PARAMS.dead_ends_per_stray) == 0 || trail.moves() == 0;
            }
        }
    }
    true
}

/// The plan with the route of `trail`, which ends on the food, if `steps` steps find its ramps.
/// A route that ends with the body on the streets, or that wins, takes none.
pub fn complete(trail: &mut Trail, steps: &mut usize, random: &mut Random) -> Option<Plan> {
    if trail.moves() > PLAN_LAPS * trail.map.area() {
        return None;
    }
    let ramps = match trail.free_count() {
        0 => vec![Route::new()],
        _ => trail.after_meal(|trail| cover(trail, steps, random))?,
    };
    Some(Plan { route: trail.route().collect(), ramps })
}

/// Finds, within `steps` steps, a [`Plan`]'s ramps for a snake that waits for its next food.
fn cover(trail: &mut Trail, steps: &mut usize, random: &mut Random) -> Option<Vec<Route>> {
    let mut corridor = Route::new();
    let mut ramps: Vec<Route> = Vec::new();
    // The cells where food can appear, and that every ramp so far enters after the corridor.
    let mut exposed = Route::new();
    loop {
        let avoid = exposed.first().copied().unwrap_or(CellIndex::NOWHERE);
        let reserve = steps.saturating_sub(PARAMS.steps_per_cell * (trail.length() as usize + 4));
        *steps -= reserve;
        let found = search(trail, Avoid { cell: avoid, foods: true }, steps, random);
        *steps += reserve;
        let ramp: Route = trail.route().collect();
        exposed.retain(|&cell| trail.entered(cell) > trail.start());
        trail.rewind(0);
        if found {
            if ramps.is_empty() {
                // A snake that eats less in the corridor than the trail did has freed more cells.
                let vacated = trail.tail_time() + corridor.len() as Time;
                exposed.extend(ramp.iter().filter(|&&cell| trail.entered(cell) < vacated));
            }
            ramps.push([&corridor[..], &ramp].concat());
            if exposed.is_empty() {
                return Some(ramps);
            }
        } else {
            // There seems to be no way round `avoid`, so the corridor must reach that far.
            let onward = &ramps.first()?[corridor.len()..];
            for &cell in onward.split_inclusive(|&cell| cell == avoid).next()? {
                trail.grow(cell)?;
                corridor.push(cell);
            }
            ramps.clear();
            exposed.clear();
        }
    }
}
