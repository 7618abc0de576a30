//! What the player's controls do to the game on show.

use super::Session;
use crate::{
    rules::Direction,
    session::{
        dash::Dash,
        event::Event,
        play::Status,
        speed::{self, Speed},
    },
};

/// The time for a thumb to get from a button back to the pad, or to tap the button again.
const GRACE_MS: f64 = 600.0;

impl Session {
    /// Queues a person's turn. A waiting or paused snake sets off at once, unless it would crash
    /// while another move would not.
    pub fn steer(&mut self, direction: Direction) {
        self.shown_mut().steer(direction);
    }

    /// Presses or releases the dash. It can be held through a pause, a replay or a restart.
    pub fn hold_dash(&mut self, held: bool) {
        let was_dashing = self.is_dashing();
        self.dash.hold(held);
        if !self.shown().is_person_moving() {
            self.dash.drop_tap();
        }
        if self.is_dashing() && !was_dashing {
            self.events.push(Event::Dashed);
        }
    }

    /// Whether a person's snake is dashing.
    pub fn is_dashing(&self) -> bool {
        self.dash.is_on() && self.shown().is_person_moving()
    }

    /// Says whether a person steers by touch, for which Pixel has a lower top speed.
    pub fn set_touch(&mut self, touch: bool) {
        self.touch = touch;
    }

    /// Hands the snake to the planner, or takes it back and holds it until a direction.
    pub fn set_autoplay(&mut self, on: bool) {
        if self.watched.is_some() || on == self.live.planner().is_some() {
            return;
        }
        if on {
            self.keep_original_for_undo();
            self.engage_planner();
        } else {
            self.undo_idle_handover();
            self.live.hand_to(None);
        }
        self.live.resume();
    }

    /// What the autoplay button does. After the end it starts a new game. A person's game goes
    /// over after a moment, and no faster than the original, so that they can take it back.
    pub fn toggle_autoplay(&mut self) {
        if self.watched.is_some() {
            return;
        }
        let is_over = self.live.game().outcome().is_some();
        let (on, is_own) = (self.live.planner().is_none() || is_over, self.is_own_game_at_stake());
        if is_over {
            self.restart();
        }
        self.set_autoplay(on);
        if on && is_own {
            if self.rate() > speed::autoplay_rate(self.live.game().mode()) {
                self.settings.speed = Speed::Original;
            }
            let rate = self.rate();
            self.live.clock.put_off(GRACE_MS, rate);
        }
    }

    /// Stops the clock, and drops the turns that were waiting.
    pub fn pause(&mut self) {
        self.shown_mut().pause();
        self.dash.drop_tap();
    }

    /// Goes on after a pause, giving a person time to steer. A replay at its end starts over.
    pub fn resume(&mut self) {
        if self.shown_mut().resume() && self.shown().is_person_moving() {
            let rate = self.rate();
            self.live.clock.put_off(GRACE_MS, rate);
        }
        if self.is_replay_at_end() {
            self.seek(0);
        }
    }

    /// Whether [`Self::toggle_pause`] would resume.
    pub fn is_stopped(&self) -> bool {
        self.shown().status() == Status::Paused || self.is_replay_at_end()
    }

    fn is_replay_at_end(&self) -> bool {
        let shown = self.shown();
        shown.watched().is_some_and(|replay| replay.moves().len() == shown.game().moves().len())
    }

    /// What the pause button does.
    pub fn toggle_pause(&mut self) {
        if self.is_stopped() { self.resume() } else { self.pause() }
    }

    /// Notes that nobody is looking. The dash is released and a person's moving snake pauses;
    /// autoplay and replays go on.
    pub fn look_away(&mut self) {
        self.dash = Dash::default();
        if self.shown().is_person_moving() {
            self.pause();
        }
    }

    /// Pauses autoplay or a replay, and has the coming frames make one more move.
    pub fn step(&mut self) {
        self.shown_mut().step();
    }

    /// Shows the replay after this many moves, or at its end if it has fewer.
    pub fn seek(&mut self, moves: usize) {
        self.shown_mut().seek(moves);
    }
}
