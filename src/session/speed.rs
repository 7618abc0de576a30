//! How many moves a second the snake makes.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{
    error::Error,
    rules::{Game, Mode, Pace},
    typed::tidy,
};

/// The speed of autoplay and of replays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// As in the mode's original.
    #[default]
    Original,
    /// This many moves a second. At 0 the snake moves only when stepped.
    PerSecond(u32),
    /// As many moves as fit in each frame.
    Max,
}

impl Speed {
    const MOST_PER_SECOND: u32 = 100_000;

    /// The stops of a slider, slowest first, where the original speed varies within `original`.
    pub(super) fn around(original: RangeInclusive<f64>) -> Vec<Self> {
        let rates = [0, 1, 2, 4, 8, 32, 64, 128, 256, 1000, 4000].into_iter();
        let slower = rates.clone().filter(|&rate| f64::from(rate) < *original.start());
        let faster = rates.filter(|&rate| f64::from(rate) > *original.end());
        let up_to_original = slower.map(Self::PerSecond).chain([Self::Original]);
        up_to_original.chain(faster.map(Self::PerSecond)).chain([Self::Max]).collect()
    }

    /// Moves a second, where the original made `original`.
    pub(super) fn rate(self, original: f64) -> f64 {
        match self {
            Self::Original => original,
            Self::PerSecond(rate) => rate.into(),
            Self::Max => u32::MAX.into(),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Original => f.write_str("original"),
            Self::PerSecond(rate) => rate.fmt(f),
            Self::Max => f.write_str("max"),
        }
    }
}

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match tidy(text).as_str() {
            "original" => Ok(Self::Original),
            "max" => Ok(Self::Max),
            number => match number.parse() {
                Ok(rate @ ..=Self::MOST_PER_SECOND) => Ok(Self::PerSecond(rate)),
                _ => {
                    let allowed = format!("original, max, 0, 1, 2 … {}", Self::MOST_PER_SECOND);
                    Err(Error::bad_value("speed", text, allowed))
                }
            },
        }
    }
}

/// The speed of the original's autoplayer.
pub(super) fn autoplay_rate(mode: Mode) -> f64 {
    match mode {
        Mode::Pixel => 16.0,
        Mode::Classic => 20.0,
    }
}

/// The speed of a person's snake at the start, and at most.
pub(super) fn person_rates(mode: Mode, pace: Pace, touch: bool) -> RangeInclusive<f64> {
    let (first, top) = match mode {
        Mode::Pixel => (1.0, if touch { 3.0 } else { 5.0 }),
        Mode::Classic => (2.5, 2.5),
    };
    first * factor(pace)..=top * factor(pace)
}

/// The speed of a person's snake. Each meal adds the speed that it had at the start.
pub(super) fn person_rate(game: &Game, pace: Pace, touch: bool, dashing: bool) -> f64 {
    let (first, top) = person_rates(game.mode(), pace, touch).into_inner();
    if dashing { 10.0 * factor(pace) } else { top.min(first * (1 + game.meals()) as f64) }
}

fn factor(pace: Pace) -> f64 {
    match pace {
        Pace::Original => 1.0,
        Pace::Fast => 2.0,
        Pace::Turbo => 3.0,
    }
}
