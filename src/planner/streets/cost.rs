//! The cost of a route: its moves, and the moves that the position after it foretells.

use super::{
    contacts,
    features::{FEATURES, Gauge, WAVE_BANDS},
    trail::Trail,
    value::{self, Weights},
    waiting::{self, Waiting},
};

const CACHE_SLOTS: usize = 2048;

/// A route is given up before its wave, which is most of the work, if it could not be accepted even
/// with a wave that costs this share of the best route's.
const HOPEFUL_WAVE: f32 = 0.8;

/// The weights are fitted on even boards. On an odd×odd one, those of the wave, the contacts and
/// the shape are multiplied by these. On the smallest boards the endgame overlaps the opening.
const ODD_MIDGAME_SCALES: [f32; 3] = [1.3, 0.8, 0.9];
const ODD_ENDGAME_SCALES: [f32; 3] = [1.6, 0.8, 0.6];

/// The weight of [`Waiting`]. It is under 1 because the search exploits the estimate's errors.
const WASTE_WEIGHT: f32 = 0.4;

/// Prices the routes to one food.
pub struct Pricer {
    pub gauge: Gauge,
    weights: [f32; FEATURES],
    /// Costs by the hash of their route. A collision can misprice a route, but not make it unsafe.
    cache: Vec<(u32, f32)>,
    waiting: Option<Waiting>,
    lowest_cost: f32,
    wave_of_lowest: f32,
}

impl Pricer {
    pub fn new(gauge: Gauge) -> Self {
        let cache = vec![(0, 0.0); CACHE_SLOTS];
        Self {
            waiting: None,
            gauge,
            weights: [0.0; FEATURES],
            cache,
            lowest_cost: 0.0,
            wave_of_lowest: 0.0,
        }
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail, weights: &Weights, roam: bool) {
        self.gauge.load(trail);
        self.weights = value::blend(weights, &trail.map, trail.length() as usize + 1);
        self.waiting = waiting::matters(trail).then(|| Waiting::new(trail.map.grid()));
        if self.waiting.is_some() {
            self.scale_weights(ODD_ENDGAME_SCALES);
        } else if trail.map.has_spare() && !roam {
            self.scale_weights(ODD_MIDGAME_SCALES);
        }
        self.cache.fill((0, f32::INFINITY));
        self.lowest_cost = f32::INFINITY;
    }

    fn scale_weights(&mut self, scales: [f32; 3]) {
        let (wave, body) = self.weights.split_at_mut(WAVE_BANDS);
        let (contacts, shape) = body.split_at_mut(contacts::MEASURES);
        for (weights, scale) in [wave, contacts, shape].into_iter().zip(scales) {
            weights.iter_mut().for_each(|weight| *weight *= scale);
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
        let body = dot(&self.gauge.measure_body(trail), body_weights);
        let rest = trail.moves() as f32 + body + WASTE_WEIGHT * waste;
        if rest + HOPEFUL_WAVE * self.wave_of_lowest > limit {
            return f32::INFINITY;
        }
        let wave = dot(&self.gauge.measure_wave(trail), wave_weights);
        if rest + wave < self.lowest_cost {
            (self.lowest_cost, self.wave_of_lowest) = (rest + wave, wave);
        }
        rest + wave
    }
}

/// The slot of a route, and its key, which is never that of an empty slot.
fn cache_entry(trail: &Trail) -> (usize, u32) {
    let hash = trail.route().fold(1_u32, |hash, spot| {
        (hash.rotate_left(5) ^ u32::from(spot.number())).wrapping_mul(0x9E37_79B9)
    });
    ((hash >> 16) as usize % CACHE_SLOTS, hash | 1)
}

/// Sums in four lanes, since the compiler may not reorder one chain of float additions into SIMD.
#[inline(always)]
fn dot(features: &[f32], weights: &[f32]) -> f32 {
    let mut lanes = [0.0; 4];
    for (features, weights) in features.chunks(4).zip(weights.chunks(4)) {
        for ((lane, feature), weight) in lanes.iter_mut().zip(features).zip(weights) {
            *lane += feature * weight;
        }
    }
    lanes.iter().sum()
}
