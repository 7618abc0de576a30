//! The game of the day. Its seed is its date, so a saved game or a replay needs no mark to be one.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use time::{Date, Month, Weekday};

use crate::{
    error::Error,
    rules::{Edges, Foods, Grid, Mode, Obstacles, Pace, Rules, Variant},
    typed::tidy,
};

/// Few enough that a random seed is all but never a day's.
const YEARS: RangeInclusive<u32> = 2000..=2099;

/// A day that has a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(Date);

impl Daily {
    fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let year = YEARS.contains(&year).then_some(year as i32)?;
        Date::from_calendar_date(year, month, day.try_into().ok()?).ok().map(Self)
    }

    /// The day whose game has this start, if there is one.
    pub fn of(variant: Variant, pace: Pace, seed: u32) -> Option<Self> {
        Self::new(seed / 10_000, seed / 100 % 100, seed % 100)
            .filter(|daily| daily.game() == (variant, pace))
    }

    /// The date's digits, as in 20270309.
    pub fn seed(self) -> u32 {
        let (year, month, day) = self.0.to_calendar_date();
        year as u32 * 10_000 + month as u32 * 100 + u32::from(day)
    }

    /// What is played on this day of the week. Shared links rely on this table.
    pub fn game(self) -> (Variant, Pace) {
        use {Edges::*, Mode::*, Obstacles::*, Pace::*};
        let (mode, side, pace, edges, obstacles, foods) = match self.0.weekday() {
            Weekday::Monday => (Pixel, 10, Original, Walls, None, 1),
            Weekday::Tuesday => (Pixel, 10, Original, Wrap, None, 1),
            Weekday::Wednesday => (Pixel, 10, Original, Walls, Few, 1),
            Weekday::Thursday => (Pixel, 8, Original, Walls, None, 3),
            Weekday::Friday => (Classic, 12, Fast, Wrap, Few, 2),
            Weekday::Saturday => (Pixel, 12, Original, Wrap, Many, 3),
            Weekday::Sunday => (Pixel, 12, Fast, Wrap, None, 5),
        };
        let playable = Grid::new(side, side).zip(Foods::new(foods)).and_then(|(grid, foods)| {
            Variant::new(mode, grid, Rules { edges, obstacles, foods }).ok()
        });
        (playable.expect("each day's game can be played"), pace)
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seed = self.seed();
        write!(f, "{}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100)
    }
}

impl FromStr for Daily {
    type Err = Error;

    /// Reads `2027-03-09`, or the same with `/` or `.`, or without the zeros.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tidied = tidy(text);
        let parts: Option<Vec<u32>> =
            tidied.split(['-', '/', '.']).map(|part| part.trim().parse().ok()).collect();
        let daily = match parts.as_deref() {
            Some(&[year, month, day]) => Self::new(year, month, day),
            _ => None,
        };
        daily.ok_or_else(|| {
            let (first, last) = YEARS.into_inner();
            Error::bad_value("daily", text, format!("today, {first}-01-01 – {last}-12-31"))
        })
    }
}
