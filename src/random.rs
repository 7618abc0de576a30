//! Seeded numbers that are the same on every platform.

use rand_core::Rng;
use rand_pcg::Pcg32;

/// What a generator is for. One seed gives unrelated numbers in each stream.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Places the food. Replays depend on these numbers, so they must never change.
    Food = 1,
    /// Guides a planner's search.
    Planner = 2,
    /// Picks trees and fruit.
    Scenery = 3,
    /// Lays the obstacles out.
    Obstacles = 4,
    /// Gives each of a session's games its seed.
    Seeds = 5,
}

/// A PCG32 generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The generator of `stream` for `seed`.
    pub fn new(stream: Stream, seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), stream as u64))
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`. For a bound of a board's size, the bias is under one in a million.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.bits()) * bound as u64) >> 32) as usize
    }
}
