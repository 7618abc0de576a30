//! Simulated annealing over the routes to the next meal.

use super::{detour, interface::Search, ramp};
use crate::{
    planner::streets::{
        eval::{evaluator::Evaluator, math::rough_log2, weights::Weights},
        params::PARAMS,
        safety::{
            distance_field::DistanceField,
            map::{CellIndex, Map, PerCell, Route},
            plan::Plan,
            trail::{Avoid, Trail},
        },
    },
    random::{Random, Stream},
    rules::Position,
};

/// Improves a sure plan, a slice of work at a time.
pub struct Annealer {
    effort: f32,
    weights: Box<Weights>,
    /// Kept from meal to meal for their tables, while the streets and the part of the game last.
    state: Option<(Trail, Chain)>,
}

impl Annealer {
    pub fn new(effort: f32, weights: &Weights) -> Self {
        Self { effort, weights: Box::new(*weights), state: None }
    }
}

impl Search for Annealer {
    fn begin(&mut self, map: &Map, position: &Position, sure: &Plan) {
        let roam = PARAMS.may_roam(map, position);
        self.state.take_if(|(trail, chain)| chain.roam != roam || !trail.map.has_streets_of(map));
        let (trail, chain) = self
            .state
            .get_or_insert_with(|| (Trail::new(map.clone()), Chain::new(map, roam, self.effort)));
        trail.load(position);
        chain.begin(trail, sure, &self.weights);
    }

    fn resume(&mut self) -> Option<Plan> {
        let (trail, chain) = self.state.as_mut()?;
        chain.resume(trail)
    }
}

/// A chain of routes, each a detour from the one before.
struct Chain {
    evaluator: Evaluator,
    /// One for each food.
    fields: Vec<DistanceField>,
    /// The number of the food that the current route ends on.
    target: usize,
    roam: bool,
    random: Random,
    best: Plan,
    best_cost: f32,
    current: Route,
    current_cost: f32,
    /// The next cell from each: along the current route, and elsewhere by its food's distance field.
    ways: PerCell<CellIndex>,
    /// The moves of the current route that could have gone another way.
    forks: Vec<usize>,
    /// The trail's route begins with this many moves of the current one.
    shared: usize,
    /// The tries for each fork, in all and still to come.
    rounds: f32,
    rounds_left: f32,
    /// The work done in this slice.
    work: usize,
}

impl Chain {
    fn new(map: &Map, roam: bool, effort: f32) -> Self {
        let grid = map.grid();
        Self {
            evaluator: Evaluator::new(map, roam),
            fields: Vec::new(),
            target: 0,
            roam,
            random: Random::new(Stream::Planner, 0),
            best: Plan::default(),
            best_cost: 0.0,
            current: Route::new(),
            current_cost: 0.0,
            ways: PerCell::new(grid, CellIndex::NOWHERE),
            forks: Vec::new(),
            shared: 0,
            rounds: effort * PARAMS.tries_per_fork(map),
            rounds_left: 0.0,
            work: 0,
        }
    }

    /// Starts on the position in `trail`, from the `sure` plan or a distance field's route.
    fn begin(&mut self, trail: &mut Trail, sure: &Plan, weights: &Weights) {
        self.evaluator.load(trail, weights, self.roam);
        self.best.clone_from(sure);
        trail.follow(&sure.route);
        self.best_cost = self.evaluator.cost(trail, f32::INFINITY);

        self.fields.resize_with(trail.foods().len(), || DistanceField::new(trail.map.grid()));
        for number in 0..self.fields.len() {
            trail.rewind(0);
            let (food, field) = (trail.foods()[number], &mut self.fields[number]);
            let earliest = self.evaluator.extractor.wave.moves_to(trail, food);
            field.compute(trail, &[food], trail.now() + earliest, self.roam);
            let longest = sure.route.len() + PARAMS.most_growth;
            if detour::follow(trail, field.ways(), longest, self.roam).is_some() {
                self.judge(trail, self.best_cost);
            }
        }
        self.current.clone_from(&self.best.route);
        self.current_cost = self.best_cost;
        self.aim(trail);
        self.retrace(trail);
        self.rounds_left = self.rounds;
    }

