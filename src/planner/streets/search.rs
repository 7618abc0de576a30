//! Simulated annealing over the routes to one food.

use super::{
    features::{FEATURES, Gauge},
    map::{PerSpot, Spot},
    ramp::{self, Route},
    signposts::Signposts,
    trail::{Time, Trail},
    value::{self, Weights},
};
use crate::random::Random;

/// How much later than the earliest arrival each first guess aims to reach the food.
const DELAYS: [Time; 6] = [0, 4, 8, 16, 32, 64];
const CACHE_SLOTS: usize = 2048;
/// Below this fill, routes may leave the streets.
const OPENING_FILL: f32 = 0.2;
/// The tries for one meal, at an effort of 1.
const TRIES: f32 = 2000.0;
/// The first temperature, in moves.
const HEAT: f32 = 3.0;
const DETOUR_SPAN: usize = 4;
const MOST_GROWTH: usize = 24;
const PROOF_STEPS_PER_CELL: usize = 10;

/// A route to the food that keeps the win assured.
#[derive(Default)]
pub struct Plan {
    pub route: Route,
    /// Wherever the next food appears, one of these leads onto the streets and avoids it.
    pub ramps: Vec<Route>,
}

/// Improves a sure route to the food, a slice of work at a time.
pub struct Search {
    gauge: Gauge,
    signposts: Signposts,
    weights: [f32; FEATURES],
    roam: bool,
    random: Random,
    /// The next spot from each: along the current route, and elsewhere by the signposts.
    ways: PerSpot<Spot>,
    current: Route,
    current_cost: f32,
    /// The moves of the current route that could have gone another way.
    forks: Vec<usize>,
    /// The trail's route begins with this many moves of the current one.
    shared: usize,
    best: Plan,
    best_cost: f32,
    costs: Vec<(u32, f32)>,
    tries: usize,
    tries_left: usize,
}

pub fn may_roam(trail: &Trail) -> bool {
    (trail.length() as f32) < OPENING_FILL * trail.map.grid().area() as f32
}

impl Search {
    pub fn new(trail: &Trail) -> Self {
        let grid = trail.map.grid();
        Self {
            gauge: Gauge::new(trail, may_roam(trail)),
            signposts: Signposts::new(grid),
            weights: [0.0; FEATURES],
            roam: may_roam(trail),
            random: Random::new(crate::random::Stream::Planner, 0),
            ways: PerSpot::new(grid, Spot::NOWHERE),
            current: Route::new(),
            current_cost: 0.0,
            forks: Vec::new(),
            shared: 0,
            best: Plan::default(),
            best_cost: 0.0,
            costs: vec![(0, 0.0); CACHE_SLOTS],
            tries: 0,
            tries_left: 0,
        }
    }

    /// Starts from the position in `trail`, which `ramp` leads onto the streets.
    pub fn begin(&mut self, trail: &mut Trail, ramp: &[Spot], weights: &Weights, effort: f32) {
        if self.roam != may_roam(trail) {
            *self = Self::new(trail);
        }
        self.weights = value::blend(weights, trail.map.grid(), trail.length() as usize + 1);
        self.gauge.load(trail);
        self.costs.fill((0, 0.0));
        let earliest = self.gauge.wave.moves_to_food(trail);

        ramp.iter().for_each(|&spot| trail.advance(spot));
        self.signposts.drive_surely(trail);
        self.best_cost = f32::INFINITY;
        self.judge(trail, f32::INFINITY);

        let mut best_guess = 0;
        for roam in [false, true] {
            for delay in DELAYS {
                if roam && !self.roam || (earliest + delay) as usize > self.best.route.len() + 6 {
                    break;
                }
                trail.rewind(0);
                self.signposts.survey(trail, trail.now() + earliest + delay, roam);
                let cost = self.best_cost;
                if follow(trail, &self.signposts.next, self.best.route.len() + 20)
                    && self.judge(trail, cost).is_some()
                {
                    best_guess = delay;
                }
            }
        }
        trail.rewind(0);
        self.signposts.survey(trail, trail.now() + earliest + best_guess, self.roam);
        self.ways.clone_from(&self.signposts.next);
        self.current.clone_from(&self.best.route);
        self.current_cost = self.best_cost;
        self.retrace(trail);
        self.tries = (effort * TRIES) as usize;
        self.tries_left = self.tries;
    }

