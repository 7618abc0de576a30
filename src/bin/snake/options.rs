//! The options that `bench` and `play` share.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::Args;
use wasm_snake::{
    error::Error,
    planner::PlannerKind,
    rules::{Edges, Foods, Grid, Mode, Obstacles, Rules, Variant},
    typed::{self, Named, tidy},
};

use crate::{
    bot::{CommandLine, Program},
    entrant::Entrant,
};

const BOT_TIMEOUTS: RangeInclusive<f64> = 0.01..=86_400.0;
const EFFORTS: RangeInclusive<f32> = 0.0..=100.0;

#[derive(Args)]
pub struct Options {
    /// Whose start the snake has: classic (length 1) or pixel (length 3)
    #[arg(long, default_value = Mode::Classic.name(), value_parser = Mode::from_name)]
    pub mode: Mode,
    /// What the sides of the board do: walls or wrap
    #[arg(long, default_value = Edges::default().name(), value_parser = Edges::from_name)]
    edges: Edges,
    /// How much of the board is obstacles: none, few or many
    #[arg(long, default_value = Obstacles::default().name(), value_parser = Obstacles::from_name)]
    obstacles: Obstacles,
    /// How many foods lie on the board at once, from 1 to 5
    #[arg(long, default_value_t, allow_negative_numbers = true)]
    foods: Foods,
    /// The seed of the (first) game's food and obstacles, from 0 to 4294967295
    #[arg(long, default_value_t = 1, value_parser = typed::seed, allow_negative_numbers = true)]
    pub seed: u32,
    /// Scales the search of the streets planner, from 0 to 100; the page uses the default
    #[arg(
        long,
        default_value_t = PlannerKind::DEFAULT_EFFORT,
        value_parser = |text: &str| number("effort", text, EFFORTS),
        allow_negative_numbers = true
    )]
    effort: f32,
    /// A program of your own to play, with its arguments, such as "python3 bot.py"
    #[arg(long, value_name = "COMMAND")]
    bot: Option<CommandLine>,
    /// How long the bot may take over one answer, from 0.01 to 86400
    #[arg(
        long,
        value_name = "SECONDS",
        requires = "bot",
        default_value_t = 10.0,
        value_parser = |text: &str| number("bot timeout", text, BOT_TIMEOUTS),
        allow_negative_numbers = true
    )]
    bot_timeout: f64,
}

impl Options {
    /// The kind of game on `grid`, if the rules suit it.
    pub fn variant(&self, grid: Grid) -> Result<Variant, Error> {
        let Self { edges, obstacles, foods, .. } = *self;
        Variant::new(self.mode, grid, Rules { edges, obstacles, foods })
    }

    /// The bot if there is one, and `planners`. With neither, the default planner.
    pub fn entrants(&self, planners: &[PlannerKind]) -> Vec<Entrant<'_>> {
        let bot = |command| Entrant::Bot(Program { command, timeout: self.bot_timeout });
        let planner = |&planner| Entrant::Planner { planner, effort: self.effort };
        let named: Vec<_> = self.bot.iter().map(bot).chain(planners.iter().map(planner)).collect();
        if named.is_empty() { vec![planner(&PlannerKind::default())] } else { named }
    }
}

/// A line of help that ends in the planners' names.
pub fn planner_help(lead: &str) -> String {
    let names: Vec<_> = PlannerKind::ALL.iter().map(|planner| planner.name()).collect();
    let default = PlannerKind::default().name();
    format!("{lead}: {} [default: {default}, unless a bot plays]", names.join(", "))
}

/// Reads a number within `range` for the setting `name`.
pub fn number<T>(name: &'static str, text: &str, range: RangeInclusive<T>) -> Result<T, Error>
where
    T: FromStr + PartialOrd + Display,
{
    let number = tidy(text).parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| Error::bad_value(name, text, format!("{} – {}", range.start(), range.end())))
}
