//! A game in time: the clock, pausing, and who is steering.

mod clock;
mod dash;
mod person;
mod settings;
mod setup;
mod speed;
mod tick;

use self::{clock::Clock, dash::Dash, person::Person};
pub use self::{settings::Settings, speed::Speed};
use crate::{
    draw::Frame,
    planner::{Autopilot, Planner, PlannerKind},
    replay::{Notes, Player, Replay},
    rules::{Direction, Game, Outcome},
};

/// The time for a thumb to get from Resume back to the pad.
const GRACE_MS: f64 = 600.0;

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting for a person's first direction.
    Ready,
    /// Under way.
    Playing,
    /// Paused.
    Paused,
    /// Ended.
    Over(Outcome),
}

enum Driver {
    Person(Person),
    Planner(Autopilot),
    Replay(Box<Replay>),
}

/// A game, and the person, planner or replay that moves it.
pub struct Play {
    /// Always fit for the game: the same mode and board, and a planner that can play on it.
    settings: Settings,
    game: Game,
    driver: Driver,
    clock: Clock,
    dash: Dash,
    paused: bool,
    /// A single move is being made, although the game is paused.
    stepping: bool,
    assisted: bool,
}

impl Play {
    /// What there is to paint.
    pub fn frame(&self) -> Frame<'_> {
        Frame {
            game: &self.game,
            ghost: None,
            planner: self.planner(),
            rate: self.rate(),
            progress: self.progress(),
        }
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the game is doing.
    pub fn status(&self) -> Status {
        match (self.game.outcome(), &self.driver) {
            (Some(outcome), _) => Status::Over(outcome),
            _ if self.paused => Status::Paused,
            (_, Driver::Person(person)) if person.waiting => Status::Ready,
            _ => Status::Playing,
        }
    }

    /// The planner, while it is steering.
    pub fn planner(&self) -> Option<&dyn Planner> {
        match &self.driver {
            Driver::Planner(autopilot) => Some(autopilot.planner()),
            _ => None,
        }
    }

    /// Whether autoplay has had any part in this game.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether a person's snake is dashing.
    pub fn is_dashing(&self) -> bool {
        self.dash.is_on() && self.is_person_moving()
    }

    fn is_person_moving(&self) -> bool {
        matches!(self.driver, Driver::Person(_)) && self.status() == Status::Playing
    }

    /// The replay being watched, if this is one.
    pub fn watched(&self) -> Option<&Replay> {
        match &self.driver {
            Driver::Replay(replay) => Some(replay),
            _ => None,
        }
    }

    /// The game so far, or the whole of the replay being watched.
    pub fn replay(&self) -> Replay {
        let player = if self.assisted { Player::Autoplay } else { Player::Person };
        let recorded = || {
            Replay::of(&self.game, Notes { pace: self.settings.pace, player, ..Notes::default() })
        };
        self.watched().cloned().unwrap_or_else(recorded)
    }

    /// Moves a second, now.
    pub fn rate(&self) -> f64 {
        if self.status() != Status::Playing {
            return 0.0;
        }
        let Settings { mode, pace, speed, touch, .. } = self.settings;
        let person = speed::person_rate(&self.game, pace, touch, self.is_dashing());
        match self.driver {
            Driver::Person(_) => person,
            Driver::Replay(_) if !self.assisted => speed.rate(person),
            Driver::Replay(_) | Driver::Planner(_) => speed.rate(speed::autoplay_rate(mode)),
        }
    }

    /// How much of the wait for the next move has passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.clock.progress()
    }

    /// Sets the speed of autoplay or of the replay.
    pub fn set_speed(&mut self, speed: Speed) {
        self.settings.speed = speed;
    }

    /// Hands the snake to the planner, or takes it back and holds it until the first direction.
    pub fn set_autoplay(&mut self, on: bool) {
        match self.driver {
            Driver::Person(_) if on => self.engage_planner(),
            Driver::Planner(_) if !on => {
                self.driver = Driver::Person(Person::waiting());
                self.assisted &= !self.game.moves().is_empty();
            }
            _ => return,
        }
        (self.clock, self.paused) = (Clock::default(), false);
    }

    fn engage_planner(&mut self) {
        let planner =
            self.settings.planner.build(self.game.position().board(), PlannerKind::DEFAULT_EFFORT);
        self.driver = Driver::Planner(Autopilot::new(planner));
        self.assisted |= self.game.outcome().is_none();
    }

    /// Queues a person's turn. The first direction sets a waiting snake off at once.
    pub fn steer(&mut self, direction: Direction) {
        let heading = self.game.position().heading();
        // Going straight on could be fatal after a takeover, and is not what was asked for.
        let refused = !heading.allows(direction) && !self.game.moves().is_empty();
        let steerable = matches!(self.status(), Status::Ready | Status::Playing);
        let (Driver::Person(person), true) = (&mut self.driver, steerable) else { return };
        person.turn(direction, heading);
        if person.waiting && !refused {
            person.waiting = false;
            self.clock.skip_wait();
        }
    }

    /// Presses or releases the dash. It can be held through a pause or a restart.
    pub fn hold_dash(&mut self, held: bool) {
        self.dash.hold(held);
        if !self.is_person_moving() {
            self.dash.drop_tap();
        }
    }

    /// Stops the clock.
    pub fn pause(&mut self) {
        self.paused = true;
        self.clock.stop();
        self.dash.drop_tap();
    }

    /// Goes on after a pause, giving a person time to steer. A replay at its end starts over.
    pub fn resume(&mut self) {
        if std::mem::take(&mut self.paused) && self.is_person_moving() {
            self.clock.put_off(GRACE_MS, self.rate());
        }
        if self.watched().is_some_and(|replay| replay.moves().len() == self.game.moves().len()) {
            self.seek(0);
        }
    }

    /// Notes that nobody is looking. The dash is released and a person's moving snake pauses;
    /// autoplay and replays go on.
    pub fn look_away(&mut self) {
        self.dash = Dash::default();
        if self.is_person_moving() {
            self.pause();
        }
    }

    /// Pauses a game that is under way, and leaves any other as it is.
    pub fn set_aside(&mut self) {
        if self.status() == Status::Playing {
            self.pause();
        }
    }

    /// Pauses autoplay or a replay, and has it make one more move.
    pub fn step(&mut self) {
        if !matches!(self.driver, Driver::Person(_)) {
            self.pause();
            self.stepping = true;
            self.clock.skip_wait();
        }
    }

    /// Shows the replay after this many moves. It pauses at the end of an unfinished game.
    pub fn seek(&mut self, moves: usize) {
        if let Driver::Replay(replay) = &self.driver {
            replay.seek(&mut self.game, moves);
            if moves >= replay.moves().len() {
                self.pause();
            }
        }
    }
}
