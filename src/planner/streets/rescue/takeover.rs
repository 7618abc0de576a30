//! One round of a rescue: ever wider beams, and the choice among the walks that they find.

use super::{
    beam::{Beam, Ending, Walk},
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
    rules::{Cell, Moves, Position},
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

/// Looks for a ramp onto the streets in either orientation, or else for the best way to go on.
pub struct Takeover {
    hungry_laps: usize,
    beam: Beam,
    /// Whether the beam aims for the orientation that suits the body less.
    is_reversed: bool,
    /// The beams that have run their course.
    finished: usize,
    work: usize,
    /// The best walk of those beams with each [`Ending`].
    walks: [Option<Walk>; Ending::COUNT],
}

impl Takeover {
    /// A round for a snake that has gone `hungry_moves` without food. It turns `map` to suit the body.
    pub fn new(map: &mut Map, position: &Position, hungry_moves: usize) -> Self {
        turn_to_suit(map, position);
        Self {
            hungry_laps: hungry_moves / position.board().area(),
            beam: Beam::new(position, Target::nearest(map, position), PARAMS.rescue.first_width),
            is_reversed: false,
            finished: 0,
            work: 0,
            walks: Default::default(),
        }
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
        let has_finished = |beam: &Beam| beam.is_over() || beam.depth() == RAMP_LAPS * area;
        while !has_finished(&self.beam) && self.work < params.round_work {
            if self.work >= slice_end {
                return None;
            }
            self.work += self.beam.deepen(&trail.map, random);
        }
        self.finished += usize::from(has_finished(&self.beam));
        self.collect_walks();

        let has_arrived = self.walks[Ending::Arrived as usize].is_some();
        let fit = self.beam.fit().filter(|_| !has_arrived && !self.is_patient());
        let is_spent = self.beam.is_exhaustive() || self.work >= params.round_work;
        if !has_arrived && fit.is_none() && !is_spent {
            self.widen(&mut trail.map, position, random);
            return None;
        }
        let walk = route(&trail.map, &self.choose_walk());
        let (lines, loops) = match fit {
            Some((ramp, loops)) => (vec![route(&trail.map, &ramp)], Some(loops)),
            None => (lines_from(trail, position, &walk, random), None),
        };
        Some(Proposal { lines, loops, walk })
    }

    /// Whether the first beam was cut short, and the next round should go on from where it got to.
    /// The usual streets make for a shorter game than fitted ones, so they are worth the wait.
    fn is_patient(&self) -> bool {
        self.finished == 0 && self.hungry_laps < RAMP_LAPS
    }

    fn collect_walks(&mut self) {
        // A walk towards the other orientation would undo the work of the rounds before.
        let counts = |walk: &Walk| !self.is_reversed || matches!(walk.ending, Ending::Arrived);
        for walk in self.beam.walks().filter(counts) {
            let best = &mut self.walks[walk.ending as usize];
            if best.as_ref().is_none_or(|best| walk.cost < best.cost) {
                *best = Some(walk);
            }
        }
    }

    /// Begins the next beam. Every third aims for the other orientation.
    fn widen(&mut self, map: &mut Map, position: &Position, random: &mut Random) {
        turn_to_suit(map, position);
        self.is_reversed = self.finished % 3 == 2;
        if self.is_reversed {
            map.reverse();
        }
        let target = Target { map, spare: random.below(map.diagonal().len()) };
        let width =
            (PARAMS.rescue.first_width << self.finished.min(8)).min(PARAMS.rescue.last_width);
        self.beam = Beam::new(position, target, width);
    }

    fn choose_walk(&mut self) -> Vec<Cell> {
        use Ending::{Arrived, Fed, Hungry, Risky, Trapped};
        let order = if self.hungry_laps >= PARAMS.rescue.desperate_laps {
            [Arrived, Fed, Risky, Hungry, Trapped]
        } else if self.is_patient() {
            [Arrived, Hungry, Fed, Risky, Trapped]
        } else {
            // The food may be what is in the way, and a meal moves it.
            [Arrived, Fed, Hungry, Risky, Trapped]
        };
        let walk = order.iter().find_map(|&ending| self.walks[ending as usize].take());
        walk.map_or(Vec::new(), |walk| walk.cells)
    }
}

fn route(map: &Map, cells: &[Cell]) -> Route {
    cells.iter().map(|&cell| map.index(cell)).collect()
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
