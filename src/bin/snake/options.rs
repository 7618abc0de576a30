//! The options that `bench` and `play` share.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::Args;
use wasm_snake::{
    error::Error,
    planner::{PlannerKind, Trial},
    rules::{Grid, Mode, Variant},
    typed::{self, Named, tidy},
};

const EFFORTS: RangeInclusive<f32> = 0.0..=100.0;

#[derive(Args)]
pub struct Options {
    /// Whose start the snake has: classic (length 1) or pixel (length 3)
    #[arg(long, default_value = Mode::Classic.name(), value_parser = Mode::from_name)]
    pub mode: Mode,
    /// The seed of the (first) game's food, from 0 to 4294967295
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
}

impl Options {
    /// The trial of `planner` on `grid`, if it can play there.
    pub fn trial(&self, planner: PlannerKind, grid: Grid) -> Result<Trial, Error> {
        let variant = Variant::plain(self.mode, grid);
        planner.check(variant)?;
        Ok(Trial { planner, variant, effort: self.effort })
    }
}

/// A line of help that ends in the planners' names.
pub fn planner_help(lead: &str) -> String {
    let names: Vec<_> = PlannerKind::ALL.iter().map(|planner| planner.name()).collect();
    format!("{lead}: {}", names.join(", "))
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
