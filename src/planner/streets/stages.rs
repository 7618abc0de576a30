//! The planner's stages: it joins the streets, and then searches and drives one plan for each meal.

use std::task::Poll;

use super::{
    eval::fitted::FITTED,
    explain,
    safety::{
        distance_field::DistanceField,
        map::{Map, Route},
        plan::Plan,
        proof,
        trail::Trail,
    },
    search::{annealer::Annealer, interface::Search},
    takeover::Takeover,
};
use crate::{
    planner::{Explanation, Mark, Planner, originals::TailChase},
    random::{Random, Stream},
    rules::{Board, Direction, Moves, Position, STALL_LAPS},
};

/// The moves between one failed search for a way onto the streets and the next.
const SURVIVAL_MOVES: usize = 8;

enum Stage {
    /// No way onto the streets is known, and one is being sought.
    Joining(Takeover),
    /// None was found, so [`TailChase`] makes this many more moves.
    Surviving(usize),
    /// The plan is the sure one, and a better one is being sought.
    Searching,
    /// This many moves of the plan are decided. After the last, the position is looked at again.
    Driving(usize),
}

pub struct Streets {
    stage: Stage,
    trail: Trail,
    field: DistanceField,
    search: Box<dyn Search>,
    /// It is empty, or else known to be sound.
    plan: Plan,
    survivor: TailChase,
    random: Random,
    hungry_moves: usize,
    assured: bool,
}

impl Streets {
    pub fn new(board: &Board, effort: f32) -> Self {
        Self::with_search(board, Box::new(Annealer::new(effort, &FITTED)))
    }

    pub(super) fn with_search(board: &Board, search: Box<dyn Search>) -> Self {
        Self {
            stage: Stage::Driving(0),
            trail: Trail::new(Map::new(board)),
            field: DistanceField::new(board.grid()),
            search,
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
                    Poll::Ready(lines) if proof::holds(&mut self.trail, position, &lines) => {
                        self.begin_search(position, &lines)
                    }
                    Poll::Ready(_) => Stage::Surviving(SURVIVAL_MOVES),
                }
            }
            Stage::Surviving(moves @ 1..) => {
                let direction = self.survivor.think(position)?;
                *moves -= 1;
                return Some(direction);
            }
            Stage::Searching => {
                let proposal = self.search.resume()?;
                if proof::is_sound(&mut self.trail, position, &proposal) {
                    self.plan = proposal;
                }
                self.begin_driving(position)
            }
            Stage::Driving(done) if *done < self.plan.route.len() => {
                let map = &self.trail.map;
                *done += 1;
                return map.direction(map.index(position.head()), self.plan.route[*done - 1]);
            }
            Stage::Driving(_) | Stage::Surviving(_) => {
                match &std::mem::take(&mut self.plan).ramps[..] {
                    [] => Stage::Joining(Takeover::new(&mut self.trail, position)),
                    ramps => self.begin_search(position, ramps),
                }
            }
        };
        None
    }

    fn plan_surely(&mut self, position: &Position, lines: &[Route]) {
        self.trail.load(position);
        self.plan = Plan::sure(&mut self.trail, lines, &mut self.field);
    }

    fn begin_search(&mut self, position: &Position, lines: &[Route]) -> Stage {
        self.plan_surely(position, lines);
        self.search.begin(&self.trail.map, position, &self.plan);
        Stage::Searching
    }

    fn begin_driving(&mut self, position: &Position) -> Stage {
        // A snake that has survived for long without food may starve even on the way to it.
        let patience = STALL_LAPS * position.board().area();
        self.assured = self.hungry_moves + self.plan.route.len() <= patience;
        Stage::Driving(0)
    }
}

impl Planner for Streets {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let direction = self.decide(position)?;
        let eats = position.destination(direction).is_some_and(|it| position.foods().contains(&it));
        self.hungry_moves = if eats { 0 } else { self.hungry_moves + 1 };
        Some(direction)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let route = match self.stage {
            Stage::Driving(done) => {
                let rest = &self.plan.route[done.saturating_sub(1)..];
                rest.iter().map(|&cell| self.trail.map.cell(cell)).collect()
            }
            Stage::Surviving(_) => self.survivor.explain(position).cells(Mark::Route),
            Stage::Joining(_) | Stage::Searching => Vec::new(),
        };
        let has_joined = !matches!(self.stage, Stage::Joining(_) | Stage::Surviving(_));
        explain::explain(&self.trail.map, position, &route, has_joined)
    }

    fn is_assured(&self) -> bool {
        self.assured
    }

    fn proof(&self, position: &Position) -> Vec<Moves> {
        let map = &self.trail.map;
        let made = match self.stage {
            Stage::Driving(done @ 1..) => {
                done - usize::from(map.cell(self.plan.route[done - 1]) != position.head())
            }
            _ => 0,
        };
        proof::write(map, position, &self.plan.lines(made))
    }

    fn adopt(&mut self, position: &Position, lines: &[Moves]) {
        let Some(lines) = proof::read(&self.trail.map, position, lines) else { return };
        for _orientation in 0..2 {
            if proof::holds(&mut self.trail, position, &lines) {
                self.plan_surely(position, &lines);
                self.stage = self.begin_driving(position);
                return;
            }
            self.trail.map.reverse();
        }
    }
}
