//! The cost of a route: its moves, and the moves that the position after it foretells.

use super::{
    contacts,
    features::{Extractor, FEATURES, WAVE_BANDS},
    foods::FoodCosts,
    math::Dot,
    shape,
    waiting::Waiting,
    weights::{self, Weights},
};
use crate::{
    planner::streets::{
        params::{PARAMS, Scales},
        safety::{map::Map, trail::Trail},
    },
    rules::Edges,
};

const CACHE_SLOTS: usize = 2048;

/// Prices the routes to one meal.
pub struct Evaluator {
    pub extractor: Extractor,
    weights: [f32; FEATURES],
    /// Costs by the hash of their route. A collision can misprice a route, but not make it unsafe.
    cache: Vec<(u32, f32)>,
    waiting: Option<Waiting>,
    foods: Option<FoodCosts>,
    lowest_cost: f32,
    wave_of_lowest: f32,
}

impl Evaluator {
    pub fn new(map: &Map, roam: bool) -> Self {
        let cache = vec![(0, 0.0); CACHE_SLOTS];
        Self {
            waiting: None,
            foods: None,
            extractor: Extractor::new(map, roam),
            weights: [0.0; FEATURES],
            cache,
            lowest_cost: 0.0,
            wave_of_lowest: 0.0,
        }
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail, weights: &Weights, roam: bool) {
        self.extractor.load(trail);
        self.weights = weights::blend(weights, &trail.map, trail.length() as usize + 1);
        self.waiting = PARAMS.is_odd_endgame(trail).then(|| Waiting::new(trail.map.grid()));
        if self.waiting.is_some() {
            self.scale_weights(PARAMS.odd_endgame);
        } else if trail.map.has_spare() && !roam {
            self.scale_weights(PARAMS.odd_midgame);
        }
        self.foods = (trail.foods().len() > 1).then(|| FoodCosts::new(trail));
        if let Some(foods) = &self.foods {
            self.scale_weights(foods.scales());
        }
        if trail.map.board().edges() == Edges::Wrap {
            self.scale_weights(PARAMS.wrap);
        }
        self.cache.fill((0, f32::INFINITY));
        self.lowest_cost = f32::INFINITY;
    }

    fn scale_weights(&mut self, scales: Scales) {
        for (number, weight) in self.weights.iter_mut().enumerate() {
            *weight *= match number.checked_sub(WAVE_BANDS + contacts::FEATURES) {
                None if number < WAVE_BANDS / 2 => scales.near_wave,
                None if number < WAVE_BANDS => scales.far_wave,
                None => scales.contacts,
                Some(number) if shape::is_of_room(number) => scales.room,
                Some(_) => scales.outline,
            };
        }
    }

    /// The cost of the route of `trail`, or infinity if it is unlikely to be under `limit`.
    pub fn cost(&mut self, trail: &Trail, limit: f32) -> f32 {
        let (slot, key) = cache_entry(trail);
        if self.cache[slot].0 != key {
            self.cache[slot] = (key, self.work_out(trail, limit));
        }
        self.cache[slot].1
    }

    /// Makes the cost of the route of `trail` infinite.
    pub fn forbid(&mut self, trail: &Trail) {
        let (slot, key) = cache_entry(trail);
        self.cache[slot] = (key, f32::INFINITY);
    }

    fn work_out(&mut self, trail: &Trail, limit: f32) -> f32 {
        let (wave_weights, body_weights) = self.weights.split_at(WAVE_BANDS);
        let waste = self.waiting.as_mut().map_or(0.0, |waiting| waiting.estimate(trail));
        let body = weigh_body(&self.extractor.measure_body(trail), body_weights);
        let (placement, hopeful_wave) = match &self.foods {
            Some(foods) => (foods.of_placement(trail), PARAMS.foods.hopeful_wave),
            None => (0.0, PARAMS.hopeful_wave),
        };
        let rest = trail.moves() as f32 + body + PARAMS.waste_weight * waste + placement;
        if rest + hopeful_wave * self.wave_of_lowest > limit {
            return f32::INFINITY;
        }
        let (bands, leftovers) = self.extractor.measure_wave(trail);
        let ways = self.foods.as_ref().map_or(0.0, |foods| foods.of_ways(trail, &leftovers));
        let wave = Dot::default().plus(&bands, wave_weights).total() + ways;
        if rest + wave < self.lowest_cost {
            (self.lowest_cost, self.wave_of_lowest) = (rest + wave, wave);
        }
        rest + wave
    }
}

/// The slot of a route, and its key, which is never that of an empty slot.
fn cache_entry(trail: &Trail) -> (usize, u32) {
    let hash = trail.route().fold(1_u32, |hash, cell| {
        (hash.rotate_left(5) ^ u32::from(cell.number())).wrapping_mul(0x9E37_79B9)
    });
    ((hash >> 16) as usize % CACHE_SLOTS, hash | 1)
}

/// Sums each gap's contacts, and then the shape. Another order would round, and so play, differently.
#[inline(always)]
fn weigh_body(features: &[f32], weights: &[f32]) -> f32 {
    let (mut dot, mut first) = (Dot::default(), 0);
    for count in contacts::PER_GAP {
        dot = dot.plus(&features[first..first + count], &weights[first..first + count]);
        first += count;
    }
    dot.plus(&features[first..], &weights[first..]).total()
}
