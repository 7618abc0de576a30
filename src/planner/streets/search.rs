//! Simulated annealing over the routes to one food.

use super::{
    cost::Pricer,
    detour,
    features::Gauge,
    map::{Map, PerSpot, Route, Spot},
    plan::Plan,
    signposts::Signposts,
    trail::Trail,
    value::{Weights, rough_log2},
};
use crate::random::{Random, Stream};

/// Routes may leave the streets while the snake is shorter than this many sides of the board,
/// and fills less than [`OPENING_FILL`] of it.
const OPENING_SIDES: f32 = 4.0;
const OPENING_FILL: f32 = 0.35;

/// Even a route with few forks has many rivals, so it is searched as if it had this many more.
const EXTRA_FORKS: usize = 25;

/// The first temperature, in moves. It falls evenly to zero.
const HEAT: f32 = 3.0;

/// The most moves that one try adds to a route.
const MOST_GROWTH: usize = 48;

/// The most steps for the proof that one route off the streets is safe.
const PROOF_STEPS: usize = 4000;

/// The work of one slice, counted in moves tried.
const SLICE_WORK: usize = 8000;

/// Whether the snake of `trail` may leave the streets: in the opening, and for the meal that wins.
pub fn may_roam(trail: &Trail) -> bool {
    let (length, side) = (trail.length(), trail.map.side());
    (length as f32) < side * OPENING_SIDES.min(OPENING_FILL * side) || trail.free_count() == 1
}

/// The tries for each fork of the route, at an effort of 1.
fn tries_per_fork(map: &Map) -> f32 {
    let size = map.side() / 20.0;
    // Small boards have few routes. The ceiling keeps a whole 20×20 game under two seconds in a page.
    let wanted = size.min(0.8);
    // Odd×odd boards have the most moves to save.
    let wanted = if map.has_spare() { 2.0 * wanted } else { wanted };
    // A try costs more on a large board.
    let affordable = 1.0 / (size * size);
    160.0 * wanted.min(affordable)
}

/// Improves a sure plan, a slice of work at a time.
pub struct Search {
    pricer: Pricer,
    signposts: Signposts,
    roam: bool,
    random: Random,
    best: Plan,
    best_cost: f32,
    current: Route,
    current_cost: f32,
    /// The next spot from each: along the current route, and elsewhere by the signposts.
    ways: PerSpot<Spot>,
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

impl Search {
    /// A search on the streets as `trail` has them.
    pub fn new(trail: &Trail, effort: f32) -> Self {
        let (grid, roam) = (trail.map.grid(), may_roam(trail));
        Self {
            pricer: Pricer::new(Gauge::new(&trail.map, roam)),
            signposts: Signposts::new(grid),
            roam,
            random: Random::new(Stream::Planner, 0),
            best: Plan::default(),
            best_cost: 0.0,
            current: Route::new(),
            current_cost: 0.0,
            ways: PerSpot::new(grid, Spot::NOWHERE),
            forks: Vec::new(),
            shared: 0,
            rounds: effort * tries_per_fork(&trail.map),
            rounds_left: 0.0,
            work: 0,
        }
    }

    /// Whether the search was made for the part of the game that `trail` is in.
    pub fn suits(&self, trail: &Trail) -> bool {
        self.roam == may_roam(trail)
    }

    /// Starts on the position in `trail`, from the sure plan or the signposts' route if it is better.
    pub fn begin(&mut self, trail: &mut Trail, ramps: &[Route], weights: &Weights) {
        self.pricer.load(trail, weights, self.roam);
        self.best = Plan::sure(trail, ramps, &mut self.signposts);
        self.best_cost = self.pricer.cost(trail, f32::INFINITY);
        trail.rewind(0);

        let earliest = self.pricer.gauge.wave.moves_to(trail, trail.food());
        self.signposts.survey(trail, trail.now() + earliest, self.roam);
        self.ways.clone_from(self.signposts.ways());
        if detour::follow(trail, &self.ways, self.best.route.len() + MOST_GROWTH, self.roam)
            .is_some()
        {
            self.judge(trail, self.best_cost);
        }
        self.current.clone_from(&self.best.route);
        self.current_cost = self.best_cost;
        self.retrace(trail);
        self.rounds_left = self.rounds;
    }

    /// Does one slice of work, and returns the best plan once the tries are used up.
    pub fn resume(&mut self, trail: &mut Trail) -> Option<Plan> {
        let wave_work = trail.map.grid().area() / 16 + 16;
        self.work = 0;
        while self.rounds_left > 0.0 && !self.forks.is_empty() {
            if self.work > SLICE_WORK {
                return None;
            }
            self.try_detour(trail);
            self.work += trail.moves() + wave_work;
            self.rounds_left -= 1.0 / (self.forks.len() + EXTRA_FORKS) as f32;
        }
        Some(std::mem::take(&mut self.best))
    }

    /// Leaves the current route at a fork, and keeps the result unless it is too much worse.
    fn try_detour(&mut self, trail: &mut Trail) -> Option<()> {
        let fork = self.forks[self.random.below(self.forks.len())];
        trail.rewind(self.shared.min(fork));
        self.current[trail.moves()..fork].iter().for_each(|&spot| trail.advance(spot));
        self.shared = fork;
        detour::branch_off(trail, self.current[fork], self.roam, &mut self.random)?;
        detour::follow(trail, &self.ways, self.current.len() + MOST_GROWTH, self.roam)?;

        let heat = HEAT * self.rounds_left / self.rounds;
        let limit = self.current_cost + heat * exponential(&mut self.random);
        self.current_cost = self.judge(trail, limit)?;
        self.current.iter().for_each(|&spot| self.ways[spot] = self.signposts.ways()[spot]);
        self.current.clear();
        self.current.extend(trail.route());
        self.retrace(trail);
        Some(())
    }

    /// Drives the current route, to note its ways and its forks.
    fn retrace(&mut self, trail: &mut Trail) {
        trail.rewind(0);
        self.forks.clear();
        for (index, &next) in self.current.iter().enumerate() {
            if trail.has_move(self.roam, next) {
                self.forks.push(index);
            }
            self.ways[trail.head()] = next;
            trail.advance(next);
        }
        self.shared = self.current.len();
    }

    /// The cost of the trail's route, if it is under `limit`. A new best route must be proved safe.
    fn judge(&mut self, trail: &mut Trail, limit: f32) -> Option<f32> {
        let cost = self.pricer.cost(trail, limit);
        if cost < self.best_cost {
            let mut steps = PROOF_STEPS;
            let plan = Plan::prove(trail, &mut steps, &mut self.random);
            self.work += PROOF_STEPS - steps;
            let Some(plan) = plan else {
                self.pricer.forbid(trail);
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
