//! On-ramps: routes after which the whole body is on the streets.
//!
//! Food moves only when it is eaten, so a ramp that eats nothing on the way is certain.

use super::{map::Spot, trail::Trail};
use crate::random::Random;

/// The spots that the head enters.
pub type Route = Vec<Spot>;

/// The most moves in a ramp, in multiples of the board's area.
const RAMP_LAPS: usize = 3;

/// After one in this many dead ends, the next move may leave the streets.
const DEAD_ENDS_PER_STRAY: usize = 8;

/// Tries for `steps` steps to make the route of `trail` a ramp that does not enter `avoid`, and
/// says whether it is one. A later call goes on from where this one stopped.
///
/// This is a walk that keeps to the streets while it can. From a dead end it either leaves them or
/// backs up, seldom by far: unlike a depth-first search, it does not try every way into a trap.
pub fn search(trail: &mut Trail, avoid: Spot, steps: &mut usize, random: &mut Random) -> bool {
    let longest = RAMP_LAPS * trail.map.grid().area();
    let mut stray = false;
    while !trail.is_on_streets() {
        if *steps == 0 {
            return false;
        }
        *steps -= 1;
        let allowed = |spot: &Spot| *spot != avoid && trail.can_enter(*spot);
        let next = if trail.has_eaten() {
            None
        } else if stray {
            pick(trail.map.neighbours(trail.head()), allowed, random)
        } else {
            pick(trail.map.exits(trail.head()), allowed, random)
        };
        stray = false;
        match next {
            Some(_) if trail.moves() == longest => trail.rewind(0),
            Some(spot) => trail.advance(spot),
            None => {
                let back = 1024 / (1 + random.below(1024));
                trail.rewind(trail.moves().saturating_sub(back - 1));
                stray = random.below(DEAD_ENDS_PER_STRAY) == 0 || trail.moves() == 0;
            }
        }
    }
    true
}

/// One of the `spots` that are `allowed`.
pub fn pick<const N: usize>(
    spots: [Spot; N],
    allowed: impl Fn(&Spot) -> bool,
    random: &mut Random,
) -> Option<Spot> {
    let first = random.below(N);
    (0..N).map(|i| spots[(first + i) % N]).find(allowed)
}

/// Finds, within `steps` steps, ramps for a snake that has just eaten such that wherever the next
/// food appears, one of them avoids it.
pub fn cover(trail: &mut Trail, steps: &mut usize, random: &mut Random) -> Option<Vec<Route>> {
    trail.after_meal(|trail| {
        let mut ramps = Vec::new();
        // The free cells that every ramp so far enters.
        let mut exposed = Route::new();
        loop {
            let avoid = exposed.first().copied().unwrap_or(Spot::NOWHERE);
            if !search(trail, avoid, steps, random) {
                return None;
            }
            let ramp: Route = trail.route().collect();
            exposed.retain(|&spot| trail.entered(spot) > trail.start());
            trail.rewind(0);
            if ramps.is_empty() {
                exposed
                    .extend(ramp.iter().filter(|&&spot| trail.entered(spot) < trail.tail_time()));
            }
            ramps.push(ramp);
            if exposed.is_empty() {
                return Some(ramps);
            }
        }
    })
}
