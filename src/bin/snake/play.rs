//! `snake play`: one whole game.

use std::io::Write;

use clap::Args;
use serde::Serialize;
use wasm_snake::{
    planner::{PlannerKind, milestones},
    replay::{Notes, Replay},
    rules::{Cell, Game, Grid},
    typed::Named,
};

use crate::{
    Failure,
    options::{Options, planner_help},
    output::{outcome_name, write_json, write_summary},
};

#[derive(Args)]
pub struct Play {
    #[arg(
        long,
        help = planner_help("The planner"),
        default_value = PlannerKind::default().name(),
        value_parser = PlannerKind::from_name
    )]
    planner: PlannerKind,
    /// The board, from 4x4 to 64x64 [default: the mode's board]
    #[arg(long)]
    board: Option<Grid>,
    #[command(flatten)]
    options: Options,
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
    width: u8,
    height: u8,
    body: Vec<[u8; 2]>,
    foods: Vec<[u8; 2]>,
    moves: String,
    outcome: &'static str,
}

impl Play {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let grid = self.board.unwrap_or(self.options.mode.default_grid());
        let game = self.options.trial(self.planner, grid)?.play(self.options.seed)?;
        if self.json {
            write_json(out, &transcript(&game))?;
        } else if self.replay {
            writeln!(out, "{}", Replay::of(&game, Notes::autoplay()).encode()?)?;
        } else {
            write_summary(out, &game)?;
            writeln!(out, "planner:  {}", self.planner.name())?;
        }
        Ok(())
    }
}

fn transcript(game: &Game) -> Transcript {
    let grid = game.position().grid();
    let pair = |Cell { x, y }| [x, y];
    Transcript {
        width: grid.width(),
        height: grid.height(),
        body: game.mode().start(grid).body().iter().copied().map(pair).collect(),
        foods: milestones(game).filter_map(|milestone| milestone.food).map(pair).collect(),
        moves: game.moves().iter().map(|way| ['U', 'R', 'D', 'L'][way as usize]).collect(),
        outcome: outcome_name(game),
    }
}
