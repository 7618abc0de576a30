//! The planner that cannot lose. `docs/streets.md` explains why, and how it searches.
//!
//! Safety rests on `map`, `lanes`, `trail`, `signposts`, `ramp` and `plan`. The other modules only
//! choose among safe plans, so a fault in them costs moves and never the game.

mod bits;
mod contacts;
mod cost;
mod detour;
mod features;
#[cfg(test)]
mod invariant;
mod lanes;
mod map;
mod plan;
mod ramp;
mod search;
mod shape;
mod signposts;
mod takeover;
mod trail;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;
mod value;
mod waiting;
mod wave;
mod weights;

use std::task::Poll;

use self::{
    map::Route, plan::Plan, search::Search, takeover::Takeover, trail::Trail, value::Weights,
};
use super::{Planner, originals::TailChase};
use crate::{
    random::{Random, Stream},
    rules::{Cell, Direction, Grid, Position, STALL_LAPS},
};

/// The moves between one failed search for a way onto the streets and the next.
const SURVIVAL_MOVES: usize = 8;

enum Stage {
    /// No way onto the streets is known, and one is being sought.
    Joining(Takeover),
    /// None was found, so [`TailChase`] makes this many more moves.
    Surviving(usize),
    /// The route to the food is being improved.
    Searching,
    /// This many moves of the plan are decided. After the last, the position is looked at again.
    Driving(usize),
}

pub(super) struct Streets {
    effort: f32,
    weights: Box<Weights>,
    stage: Stage,
    trail: Trail,
    /// Kept from meal to meal, for its tables.
    search: Option<Search>,
    plan: Plan,
    survivor: TailChase,
    random: Random,
    hungry_moves: usize,
    assured: bool,
}

impl Streets {
    pub(super) fn new(grid: Grid, effort: f32) -> Self {
        Self {
            effort,
            weights: Box::new(weights::FITTED),
            stage: Stage::Driving(0),
            trail: Trail::new(grid),
            search: None,
            plan: Plan::default(),
            survivor: TailChase::new(),
            random: Random::new(Stream::Planner, 1),
            hungry_moves: 0,
            assured: false,
        }
    }

    fn decide(&mut self, position: &Position) -> Option<Direction> {
        self.stage = match &mut self.stage {
            Stage::Joining(takeover) => {
                match takeover.resume(&mut self.trail, position, &mut self.random) {
                    Poll::Pending => return None,
                    Poll::Ready(ramps) if ramps.is_empty() => Stage::Surviving(SURVIVAL_MOVES),
                    Poll::Ready(ramps) => self.begin_search(&ramps),
                }
            }
            Stage::Surviving(moves @ 1..) => {
                let direction = self.survivor.think(position)?;
                *moves -= 1;
                return Some(direction);
            }
            Stage::Searching => {
                self.plan = self.search.as_mut()?.resume(&mut self.trail)?;
                // A snake that has survived for long without food may starve even on the way to it.
                let patience = STALL_LAPS * position.grid().area();
                self.assured = self.hungry_moves + self.plan.route.len() <= patience;
                Stage::Driving(0)
            }
            Stage::Driving(done) if *done < self.plan.route.len() => {
                *done += 1;
                return position
                    .head()
                    .direction_to(self.trail.map.cell(self.plan.route[*done - 1]));
            }
            Stage::Driving(_) | Stage::Surviving(_) => {
                self.trail.load(position);
                match &std::mem::take(&mut self.plan).ramps[..] {
                    [] => Stage::Joining(Takeover::new(&mut self.trail, position)),
                    ramps => self.begin_search(ramps),
                }
            }
        };
        None
    }

    fn begin_search(&mut self, ramps: &[Route]) -> Stage {
        self.search.take_if(|search| !search.suits(&self.trail));
        let search = self.search.get_or_insert_with(|| Search::new(&self.trail, self.effort));
        search.begin(&mut self.trail, ramps, &self.weights);
        Stage::Searching
    }
}

impl Planner for Streets {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let direction = self.decide(position)?;
        let eats = position.destination(direction) == position.food();
        self.hungry_moves = if eats { 0 } else { self.hungry_moves + 1 };
        Some(direction)
    }

    fn route(&self) -> Vec<Cell> {
        match self.stage {
            Stage::Driving(done) => {
                let rest = &self.plan.route[done.saturating_sub(1)..];
                rest.iter().map(|&spot| self.trail.map.cell(spot)).collect()
            }
            Stage::Surviving(_) => self.survivor.route(),
            Stage::Joining(_) | Stage::Searching => Vec::new(),
        }
    }

    fn is_assured(&self) -> bool {
        self.assured
    }

    fn has_street(&self, cell: Cell, direction: Direction) -> bool {
        let off_streets = matches!(self.stage, Stage::Joining(_) | Stage::Surviving(_));
        !off_streets && self.trail.map.has_street(cell, direction)
    }
}
