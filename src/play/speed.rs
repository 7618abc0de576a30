//! How many moves a second the snake makes.

use std::str::FromStr;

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

    /// Moves a second, where the original made `original`.
    pub(super) fn rate(self, original: f64) -> f64 {
        match self {
            Self::Original => original,
            Self::PerSecond(rate) => rate.into(),
            Self::Max => u32::MAX.into(),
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

/// The speed of a person's snake.
pub(super) fn person_rate(game: &Game, pace: Pace, touch: bool, dashing: bool) -> f64 {
    let original = match game.mode() {
        _ if dashing => 10.0,
        Mode::Pixel => (1 + game.meals()).min(if touch { 3 } else { 5 }) as f64,
        Mode::Classic => 2.5,
    };
    let factor = match pace {
        Pace::Original => 1.0,
        Pace::Fast => 2.0,
        Pace::Turbo => 3.0,
    };
    original * factor
}
