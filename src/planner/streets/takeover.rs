//! The search for a way onto the streets from a position that someone else has played.

use std::task::Poll;

use super::{
    safety::{
        map::Route,
        trail::{Avoid, Trail},
    },
    search::ramp,
};
use crate::{random::Random, rules::Position};

const STEPS_PER_SLICE: usize = 6000;

/// How often the search starts again, with the streets turned around, before it gives up.
const ATTEMPTS: usize = 16;

/// An attempt gets one more slice for this many cells of snake.
const CELLS_PER_SLICE: usize = 32;

/// Looks for a ramp onto the streets in either orientation.
pub struct Takeover {
    slices: usize,
}

impl Takeover {
    /// Begins with the orientation that the snake is closer to obeying.
    pub fn new(trail: &mut Trail, position: &Position) -> Self {
        trail.load(position);
        let as_it_was = trail.moves_to_streets();
        turn_streets(trail, position);
        if as_it_was <= trail.moves_to_streets() {
            turn_streets(trail, position);
        }
        Self { slices: 0 }
    }

    /// Does one slice of work. Ends with lines that should prove the win, or with none, for the
    /// streets as `trail` then has them.
    pub fn resume(
        &mut self,
        trail: &mut Trail,
        position: &Position,
        random: &mut Random,
    ) -> Poll<Vec<Route>> {
        let slices_per_attempt = 1 + position.length() / CELLS_PER_SLICE;
        // Eating on the way needs a costly proof, so each orientation is first tried without.
        let may_eat = self.slices / slices_per_attempt % 4 >= 2;
        let avoid = Avoid { foods: !may_eat, ..Avoid::NOTHING };
        if let Some(ramps) = find_ramps(trail, avoid, random) {
            return Poll::Ready(ramps);
        }
        self.slices += 1;
        if self.slices.is_multiple_of(slices_per_attempt) {
            turn_streets(trail, position);
        }
        let is_over = self.slices == ATTEMPTS * slices_per_attempt;
        if is_over { Poll::Ready(Vec::new()) } else { Poll::Pending }
    }
}

fn find_ramps(trail: &mut Trail, avoid: Avoid, random: &mut Random) -> Option<Vec<Route>> {
    let mut steps = STEPS_PER_SLICE;
    while ramp::search(trail, avoid, &mut steps, random) {
        if !trail.has_eaten() {
            return Some(vec![trail.route().collect()]);
        }
        if let Some(plan) = ramp::complete(trail, &mut steps, random) {
            return Some(plan.lines(0));
        }
        trail.rewind(random.below(trail.moves()));
    }
    None
}

fn turn_streets(trail: &mut Trail, position: &Position) {
    trail.map.reverse();
    trail.load(position);
}