    /// Does one slice of work, and returns the best plan once the tries are used up.
    fn resume(&mut self, trail: &mut Trail) -> Option<Plan> {
        let wave_work = trail.map.area() / 16 + 16;
        self.work = 0;
        while self.rounds_left > 0.0 && !self.forks.is_empty() {
            if self.work > PARAMS.slice_work {
                return None;
            }
            self.try_detour(trail);
            self.work += trail.moves() + wave_work;
            self.rounds_left -= 1.0 / (self.forks.len() + PARAMS.extra_forks) as f32;
        }
        Some(std::mem::take(&mut self.best))
    }

    /// Leaves the current route at a fork, and keeps the result unless it is too much worse.
    fn try_detour(&mut self, trail: &mut Trail) -> Option<()> {
        let fork = self.forks[self.random.below(self.forks.len())];
        trail.rewind(self.shared.min(fork));
        trail.follow(&self.current[trail.moves()..fork]);
        self.shared = fork;
        let (foods, longest) = (self.fields.len(), self.current.len() + PARAMS.most_growth);
        if foods > 1 && self.random.below(PARAMS.foods.tries_per_switch) == 0 {
            let other = (self.target + 1 + self.random.below(foods - 1)) % foods;
            if self.random.below(2) == 0 {
                detour::branch_off(trail, self.current[fork], self.roam, &mut self.random)?;
            }
            detour::follow(trail, self.fields[other].ways(), longest, self.roam)?;
        } else {
            detour::branch_off(trail, self.current[fork], self.roam, &mut self.random)?;
            detour::follow(trail, &self.ways, longest, self.roam)?;
        }

        let temperature = PARAMS.temperature * self.rounds_left / self.rounds;
        let limit = self.current_cost + temperature * exponential(&mut self.random);
        self.current_cost = self.judge(trail, limit)?;
        let field = self.fields[self.target].ways();
        self.current.iter().for_each(|&cell| self.ways[cell] = field[cell]);
        self.current.clear();
        self.current.extend(trail.route());
        if trail.head() != trail.foods()[self.target] {
            self.aim(trail);
        }
        self.retrace(trail);
        Some(())
    }

    /// Points the ways at the food that the current route ends on.
    fn aim(&mut self, trail: &Trail) {
        self.target =
            trail.foods().iter().position(|food| self.current.last() == Some(food)).unwrap_or(0);
        self.ways.copy_from(self.fields[self.target].ways());
    }

    /// Drives the current route, to note its ways and its forks.
    fn retrace(&mut self, trail: &mut Trail) {
        trail.rewind(0);
        self.forks.clear();
        for (index, &next) in self.current.iter().enumerate() {
            if trail.has_move(self.roam, Avoid::cell(next)) {
                self.forks.push(index);
            }
            self.ways[trail.head()] = next;
            trail.advance(next);
        }
        self.shared = self.current.len();
    }

    /// The cost of the trail's route, if it is under `limit`. A new best route must have ramps.
    fn judge(&mut self, trail: &mut Trail, limit: f32) -> Option<f32> {
        let cost = self.evaluator.cost(trail, limit);
        if cost < self.best_cost {
            let mut steps = PARAMS.proof_steps;
            let plan = ramp::complete(trail, &mut steps, &mut self.random);
            self.work += PARAMS.proof_steps - steps;
            let Some(plan) = plan else {
                self.evaluator.forbid(trail);
                return None;
            };
            (self.best, self.best_cost) = (plan, cost);
        }
        (cost < limit).then_some(cost)
    }
}

/// Roughly `-log2` of a uniform number.
fn exponential(random: &mut Random) -> f32 {
    32.0 - rough_log2(random.bits() as f32 + 1.0)
}
