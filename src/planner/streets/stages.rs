//! The planner's stages: it joins the streets, and then searches and drives one plan for each meal.

use super::{
    eval::{fitted::FITTED, weights::from_hundredths},
    explain,
    rescue::takeover::{Proposal, Takeover},
    safety::{
        distance_field::DistanceField,
        loops,
        map::{Map, Route},
        plan::Plan,
        proof,
        trail::Trail,
    },
    search::{annealer::Annealer, interface::Search},
};
use crate::{
    planner::{Explanation, Planner},
    random::{Random, Stream},
    rules::{Board, Direction, Moves, Position, STALL_LAPS},
};

enum Stage {
    /// No way onto the streets is known, and one is being sought.
    Joining(Box<Takeover>),
    /// None was found, so the snake takes a walk that may bring one nearer, of which this many moves
    /// are decided.
    Walking(Route, usize),
    /// The plan is the sure one, and a better one is being sought.
    Searching,
    /// This many moves of the plan are decided. After the last, the position is looked at again.
    Driving(usize),
}

pub struct Streets {
    stage: Stage,
    trail: Trail,
    /// What the streets of the trail are made of, unless they are the usual ones.
    loops: Option<Moves>,
    field: DistanceField,
    search: Box<dyn Search>,
    /// It is empty, or else known to be sound.
    plan: Plan,
    random: Random,
    hungry_moves: usize,
    assured: bool,
}

impl Streets {
    pub fn new(board: &Board, effort: f32) -> Self {
        Self::with_search(board, Box::new(Annealer::new(effort, &from_hundredths(&FITTED))))
    }

    pub(super) fn with_search(board: &Board, search: Box<dyn Search>) -> Self {
        Self {
            stage: Stage::Driving(0),
            trail: Trail::new(Map::new(board)),
            loops: None,
            field: DistanceField::new(board.grid()),
            search,
            plan: Plan::default(),
            random: Random::new(Stream::Planner, 1),
            hungry_moves: 0,
            assured: false,
        }
    }

    fn decide(&mut self, position: &Position) -> Option<Direction> {
        self.stage = match &mut self.stage {
            Stage::Joining(takeover) => {
                let Proposal { lines, loops, walk } =
                    takeover.resume(&mut self.trail, position, &mut self.random)?;
                if self.join(position, &lines, loops) {
                    self.begin_search(position, &lines)
                } else if walk.is_empty() {
                    // Every move crashes.
                    return Some(position.heading());
                } else {
                    Stage::Walking(walk, 0)
                }
            }
            Stage::Walking(walk, done) if *done < walk.len() => {
                return next_move(&self.trail.map, position, walk, done);
            }
            Stage::Searching => {
                let proposal = self.search.resume()?;
                if proof::is_sound(&mut self.trail, position, &proposal) {
                    self.plan = proposal;
                }
                self.begin_driving(position)
            }
            Stage::Driving(done) if *done < self.plan.route.len() => {
                return next_move(&self.trail.map, position, &self.plan.route, done);
            }
            Stage::Driving(_) | Stage::Walking(..) => {
                match &std::mem::take(&mut self.plan).ramps[..] {
                    [] => self.begin_joining(position),
                    ramps => self.begin_search(position, ramps),
                }
            }
        };
        None
    }

    /// Takes to the streets on which `lines` prove the win, and says whether there are any: those
    /// of `loops`, or else the usual ones in either orientation.
    fn join(&mut self, position: &Position, lines: &[Route], loops: Option<Moves>) -> bool {
        if let Some(map) = loops.as_ref().and_then(|loops| loops::streets(position, loops)) {
            let mut trail = Trail::new(map);
            if proof::holds(&mut trail, position, lines) {
                (self.trail, self.loops) = (trail, loops);
                return true;
            }
        }
        for _orientation in 0..2 {
            if proof::holds(&mut self.trail, position, lines) {
                return true;
            }
            self.trail.map.reverse();
        }
        false
    }

    fn begin_joining(&mut self, position: &Position) -> Stage {
        let no_ramp = [Route::new()];
        if self.join(position, &no_ramp, None) {
            return self.begin_search(position, &no_ramp);
        }
        Stage::Joining(Box::new(Takeover::new(&mut self.trail.map, position, self.hungry_moves)))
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

/// The move of `route` after the `done` ones, which it counts as done too.
fn next_move(map: &Map, position: &Position, route: &Route, done: &mut usize) -> Option<Direction> {
    *done += 1;
    map.direction(map.index(position.head()), route[*done - 1])
}

impl Planner for Streets {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let direction = self.decide(position)?;
        let eats = position.destination(direction).is_some_and(|it| position.foods().contains(&it));
        self.hungry_moves = if eats { 0 } else { self.hungry_moves + 1 };
        Some(direction)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let (route, done) = match &self.stage {
            Stage::Driving(done) => (&self.plan.route[..], *done),
            Stage::Walking(walk, done) => (&walk[..], *done),
            Stage::Joining(_) | Stage::Searching => (&[][..], 0),
        };
        let map = &self.trail.map;
        let route: Vec<_> =
            route[done.saturating_sub(1)..].iter().map(|&it| map.cell(it)).collect();
        let has_joined = !matches!(self.stage, Stage::Joining(_) | Stage::Walking(..));
        explain::explain(map, position, &route, has_joined)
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
        let mut lines = proof::write(map, position, &self.plan.lines(made));
        lines.extend(self.loops.clone());
        lines
    }

    fn adopt(&mut self, position: &Position, lines: &[Moves]) {
        let Some((last, others)) = lines.split_last() else { return };
        for (lines, loops) in [(lines, None), (others, Some(last.clone()))] {
            if let Some(lines) = proof::read(&self.trail.map, position, lines)
                && self.join(position, &lines, loops)
            {
                self.plan_surely(position, &lines);
                self.stage = self.begin_driving(position);
                return;
            }
        }
    }
}
