//! What happens in one frame, and how fast the snake moves.

use super::Session;
use crate::{
    draw::Frame,
    replay::Player,
    session::{
        event::Event,
        ghost::Race,
        play::Status,
        speed::{self, Speed},
    },
};

/// A person cannot have been watching through a gap this long between frames.
const LOST_SIGHT_MS: f64 = 1000.0;
/// Reading the time costs more than most moves, so only thinking is timed at every slice.
const MOVES_PER_READING: usize = 8;

/// What a frame can change, besides the board.
type Condition = (Status, Player, bool, Option<Race>);

impl Session {
    /// Makes the moves that are due at `now` (in milliseconds), and lets the planner think ahead,
    /// for as long as `has_time` allows. Returns whether there is more to do on the next frame.
    pub fn tick(&mut self, now: f64, has_time: impl FnMut() -> bool) -> bool {
        let before = self.condition();
        let elapsed = self.shown_mut().clock.frame(now);
        if elapsed > LOST_SIGHT_MS {
            self.look_away();
        }
        let rate = self.rate();
        self.shown_mut().clock.run(elapsed, rate);
        self.shown_mut().running_ms += if rate > 0.0 { elapsed } else { 0.0 };
        self.dash.let_pass(elapsed);
        let more = self.work(has_time) || self.rate() > 0.0;
        if !more {
            self.shown_mut().clock.stop();
        }
        self.settle(before);
        more
    }

    /// Makes up to `moves` moves with no clock, and returns how many it made. Autoplay and replays
    /// move even while paused. A person's snake must be moving, and makes one at most.
    pub fn advance(&mut self, moves: usize) -> usize {
        let before = self.condition();
        let play = self.watched.as_mut().map_or(&mut self.live, |(play, _)| play);
        let most = if play.has_person() { moves.min(1) } else { moves };
        let made = (0..most).take_while(|_| play.advance(&mut self.events)).count();
        while play.work_on_ghost() {}
        self.settle(before);
        made
    }

    /// Follows up the moves that were made since the condition was `before`.
    fn settle(&mut self, before: Condition) {
        self.stop_failed_bot();
        let undo_expired = self.expire_undo();
        if undo_expired || self.condition() != before {
            self.events.push(Event::Changed);
        }
    }

    fn condition(&self) -> Condition {
        let shown = self.shown();
        (shown.status(), shown.player(), shown.is_assured(), shown.race())
    }

    /// Returns whether there is work left.
    fn work(&mut self, mut has_time: impl FnMut() -> bool) -> bool {
        let play = self.watched.as_mut().map_or(&mut self.live, |(play, _)| play);
        let mut untimed_moves = 0;
        loop {
            let made = play.game().moves().len();
            if !play.work(&mut self.events) {
                break;
            }
            let moved = play.game().moves().len() > made;
            untimed_moves = if moved { (untimed_moves + 1) % MOVES_PER_READING } else { 0 };
            if untimed_moves == 0 && !has_time() {
                return true;
            }
        }
        // The ghost comes second, so that its thinking never delays the player's move.
        while play.ghost().is_some() {
            if !has_time() {
                return true;
            }
            if !play.work_on_ghost() {
                break;
            }
        }
        false
    }

    /// Moves a second, now.
    pub fn rate(&self) -> f64 {
        let shown = self.shown();
        let person = speed::person_rate(shown.game(), shown.pace(), self.touch, self.is_dashing());
        match shown.status() {
            Status::Playing if shown.has_person() => person,
            Status::Playing if self.is_replay_of_person() => self.settings().speed.rate(person),
            Status::Playing => {
                self.settings().speed.rate(speed::autoplay_rate(shown.game().mode()))
            }
            _ => 0.0,
        }
    }

    fn is_replay_of_person(&self) -> bool {
        self.watched.is_some() && self.shown().player() != Player::Autoplay
    }

    /// The speeds to offer for what is shown, slowest first.
    pub fn speeds(&self) -> Vec<Speed> {
        let (mode, pace) = (self.shown().game().mode(), self.shown().pace());
        Speed::around(if self.is_replay_of_person() {
            speed::person_rates(mode, pace, self.touch)
        } else {
            speed::autoplay_rate(mode)..=speed::autoplay_rate(mode)
        })
    }

    /// What there is to paint.
    pub fn frame(&self) -> Frame<'_> {
        let shown = self.shown();
        Frame {
            game: shown.game(),
            ghost: shown.ghost(),
            planner: shown.planner(),
            rate: self.rate(),
            progress: shown.clock.progress(),
        }
    }
}
