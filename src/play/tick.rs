//! What happens in one frame.

use super::{Driver, Play, Status};

/// A person cannot have been watching through a gap this long between frames.
const LOST_SIGHT_MS: f64 = 1000.0;
/// Reading the time costs more than most moves, so only thinking is timed at every slice.
const MOVES_PER_READING: usize = 8;

impl Play {
    /// Makes the moves that are due at `now` (in milliseconds), and lets the planner think ahead,
    /// for as long as `has_time` allows. Returns whether there is more to do on the next frame.
    pub fn tick(&mut self, now: f64, mut has_time: impl FnMut() -> bool) -> bool {
        let elapsed = self.clock.frame(now);
        if elapsed > LOST_SIGHT_MS {
            self.look_away();
        }
        self.clock.run(elapsed, self.rate());
        self.dash.let_pass(elapsed);
        let (mut busy, mut untimed_moves) = (true, 0);
        while busy {
            let moves = self.game.moves().len();
            busy = (self.status() == Status::Playing || self.stepping) && self.work();
            let moved = self.game.moves().len() > moves;
            untimed_moves = if moved { (untimed_moves + 1) % MOVES_PER_READING } else { 0 };
            if busy && untimed_moves == 0 && !has_time() {
                break;
            }
        }
        self.stepping &= busy;
        let more = busy || self.rate() > 0.0;
        if !more {
            self.clock.stop();
        }
        more
    }

    /// Does one slice of work, and says whether this frame has use for another.
    fn work(&mut self) -> bool {
        let due = self.clock.is_due();
        match &mut self.driver {
            _ if self.game.outcome().is_some() => false,
            Driver::Planner(autopilot) if !due => !autopilot.think(self.game.position()),
            _ if !due => false,
            Driver::Planner(autopilot) => {
                if autopilot.drive(&mut self.game).is_some() {
                    self.clock.spend();
                }
                true
            }
            Driver::Replay(_) => {
                self.clock.spend();
                self.seek(self.game.moves().len() + 1);
                true
            }
            Driver::Person(person) => {
                self.clock.spend();
                self.game.step(person.next_move(self.game.position().heading()));
                // A person sees every move before the next one.
                false
            }
        }
    }
}
