//! The planner that cannot lose. `docs/streets.md` explains why, and how it searches.

mod features;
mod map;
mod ramp;
mod search;
mod signposts;
mod trail;
pub mod training;
mod value;
mod wave;
mod weights;

use self::{
    map::Spot,
    ramp::Route,
    search::{Plan, Search},
    trail::Trail,
    value::Weights,
};
use super::{Planner, tail_chase::TailChase};
use crate::{
    autopilot::STALL_LAPS,
    grid::{Cell, Direction, Grid},
    position::Position,
    random::{Random, Stream},
};

const JOINING_SLICES: usize = 64;
const SURVIVAL_MOVES: usize = 8;

enum Stage {
    /// The position is new to the planner.
    Looking,
    /// No ramp is known, and this many slices are left to find one.
    Joining(usize),
    /// No ramp was found, so another planner makes this many moves.
    Surviving(usize),
    /// The route to the food is being improved.
    Searching,
    /// This many moves of the plan are decided.
    Driving(usize),
}

pub(super) struct Streets {
    effort: f32,
    weights: Box<Weights>,
    stage: Stage,
    trail: Trail,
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
            stage: Stage::Looking,
            trail: Trail::new(grid),
            search: None,
            plan: Plan::default(),
            survivor: TailChase::new(),
            random: Random::new(Stream::Planner, 1),
            hungry_moves: 0,
            assured: false,
        }
    }

    fn look(&mut self, position: &Position) -> Stage {
        self.trail.load(position);
        let food = self.trail.food();
        let ramps = std::mem::take(&mut self.plan).ramps;
        match ramps.iter().find(|ramp| !ramp.contains(&food)) {
            Some(ramp) => self.begin_search(ramp),
            None => Stage::Joining(JOINING_SLICES),
        }
    }

    fn join(&mut self, position: &Position, slices: usize) -> Stage {
        if slices == 0 {
            return Stage::Surviving(SURVIVAL_MOVES);
        }
        if slices.is_multiple_of(4) {
            self.turn_streets(position);
            if slices == JOINING_SLICES {
                let turned = self.trail.moves_to_streets();
                self.turn_streets(position);
                if turned < self.trail.moves_to_streets() {
                    self.turn_streets(position);
                }
            }
        }
        if !ramp::search(&mut self.trail, Spot::NOWHERE, &mut 10_000, &mut self.random) {
            return Stage::Joining(slices - 1);
        }
        let ramp: Route = self.trail.route().collect();
        self.trail.rewind(0);
        self.begin_search(&ramp)
    }

    fn turn_streets(&mut self, position: &Position) {
        self.trail.map.reverse();
        self.trail.load(position);
        self.search = None;
    }

    fn begin_search(&mut self, ramp: &[Spot]) -> Stage {
        let search = self.search.get_or_insert_with(|| Search::new(&self.trail));
        search.begin(&mut self.trail, ramp, &self.weights, self.effort);
        Stage::Searching
    }

    fn decide(&mut self, position: &Position) -> Option<Direction> {
        self.stage = match self.stage {
            Stage::Looking | Stage::Surviving(0) => self.look(position),
            Stage::Joining(slices) => self.join(position, slices),
            Stage::Surviving(moves) => {
                let direction = self.survivor.think(position)?;
                self.stage = Stage::Surviving(moves - 1);
                return Some(direction);
            }
            Stage::Searching => {
                self.plan = self.search.as_mut()?.resume(&mut self.trail)?;
                let patience = STALL_LAPS * position.grid().area();
                self.assured = self.hungry_moves + self.plan.route.len() <= patience;
                Stage::Driving(0)
            }
            Stage::Driving(done) => match self.plan.route.get(done) {
                Some(&next) => {
                    self.stage = Stage::Driving(done + 1);
                    return position.head().direction_to(self.trail.map.cell(next));
                }
                None => self.look(position),
            },
        };
        None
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
            _ => Vec::new(),
        }
    }

    fn is_assured(&self) -> bool {
        self.assured
    }

    fn has_street(&self, cell: Cell, direction: Direction) -> bool {
        self.trail.map.has_street(cell, direction)
    }
}