    /// Does one slice of work, and returns the best plan once the tries are used up.
    pub fn resume(&mut self, trail: &mut Trail) -> Option<Plan> {
        self.gauge.work = 0;
        while self.tries_left > 0 && !self.forks.is_empty() {
            if self.gauge.work > 20_000 {
                return None;
            }
            self.tries_left -= 1;
            self.try_detour(trail);
        }
        Some(std::mem::take(&mut self.best))
    }

    /// Leaves the current route at a fork, makes a few random moves, and follows the ways again.
    fn try_detour(&mut self, trail: &mut Trail) {
        let fork = self.forks[self.random.below(self.forks.len())];
        trail.rewind(self.shared.min(fork));
        self.current[trail.moves()..fork].iter().for_each(|&spot| trail.advance(spot));
        self.shared = fork;
        self.gauge.work += self.current.len() + 10;

        let mut shunned = self.current[fork];
        for _ in 0..=self.random.below(DETOUR_SPAN) * self.random.below(DETOUR_SPAN) {
            let allowed = |spot: &Spot| *spot != shunned && trail.can_enter(*spot);
            let next = if self.roam {
                ramp::pick(trail.map.neighbours(trail.head()), allowed, &mut self.random)
            } else {
                ramp::pick(trail.map.exits(trail.head()), allowed, &mut self.random)
            };
            let Some(next) = next else { return };
            trail.advance(next);
            shunned = Spot::NOWHERE;
            if trail.has_eaten() {
                break;
            }
        }
        if !follow(trail, &self.ways, self.current.len() + MOST_GROWTH) {
            return;
        }
        let heat = HEAT * self.tries_left as f32 / self.tries as f32;
        let limit = self.current_cost + heat * exponential(&mut self.random);
        if let Some(cost) = self.judge(trail, limit) {
            self.current.iter().for_each(|&spot| self.ways[spot] = self.signposts.next[spot]);
            self.current.clear();
            self.current.extend(trail.route());
            self.current_cost = cost;
            self.retrace(trail);
        }
    }

    /// Drives the current route, to note its ways and its forks.
    fn retrace(&mut self, trail: &mut Trail) {
        trail.rewind(0);
        self.forks.clear();
        for (index, &next) in self.current.iter().enumerate() {
            let head = trail.head();
            let is_other = |&spot: &Spot| spot != next && trail.can_enter(spot);
            let forks = if self.roam {
                trail.map.neighbours(head).iter().any(is_other)
            } else {
                trail.map.exits(head).iter().any(is_other)
            };
            if forks {
                self.forks.push(index);
            }
            self.ways[head] = next;
            trail.advance(next);
        }
        self.shared = self.current.len();
    }

    /// The cost of the trail's route, if it is under `limit`. Keeps the best route that is safe.
    fn judge(&mut self, trail: &mut Trail, limit: f32) -> Option<f32> {
        let key = trail.route().fold(1_u32, |key, spot| {
            (key.rotate_left(5) ^ u32::from(spot.number())).wrapping_mul(0x9E37_79B9)
        });
        let slot = &mut self.costs[(key >> 16) as usize % CACHE_SLOTS];
        if slot.0 != key || self.best_cost == f32::INFINITY {
            let features = self.gauge.measure(trail);
            let later: f32 = features.iter().zip(self.weights).map(|(f, w)| f * w).sum();
            *slot = (key, trail.moves() as f32 + later);
        }
        let cost = &mut slot.1;
        if *cost < self.best_cost {
            let allowance = (PROOF_STEPS_PER_CELL * trail.length() as usize + 100).min(20_000);
            let mut steps = allowance;
            match ramp::cover(trail, &mut steps, &mut self.random) {
                Some(ramps) => {
                    self.best = Plan { route: trail.route().collect(), ramps };
                    self.best_cost = *cost;
                }
                None => *cost = f32::INFINITY,
            }
            self.gauge.work += 2 * (allowance - steps);
        }
        (*cost < limit).then_some(*cost)
    }
}

/// Follows `ways`, or the oldest exit where they are blocked. Says whether that reached the food
/// with a route of at most `longest` moves.
fn follow(trail: &mut Trail, ways: &PerSpot<Spot>, longest: usize) -> bool {
    while !trail.has_eaten() {
        let way = ways[trail.head()];
        match if trail.can_enter(way) { Some(way) } else { trail.oldest_exit() } {
            Some(next) if trail.moves() < longest => trail.advance(next),
            _ => return false,
        }
    }
    true
}

/// Roughly `-log2` of a uniform number, read from a float's bits since `ln` varies by platform.
fn exponential(random: &mut Random) -> f32 {
    let bits = (random.bits() as f32 + 1.0).to_bits();
    (127 + 32) as f32 - bits as f32 / (1 << 23) as f32
}
