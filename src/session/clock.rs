//! Turns frames into moves, at the same rate on any screen.

/// Time beyond this in one frame is dropped, so that a slow frame never makes the snake jump.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Counts the moves that are owed.
#[derive(Debug, Default)]
pub(super) struct Clock {
    last_frame: Option<f64>,
    /// In moves rather than milliseconds, so that a change of rate applies at once.
    owed: f64,
}

impl Clock {
    /// Notes a frame at `now`, and returns the milliseconds since the last one.
    pub fn frame(&mut self, now: f64) -> f64 {
        self.last_frame.replace(now).map_or(0.0, |last| (now - last).max(0.0))
    }

    /// Makes the time until the next frame count for nothing.
    pub fn stop(&mut self) {
        self.last_frame = None;
    }

    /// Lets `elapsed_ms` pass at `rate` moves a second.
    pub fn run(&mut self, elapsed_ms: f64, rate: f64) {
        // Moves that the last frame had no time for are forgiven, not rushed.
        self.owed = self.owed.min(1.0) + elapsed_ms.min(LONGEST_FRAME_MS) * rate / 1000.0;
    }

    /// Makes the next move due now.
    pub fn skip_wait(&mut self) {
        self.owed = 1.0;
    }

    /// Puts the next move a whole wait away at `rate`, and at least `least_ms`.
    pub fn put_off(&mut self, least_ms: f64, rate: f64) {
        self.owed = (1.0 - least_ms * rate / 1000.0).min(0.0);
    }

    pub fn is_due(&self) -> bool {
        self.owed >= 1.0
    }

    /// Notes that a due move was made.
    pub fn spend(&mut self) {
        self.owed -= 1.0;
    }

    /// How much of the wait for the next move has passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.owed.clamp(0.0, 1.0)
    }
}
