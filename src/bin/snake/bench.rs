//! `snake bench`: figures for each planner on each board.

use std::{
    io::Write,
    iter::repeat_with,
    ops::RangeInclusive,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use clap::{ArgAction, Args};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use wasm_snake::{
    error::Error,
    planner::{PlannerKind, Tally},
    rules::{Game, Grid, Variant},
    typed::{Named, tidy},
};

use crate::{
    entrant::Entrant,
    failure::Failure,
    options::{Options, number, planner_help},
    output::write_json,
};

const GAMES: RangeInclusive<u32> = 1..=10_000_000;

#[derive(Args)]
pub struct Bench {
    #[arg(
        long,
        help = planner_help("Planners, separated by commas"),
        num_args = 1..,
        action = ArgAction::Set
    )]
    planner: Vec<String>,
    /// Boards from 4x4 to 64x64, separated by commas [default: the mode's board]
    #[arg(long, num_args = 1.., action = ArgAction::Set)]
    board: Vec<String>,
    /// Games for each planner on each board, with consecutive seeds, from 1 to 10000000
    #[arg(
        long,
        default_value_t = 100,
        value_parser = |text: &str| number("number of games", text, GAMES),
        allow_negative_numbers = true
    )]
    games: u32,
    #[command(flatten)]
    options: Options,
    /// Print one JSON object a line instead of a table
    #[arg(long)]
    json: bool,
}

/// Who plays what, for one row of figures.
#[derive(Clone, Copy)]
struct Pairing<'a> {
    entrant: Entrant<'a>,
    variant: Variant,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Figures {
    planner: &'static str,
    board: String,
    games: usize,
    wins: usize,
    deaths: usize,
    stalls: usize,
    mean_moves: Option<f64>,
    std_error: Option<f64>,
    seconds_per_game: f64,
}

impl Bench {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let pairings = self.pairings()?;
        if !self.json {
            writeln!(out, "{}", table_line(HEADINGS.map(String::from)))?;
        }
        for pairing in pairings {
            let tally = self.measure(pairing)?;
            if self.json {
                write_json(out, &figures(pairing, &tally))?;
            } else {
                writeln!(out, "{}", table_line(table_cells(pairing, &tally)))?;
            }
        }
        Ok(())
    }

    /// Every pair of a board and an entrant. All are checked first, as a run can take hours.
    fn pairings(&self) -> Result<Vec<Pairing<'_>>, Error> {
        let entrants = self.options.entrants(&list(&self.planner, PlannerKind::from_name)?);
        let mut grids = list(&self.board, str::parse::<Grid>)?;
        if grids.is_empty() {
            grids.push(self.options.mode.default_grid());
        }
        let mut pairings = Vec::new();
        for grid in grids {
            let variant = self.options.variant(grid)?;
            for &entrant in &entrants {
                entrant.check(variant)?;
                pairings.push(Pairing { entrant, variant });
            }
        }
        Ok(pairings)
    }

    /// Games begin in order, and none after a failure. So the first game that fails is the one
    /// reported, on any number of threads.
    fn measure(&self, Pairing { entrant, variant }: Pairing) -> Result<Tally, Failure> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left");
        let progress = ProgressBar::new(self.games.into())
            .with_style(style.expect("the template is valid"))
            .with_message(format!("{} on {}", entrant.name(), variant.grid()))
            .with_finish(ProgressFinish::AndClear);
        progress.tick();
        let next_game = AtomicU32::new(0);
        let shares = rayon::broadcast(|_| {
            let mut tally = Tally::default();
            let indices = repeat_with(|| next_game.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < self.games) {
                let game = Game::new(variant, self.options.seed.wrapping_add(index));
                let (game, time) = entrant.finish(game, &[]).map_err(|failure| {
                    next_game.store(self.games, Relaxed);
                    (index, failure)
                })?;
                tally.add(&game, time.as_secs_f64());
                progress.inc(1);
            }
            Ok(tally)
        });
        let (mut tally, mut failures) = (Tally::default(), Vec::new());
        for share in shares {
            match share {
                Ok(share) => tally.merge(&share),
                Err(failure) => failures.push(failure),
            }
        }
        let first = failures.into_iter().min_by_key(|&(index, _)| index);
        first.map_or(Ok(tally), |(_, failure)| Err(failure))
    }
}

/// Reads a comma-separated list, which the shell has split into `words` if it had spaces.
fn list<T>(words: &[String], read: impl Fn(&str) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    if words.is_empty() {
        return Ok(Vec::new());
    }
    tidy(&words.join(" ")).trim_end_matches(',').split(',').map(str::trim).map(read).collect()
}

fn figures(pairing: Pairing, tally: &Tally) -> Figures {
    Figures {
        planner: pairing.entrant.name(),
        board: pairing.variant.grid().to_string(),
        games: tally.games(),
        wins: tally.wins(),
        deaths: tally.deaths(),
        stalls: tally.stalls(),
        mean_moves: tally.mean_moves(),
        std_error: tally.std_error(),
        seconds_per_game: tally.seconds_per_game(),
    }
}

const HEADINGS: [&str; 11] = [
    "planner",
    "board",
    "wins",
    "deaths",
    "stalls",
    "mean moves",
    "± error",
    "5%",
    "median",
    "95%",
    "CPU ms/game",
];

fn table_cells(pairing: Pairing, tally: &Tally) -> [String; HEADINGS.len()] {
    let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".into());
    let tenths = |number: Option<f64>| or_dash(number.map(|number| format!("{number:.1}")));
    let quantile = |q| or_dash(tally.quantile(q).map(|moves| moves.to_string()));
    [
        pairing.entrant.name().into(),
        pairing.variant.grid().to_string(),
        tally.wins().to_string(),
        tally.deaths().to_string(),
        tally.stalls().to_string(),
        tenths(tally.mean_moves()),
        tenths(tally.std_error()),
        quantile(0.05),
        quantile(0.5),
        quantile(0.95),
        format!("{:.3}", tally.seconds_per_game() * 1000.0),
    ]
}

/// The widths are fixed, so that each row can be printed as soon as it is measured.
fn table_line([planner, cells @ ..]: [String; HEADINGS.len()]) -> String {
    let columns = cells.iter().zip(&HEADINGS[1..]);
    columns.fold(format!("{planner:<12}"), |line, (cell, heading)| {
        format!("{line} {cell:>width$}", width = heading.chars().count().max(7))
    })
}
