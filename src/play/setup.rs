//! The ways in which a game comes to be on the board: dealt, restored, watched or dealt again.

use super::{Clock, Dash, Driver, Person, Play, Settings};
use crate::{
    error::Error,
    planner::PlannerKind,
    replay::{Player, Replay},
    rules::Game,
};

impl Play {
    /// A game that waits for a direction. It has `fresh_seed` unless the settings fix one.
    ///
    /// # Errors
    /// When the planner cannot play on the board.
    pub fn new(settings: Settings, fresh_seed: u32) -> Result<Self, Error> {
        settings.planner.check(settings.variant())?;
        Ok(Self::of(settings, Self::deal(settings, fresh_seed)))
    }

    /// A saved game, paused where it was left. Its own mode, board and pace replace those of
    /// `settings`, and the default planner replaces one that cannot play on its board.
    pub fn restored(settings: Settings, saved: &Replay, autoplay: bool) -> Self {
        let mut play = Self::recorded(settings, saved, saved.end());
        play.driver = Driver::Person(Person::default());
        play.set_autoplay(autoplay && play.game.outcome().is_none());
        play.pause();
        play
    }

    /// A replay, playing from its start.
    pub fn watching(settings: Settings, replay: Replay) -> Self {
        let play = Self::recorded(settings, &replay, replay.start());
        let mut play = Self { driver: Driver::Replay(Box::new(replay)), ..play };
        play.seek(0);
        play
    }

    fn of(settings: Settings, game: Game) -> Self {
        let driver = Driver::Person(Person::waiting());
        Self {
            settings,
            game,
            driver,
            clock: Clock::default(),
            dash: Dash::default(),
            paused: false,
            stepping: false,
            assisted: false,
        }
    }

    fn deal(settings: Settings, fresh_seed: u32) -> Game {
        Game::new(settings.variant(), settings.seed.unwrap_or(fresh_seed))
    }

    fn recorded(mut settings: Settings, replay: &Replay, game: Game) -> Self {
        let grid = game.position().grid();
        (settings.mode, settings.pace) = (game.mode(), replay.notes().pace);
        if settings.grid() != grid {
            settings.board = Some(grid);
        }
        if settings.planner.check(game.variant()).is_err() {
            settings.planner = PlannerKind::default();
        }
        settings.seed.take_if(|seed| *seed != game.seed());
        Self { assisted: replay.notes().player == Player::Autoplay, ..Self::of(settings, game) }
    }

    /// Applies `settings`. Another mode, board, pace or seed starts a new game.
    ///
    /// # Errors
    /// When the planner cannot play on the board. Nothing changes then.
    pub fn configure(&mut self, settings: Settings, fresh_seed: u32) -> Result<(), Error> {
        settings.planner.check(settings.variant())?;
        let old = std::mem::replace(&mut self.settings, settings);
        if old.needs_new_game(&settings)
            || settings.seed.is_some_and(|seed| seed != self.game.seed())
        {
            self.restart(fresh_seed);
        } else if old.planner != settings.planner && self.planner().is_some() {
            self.engage_planner();
        }
        Ok(())
    }

    /// Starts a new game, still on autoplay if this one was. A replay starts over.
    pub fn restart(&mut self, fresh_seed: u32) {
        if self.watched().is_some() {
            self.paused = false;
            return self.seek(0);
        }
        let autoplay = self.planner().is_some();
        let game = Self::deal(self.settings, fresh_seed);
        *self = Self { dash: self.dash, ..Self::of(self.settings, game) };
        self.set_autoplay(autoplay);
    }
}
