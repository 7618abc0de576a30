//! `snake play`: one whole game.

use std::{io::Write, path::PathBuf};

use clap::Args;
use serde::Serialize;
use wasm_snake::{
    planner::PlannerKind,
    replay::{Notes, Replay},
    rules::{Cell, Game, Grid, Step},
    typed::Named,
};

use crate::{
    failure::Failure,
    options::{Options, planner_help},
    output::{Layout, MOVE_LETTERS, Pair, outcome_name, pairs, write_json, write_summary},
    source,
};

#[derive(Args)]
pub struct Play {
    #[arg(
        long,
        help = planner_help("The planner"),
        conflicts_with = "bot",
        value_parser = PlannerKind::from_name
    )]
    planner: Option<PlannerKind>,
    /// The board, from 4x4 to 64x64 [default: the mode's board]
    #[arg(long)]
    board: Option<Grid>,
    #[command(flatten)]
    options: Options,
    /// Finish this saved game: a .snake file, a replay link, its text, or - for standard input
    #[arg(
        long,
        value_name = "FILE_OR_LINK",
        conflicts_with_all = ["board", "mode", "edges", "obstacles", "foods", "seed"]
    )]
    from: Option<PathBuf>,
    /// Print the start, every food and every move as JSON
    #[arg(long)]
    json: bool,
    /// Print the game's replay, which the page and `snake verify` open
    #[arg(long, conflicts_with = "json")]
    replay: bool,
}

/// All that a referee needs, without our food generator.
#[derive(Serialize)]
struct Transcript {
    #[serde(flatten)]
    start: Layout,
    foods: Vec<Pair>,
    moves: String,
    outcome: &'static str,
}

impl Play {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (game, notes) = self.start()?;
        let entrant = self.options.entrants(self.planner.as_slice())[0];
        let (game, _) = entrant.finish(game, &notes.proof)?;
        if self.json {
            write_json(out, &transcript(&game))?;
        } else if self.replay {
            let notes = Notes { pace: notes.pace, ..Notes::autoplay() };
            writeln!(out, "{}", Replay::of(&game, notes).encode()?)?;
        } else {
            write_summary(out, &game)?;
            writeln!(out, "planner:  {}", entrant.name())?;
        }
        Ok(())
    }

    /// The game to play: a new one, or the saved one with its notes.
    fn start(&self) -> Result<(Game, Notes), Failure> {
        let Some(source) = &self.from else {
            let grid = self.board.unwrap_or(self.options.mode.default_grid());
            return Ok((
                Game::new(self.options.variant(grid)?, self.options.seed),
                Notes::default(),
            ));
        };
        let saved = source::open(source)?;
        let game = saved.end();
        match game.outcome() {
            Some(outcome) => Err(Failure::GameOver { outcome: outcome.name() }),
            None => Ok((game, saved.notes().clone())),
        }
    }
}

fn transcript(game: &Game) -> Transcript {
    Transcript {
        start: Layout::of(game.restarted().position()),
        foods: pairs(foods_served(game)),
        moves: game.moves().iter().map(|way| MOVE_LETTERS[way as usize]).collect(),
        outcome: outcome_name(game),
    }
}

/// Every food of `game` in order of appearance, found by playing it again.
fn foods_served(game: &Game) -> Vec<Cell> {
    let mut again = game.restarted();
    let mut served = again.position().foods().to_vec();
    for direction in game.moves().iter() {
        if again.step(direction) == Some(Step::Ate) {
            let uneaten = served.len() - again.meals();
            served.extend(&again.position().foods()[uneaten..]);
        }
    }
    served
}
