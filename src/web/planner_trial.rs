//! The class that measures a planner, with the code of `snake bench`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{clock, options::Options, values::object};
use crate::{
    error::Error,
    planner::{Autopilot, PlannerKind, Tally, Trial},
    replay::{Notes, Replay},
    rules::{Game, Mode},
    session::Settings,
};

const SLICE_MS: f64 = 100.0;
/// Reading the clock costs more than a move of a simple planner.
const DRIVES_PER_READING: usize = 64;

/// Plays whole games with one planner and no canvas, as `snake bench` does. Use it in a worker.
#[wasm_bindgen]
pub struct PlannerTrial {
    trial: Trial,
    /// The game under way, and the time that it has taken.
    game: Game,
    autopilot: Autopilot,
    spent_ms: f64,
    tally: Tally,
    first_game: Option<Replay>,
}

#[wasm_bindgen]
impl PlannerTrial {
    /// A trial whose games have the seeds from `seed` upwards. As on the command line, the defaults
    /// are Classic and seed 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(
            unchecked_param_type = "Pick<Options, 'mode' | 'board' | keyof Rules | 'planner' | 'seed'>"
        )]
        options: &JsValue,
    ) -> Result<Self, Error> {
        let defaults = Settings { mode: Mode::Classic, ..Settings::default() };
        let settings = defaults.with(&Options::read(options)?.changes)?;
        let Settings { planner, seed, .. } = settings;
        let trial =
            Trial { planner, variant: settings.variant()?, effort: PlannerKind::DEFAULT_EFFORT };
        let (game, autopilot) = trial.start(seed.unwrap_or(1))?;
        Ok(Self {
            trial,
            game,
            autopilot,
            spent_ms: 0.0,
            tally: Tally::default(),
            first_game: None,
        })
    }

    /// Plays on for about 100 ms, or until a game ends. Returns whether one did.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) -> Result<bool, Error> {
        let began = clock();
        while self.game.outcome().is_none() && clock() - began < SLICE_MS {
            for _ in 0..DRIVES_PER_READING {
                self.autopilot.drive(&mut self.game);
            }
        }
        self.spent_ms += clock() - began;
        if self.game.outcome().is_none() {
            return Ok(false);
        }
        self.tally.add(&self.game, std::mem::take(&mut self.spent_ms) / 1000.0);
        self.first_game.get_or_insert_with(|| Replay::of(&self.game, Notes::autoplay()));
        (self.game, self.autopilot) = self.trial.start(self.game.seed().wrapping_add(1))?;
        Ok(true)
    }

    /// The games played, with the share of the board that the next has eaten as a fraction.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.tally.games() as f64
            + self.game.meals() as f64 / self.game.position().board().area() as f64
    }

    /// The figures for the games so far.
    #[wasm_bindgen(unchecked_return_type = "TrialSummary")]
    pub fn summary(&self) -> JsValue {
        let point = |(length, moves): (usize, f64)| Array::of2(&length.into(), &moves.into());
        object(&[
            ("board", self.trial.variant.grid().to_string().into()),
            ("games", self.tally.games().into()),
            ("wins", self.tally.wins().into()),
            ("deaths", self.tally.deaths().into()),
            ("stalls", self.tally.stalls().into()),
            ("meanMoves", self.tally.mean_moves().map_or(JsValue::NULL, JsValue::from)),
            ("secondsPerGame", self.tally.seconds_per_game().into()),
            ("growth", self.tally.growth().map(point).collect::<Array>().into()),
        ])
    }

    /// The first game as a replay for `SnakeGame.watch`, once it has been played.
    #[wasm_bindgen(js_name = firstGame)]
    pub fn first_game(&self) -> Result<Option<String>, Error> {
        self.first_game.as_ref().map(Replay::encode).transpose()
    }
}
