//! What a player can choose, under the names that links and options use.

use super::{daily::Daily, speed::Speed};
use crate::{
    error::Error,
    planner::PlannerKind,
    rules::{Foods, Game, Grid, Mode, Pace, Rules, Variant},
    typed::{self, Named},
};

/// One of the [`Settings`]. Each can be checked once those before it are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields of `Settings` and `Rules` describe them")]
pub enum Setting {
    Mode,
    Board,
    Pace,
    Edges,
    Obstacles,
    Foods,
    Seed,
    /// Sets all those before it.
    Daily,
    Planner,
    Speed,
}

impl Named for Setting {
    const SETTING: &'static str = "option";
    const ALL: &'static [Self] = {
        use Setting::*;
        &[Mode, Board, Pace, Edges, Obstacles, Foods, Seed, Daily, Planner, Speed]
    };

    fn name(self) -> &'static str {
        [
            "mode",
            "board",
            "pace",
            "edges",
            "obstacles",
            "foods",
            "seed",
            "daily",
            "planner",
            "speed",
        ][self as usize]
    }
}

impl Setting {
    /// Whether it belongs to a game from its start, rather than to the way it is watched.
    pub fn shapes_game(self) -> bool {
        !matches!(self, Self::Planner | Self::Speed)
    }

    /// Its values, if they are few enough to list. The default comes first.
    pub fn choices(self) -> Vec<String> {
        fn names<T: Named>() -> Vec<String> {
            T::ALL.iter().map(|value| value.name().into()).collect()
        }
        match self {
            Self::Mode => names::<Mode>(),
            Self::Pace => names::<Pace>(),
            Self::Edges => names::<crate::rules::Edges>(),
            Self::Obstacles => names::<crate::rules::Obstacles>(),
            Self::Foods => Foods::COUNTS.map(|count| count.to_string()).collect(),
            Self::Planner => names::<PlannerKind>(),
            _ => Vec::new(),
        }
    }
}

/// A setting and its value as typed, or `None` for its default.
pub type Change = (Setting, Option<String>);

/// The choices that new games are played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The look, start and speeds.
    pub mode: Mode,
    /// The board, if not the mode's own.
    pub board: Option<Grid>,
    /// The speed of a person's snake.
    pub pace: Pace,
    /// The edges, obstacles and number of foods.
    pub rules: Rules,
    /// The seed of every game, if not a fresh one each time.
    pub seed: Option<u32>,
    /// The autoplayer.
    pub planner: PlannerKind,
    /// The speed of autoplay.
    pub speed: Speed,
}

impl Settings {
    /// These settings after `changes`.
    ///
    /// # Errors
    /// When a value is bad, or the result cannot be played.
    pub fn with(mut self, changes: &[Change]) -> Result<Self, Error> {
        for (setting, value) in changes {
            self.set(*setting, value.as_deref())?;
        }
        self.planner.check(self.variant()?)?;
        Ok(self)
    }

    fn set(&mut self, setting: Setting, value: Option<&str>) -> Result<(), Error> {
        fn named<T: Named + Default>(value: Option<&str>) -> Result<T, Error> {
            value.map_or(Ok(T::default()), T::from_name)
        }
        match setting {
            Setting::Mode => self.mode = named(value)?,
            Setting::Board => self.board = value.map(str::parse).transpose()?,
            Setting::Pace => self.pace = named(value)?,
            Setting::Edges => self.rules.edges = named(value)?,
            Setting::Obstacles => self.rules.obstacles = named(value)?,
            Setting::Foods => self.rules.foods = value.map_or(Ok(Foods::default()), str::parse)?,
            Setting::Seed => self.seed = value.map(typed::seed).transpose()?,
            Setting::Daily => match value.map(str::parse::<Daily>).transpose()? {
                Some(daily) => {
                    let (variant, pace) = daily.game();
                    self.take_up(variant, pace);
                    self.seed = Some(daily.seed());
                }
                None => self.seed = self.seed.filter(|_| self.daily().is_none()),
            },
            Setting::Planner => self.planner = named(value)?,
            Setting::Speed => self.speed = value.map_or(Ok(Speed::default()), str::parse)?,
        }
        Ok(())
    }

    /// The value of `setting` as [`Self::with`] reads it, or `None` if it is left open.
    pub fn get(&self, setting: Setting) -> Option<String> {
        Some(match setting {
            Setting::Mode => self.mode.name().into(),
            Setting::Board => self.board?.to_string(),
            Setting::Pace => self.pace.name().into(),
            Setting::Edges => self.rules.edges.name().into(),
            Setting::Obstacles => self.rules.obstacles.name().into(),
            Setting::Foods => self.rules.foods.to_string(),
            Setting::Seed => self.seed?.to_string(),
            Setting::Daily => self.daily()?.to_string(),
            Setting::Planner => self.planner.name().into(),
            Setting::Speed => self.speed.to_string(),
        })
    }

    /// The kind of game.
    ///
    /// # Errors
    /// When the board has no room for the obstacles.
    pub fn variant(&self) -> Result<Variant, Error> {
        Variant::new(self.mode, self.board.unwrap_or(self.mode.default_grid()), self.rules)
    }

    /// Whether a game at this `pace` could have begun under these settings.
    pub(super) fn allow(&self, game: &Game, pace: Pace) -> bool {
        self.variant() == Ok(game.variant())
            && self.pace == pace
            && self.seed.is_none_or(|seed| seed == game.seed())
    }

    /// These settings, changed as little as it takes to [`Self::allow`] a game.
    pub(super) fn fitted_to(mut self, game: &Game, pace: Pace) -> Self {
        self.take_up(game.variant(), pace);
        let is_daily = Daily::of(game.variant(), pace, game.seed()).is_some();
        self.seed = Some(game.seed()).filter(|&seed| is_daily || self.seed == Some(seed));
        self
    }

    fn daily(&self) -> Option<Daily> {
        Daily::of(self.variant().ok()?, self.pace, self.seed?)
    }

    fn take_up(&mut self, variant: Variant, pace: Pace) {
        (self.mode, self.rules, self.pace) = (variant.mode(), variant.rules(), pace);
        // A board that is the mode's own stays open, so that it follows the next change of mode.
        self.board = Some(variant.grid()).filter(|&grid| grid != self.mode.default_grid());
        self.planner = self.planner_for(variant);
    }

    /// The chosen planner, or the default one if that cannot play `variant`.
    pub(super) fn planner_for(&self, variant: Variant) -> PlannerKind {
        self.planner.check(variant).map_or(PlannerKind::default(), |()| self.planner)
    }
}
