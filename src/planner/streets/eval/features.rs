//! Features of the snake at the end of a route, which together foretell the moves still to come.

use super::{
    contacts::{self, Contacts},
    shape::{self, Shape},
    wave::{Band, Leftovers, Wave},
};
use crate::planner::streets::safety::{footprints::Time, map::Map, trail::Trail};

/// The way to the next food is split into bands: the end and the stride of each, in board sides.
const BANDS: [(f32, f32); WAVE_BANDS] =
    [(0.5, 0.0), (1.0, 0.0), (1.5, 0.0), (2.5, 0.0), (5.0, 0.25), (f32::INFINITY, 0.55)];

/// The first this many features add up to the mean number of moves to the next food.
pub const WAVE_BANDS: usize = 6;

/// The number of features.
pub const FEATURES: usize = WAVE_BANDS + contacts::FEATURES + shape::FEATURES;

/// Measures routes that begin in one position.
pub struct Extractor {
    pub wave: Wave,
    bands: [Band; WAVE_BANDS],
    contacts: Contacts,
    shape: Shape,
}

impl Extractor {
    /// An extractor for a snake that keeps to the streets of `map`, unless it may `roam`.
    pub fn new(map: &Map, roam: bool) -> Self {
        let moves = |sides: f32| (sides * map.side()).max(1.0) as Time;
        Self {
            wave: Wave::new(map, roam),
            bands: BANDS.map(|(end, stride)| Band { end: moves(end), stride: moves(stride) }),
            contacts: Contacts::default(),
            shape: Shape::new(map),
        }
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail) {
        self.wave.load(trail);
        self.contacts.load(trail);
        self.shape.load(trail);
    }

    /// The first [`WAVE_BANDS`] features, and the ways to the other foods.
    pub fn measure_wave(&self, trail: &Trail) -> ([f32; WAVE_BANDS], Leftovers) {
        let mut totals = [0; WAVE_BANDS];
        let leftovers = self.wave.spread(trail, None, &self.bands, &mut totals);
        let free = trail.free_count().max(1) as f32;
        (totals.map(|total| total as f32 / free), leftovers)
    }

    /// The other features.
    pub fn measure_body(&mut self, trail: &Trail) -> [f32; FEATURES - WAVE_BANDS] {
        let mut features = [0.0; FEATURES - WAVE_BANDS];
        let (contacts, shape) = features.split_at_mut(contacts::FEATURES);
        self.contacts.measure(trail, contacts);
        self.shape.measure(trail, shape);
        features
    }
}
