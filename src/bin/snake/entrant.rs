//! Who plays: a built-in planner, or a bot.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use wasm_snake::{
    error::Error,
    planner::{PlannerKind, Trial},
    rules::{Game, Moves, Variant},
    typed::Named,
};

use crate::{bot::Program, failure::Failure};

#[derive(Clone, Copy)]
pub enum Entrant<'a> {
    Planner { planner: PlannerKind, effort: f32 },
    Bot(Program<'a>),
}

impl Entrant<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Planner { planner, .. } => planner.name(),
            Self::Bot(_) => "bot",
        }
    }

    /// Checks that it can play `variant`. A bot may try anything.
    pub fn check(self, variant: Variant) -> Result<(), Error> {
        match self {
            Self::Planner { planner, .. } => planner.check(variant),
            Self::Bot(_) => Ok(()),
        }
    }

    /// Plays `game`, which was saved with `proof`, to its end. Gives a planner's CPU time, or the
    /// time that a bot kept us waiting.
    pub fn finish(self, mut game: Game, proof: &[Moves]) -> Result<(Game, Duration), Failure> {
        match self {
            Self::Planner { planner, effort } => {
                let start = ThreadTime::now();
                let mut autopilot =
                    Trial { planner, variant: game.variant(), effort }.pilot(&game)?;
                autopilot.adopt(game.position(), proof);
                autopilot.finish(&mut game)?;
                Ok((game, start.elapsed()))
            }
            Self::Bot(program) => {
                let start = Instant::now();
                Ok((program.finish(game)?, start.elapsed()))
            }
        }
    }
}
