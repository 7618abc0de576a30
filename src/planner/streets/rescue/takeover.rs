//! One round of a rescue: ever wider beams, and the choice among the walks that they find.

use super::{
    beam::{
        Beam,
        Ending::{self, Arrived, Fed, Hungry, Risky, Trapped},
    },
    target::{Target, turn_to_suit},
};
use crate::{
    planner::streets::{
        params::PARAMS,
        safety::{
            map::{Map, Route},
            plan::RAMP_LAPS,
            trail::Trail,
        },
        search::ramp,
    },
    random::Random,
    rules::{Moves, Position},
};

/// What a round comes to.
pub struct Proposal {
    /// Lines that may prove the win.
    pub lines: Vec<Route>,
    /// The loops of the streets that they lead onto, unless those are the usual ones.
    pub loops: Option<Moves>,
    /// The moves to make if they do not. There are none if every move crashes.
    pub walk: Route,
}

/// Looks for a ramp onto the usual streets or fitted ones, or else for the best way to go on.
pub struct Takeover {
    hungry_laps: usize,
    beam: Beam,
    /// The beams that have run their course.
    finished: usize,
    work: usize,
}

impl Takeover {
    /// A round for a snake that has gone `hungry_moves` without food. It turns `map` to suit the body.
    pub fn new(map: &mut Map, position: &Position, hungry_moves: usize) -> Self {
        turn_to_suit(map, position);
        let mut beam = Beam::new(position.grid());
        beam.start(position, Target { map, spare: 0 }, PARAMS.rescue.first_width);
        Self { hungry_laps: hungry_moves / map.area(), beam, finished: 0, work: 0 }
    }

    /// Does one slice of work, and returns the proposal once the round is over.
    pub fn resume(
        &mut self,
        trail: &mut Trail,
        position: &Position,
        random: &mut Random,
    ) -> Option<Proposal> {
        let (params, area) = (&PARAMS.rescue, position.board().area());
        let slice_end = self.work + params.slice_work;
        let mut has_finished = false;
        while !has_finished && self.work < params.round_work {
            if self.work >= slice_end {
                return None;
            }
            self.work += self.beam.deepen(&trail.map, random);
            has_finished = self.beam.has_walk(Arrived)
                || self.beam.has_died_out()
                || self.beam.depth() == RAMP_LAPS * area;
        }
        self.finished += usize::from(has_finished);

        let has_arrived = self.beam.has_walk(Arrived);
        let fit = self.beam.take_fit().filter(|_| !has_arrived && !self.is_patient());
        let is_spent = self.beam.is_exhaustive() || self.work >= params.round_work;
        if !has_arrived && fit.is_none() && !is_spent {
            let target =
                Target { map: &trail.map, spare: random.below(trail.map.diagonal().len()) };
            let width = params.first_width << self.finished.min(params.doublings);
            self.beam.start(position, target, width);
            return None;
        }
        let walk = self.beam.walk(self.preference());
        let (lines, loops) = match fit {
            Some((ramp, loops)) => (vec![ramp], Some(loops)),
            None => (lines_from(trail, position, &walk, random), None),
        };
        Some(Proposal { lines, loops, walk })
    }

    /// Whether the first beam was cut short, and the next round should go on from where it got to.
    /// The usual streets make for a shorter game than fitted ones, so they are worth the wait.
    fn is_patient(&self) -> bool {
        self.finished == 0 && self.hungry_laps < RAMP_LAPS
    }

    /// The ways in which a walk can end, from the best to the worst.
    fn preference(&self) -> &'static [Ending] {
        if self.hungry_laps >= PARAMS.rescue.desperate_laps {
            &[Arrived, Fed, Risky, Hungry, Trapped]
        } else if self.is_patient() {
            &[Arrived, Hungry, Fed, Risky, Trapped]
        } else {
            // The food may be what is in the way, and a meal moves it.
            &[Arrived, Fed, Hungry, Risky, Trapped]
        }
    }
}

/// `walk`, followed by ramps if it ends in a meal that has some.
fn lines_from(
    trail: &mut Trail,
    position: &Position,
    walk: &Route,
    random: &mut Random,
) -> Vec<Route> {
    trail.load(position);
    trail.follow(walk);
    let mut steps = PARAMS.proof_steps;
    let plan = if trail.has_eaten() { ramp::complete(trail, &mut steps, random) } else { None };
    plan.map_or_else(|| vec![walk.clone()], |plan| plan.lines(0))
}
