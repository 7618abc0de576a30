//! The dash: it lasts while it is held, and a tap is worth a moment of it.

const SHORTEST_MS: f64 = 300.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dash {
    held: bool,
    left_ms: f64,
}

impl Dash {
    pub fn hold(&mut self, held: bool) {
        if held && !self.held {
            self.left_ms = SHORTEST_MS;
        }
        self.held = held;
    }

    pub fn is_on(self) -> bool {
        self.held || self.left_ms > 0.0
    }

    pub fn let_pass(&mut self, elapsed_ms: f64) {
        self.left_ms -= elapsed_ms;
    }

    /// Drops what is left of a tap, which is not saved up for later.
    pub fn drop_tap(&mut self) {
        self.left_ms = 0.0;
    }
}
