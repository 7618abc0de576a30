//! `snake bench`: figures for each planner on each board.

use std::{io::Write, ops::RangeInclusive};

use clap::{ArgAction, Args};
use cpu_time::ThreadTime;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use wasm_snake::{
    error::Error,
    planner::{PlannerKind, Tally, Trial},
    rules::Grid,
    typed::{Named, tidy},
};

use crate::{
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
        default_value = PlannerKind::default().name(),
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
        let trials = self.trials()?;
        if !self.json {
            writeln!(out, "{}", table_line(HEADINGS.map(String::from)))?;
        }
        for trial in trials {
            let tally = self.measure(trial)?;
            if self.json {
                write_json(out, &figures(trial, &tally))?;
            } else {
                writeln!(out, "{}", table_line(table_cells(trial, &tally)))?;
            }
        }
        Ok(())
    }

    /// Every pair of a board and a planner. All are checked first, as a run can take hours.
    fn trials(&self) -> Result<Vec<Trial>, Error> {
        let planners = list(&self.planner, PlannerKind::from_name)?;
        let grids = match &self.board[..] {
            [] => vec![self.options.mode.default_grid()],
            words => list(words, str::parse::<Grid>)?,
        };
        let mut trials = Vec::new();
        for grid in grids {
            for &planner in &planners {
                trials.push(self.options.trial(planner, self.options.variant(grid)?)?);
            }
        }
        Ok(trials)
    }

    fn measure(&self, trial: Trial) -> Result<Tally, Error> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left");
        let progress = ProgressBar::new(self.games.into())
            .with_style(style.expect("the template is valid"))
            .with_message(format!("{} on {}", trial.planner.name(), trial.variant.grid()))
            .with_finish(ProgressFinish::AndClear);
        progress.tick();
        (0..self.games)
            .into_par_iter()
            .try_fold(Tally::default, |mut tally, index| {
                let start = ThreadTime::now();
                let game = trial.play(self.options.seed.wrapping_add(index))?;
                tally.add(&game, start.elapsed().as_secs_f64());
                progress.inc(1);
                Ok(tally)
            })
            .try_reduce(Tally::default, |mut tally, other| {
                tally.merge(&other);
                Ok(tally)
            })
    }
}

/// Reads a comma-separated list, which the shell has split into `words` if it had spaces.
fn list<T>(words: &[String], read: impl Fn(&str) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    tidy(&words.join(" ")).trim_end_matches(',').split(',').map(str::trim).map(read).collect()
}

fn figures(trial: Trial, tally: &Tally) -> Figures {
    Figures {
        planner: trial.planner.name(),
        board: trial.variant.grid().to_string(),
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

fn table_cells(trial: Trial, tally: &Tally) -> [String; HEADINGS.len()] {
    let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".into());
    let tenths = |number: Option<f64>| or_dash(number.map(|number| format!("{number:.1}")));
    let quantile = |q| or_dash(tally.quantile(q).map(|moves| moves.to_string()));
    [
        trial.planner.name().into(),
        trial.variant.grid().to_string(),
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
