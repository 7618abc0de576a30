//! Arithmetic that gives the same bits on every platform.

/// Roughly `log2`, read from the float's bits since the real one varies by platform.
pub fn rough_log2(number: f32) -> f32 {
    number.to_bits() as f32 / (1 << 23) as f32 - 127.0
}

/// The number that is this `share` of the way `from` one `to` another.
pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A dot product in four lanes, since the compiler may not reorder one chain of additions into SIMD.
#[derive(Default)]
pub struct Dot([f32; 4]);

impl Dot {
    #[inline(always)]
    pub fn plus(mut self, features: &[f32], weights: &[f32]) -> Self {
        let (fours, rest) = features.as_chunks::<4>();
        for (features, weights) in fours.iter().zip(weights.as_chunks::<4>().0) {
            self.add(features, weights);
        }
        self.add(rest, &weights[4 * fours.len()..]);
        self
    }

    #[inline(always)]
    fn add(&mut self, features: &[f32], weights: &[f32]) {
        for ((lane, feature), weight) in self.0.iter_mut().zip(features).zip(weights) {
            *lane += feature * weight;
        }
    }

    pub fn total(self) -> f32 {
        self.0.iter().sum()
    }
}
