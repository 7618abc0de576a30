//! The class that measures a planner, with the code of `snake bench`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{clock, function_bot::FunctionBot, options::Options, values::object};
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

/// Plays whole games with one planner or bot and no canvas, as `snake bench` does. In a page, use it
/// in a worker.
#[wasm_bindgen]
pub struct PlannerTrial {
    trial: Trial,
    /// It plays in place of the trial's planner.
    bot: Option<FunctionBot>,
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
        let options = Options::read(options)?;
        let settings = defaults.with(&options.changes)?;
        let Settings { planner, seed, .. } = settings;
        let trial =
            Trial { planner, variant: settings.variant()?, effort: PlannerKind::DEFAULT_EFFORT };
        let bot = options.bot.flatten();
        let (game, autopilot) = start(trial, bot.as_ref(), seed.unwrap_or(1))?;
        Ok(Self {
            trial,
            bot,
            game,
            autopilot,
            spent_ms: 0.0,
            tally: Tally::default(),
            first_game: None,
        })
    }

    /// Plays on for about 100 ms, or until a game ends. Returns whether one did. If a bot fails,
    /// its game counts as a stall and this throws. The next call begins the next game.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) -> Result<bool, JsValue> {
        let began = clock();
        while self.is_under_way() && clock() - began < SLICE_MS {
            for _ in 0..DRIVES_PER_READING {
                self.autopilot.drive(&mut self.game);
            }
        }
        self.spent_ms += clock() - began;
        if self.is_under_way() {
            return Ok(false);
        }
        let failure = self.autopilot.check(&self.game).err();
        self.tally.add(&self.game, std::mem::take(&mut self.spent_ms) / 1000.0);
        self.first_game.get_or_insert_with(|| Replay::of(&self.game, Notes::autoplay()));
        let seed = self.game.seed().wrapping_add(1);
        (self.game, self.autopilot) = start(self.trial, self.bot.as_ref(), seed)?;
        self.bot.as_ref().zip(failure).map_or(Ok(true), |(bot, failure)| Err(bot.explain(failure)))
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

impl PlannerTrial {
    fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && self.autopilot.check(&self.game).is_ok()
    }
}

fn start(trial: Trial, bot: Option<&FunctionBot>, seed: u32) -> Result<(Game, Autopilot), Error> {
    let Some(bot) = bot else { return trial.start(seed) };
    let game = Game::new(trial.variant, seed);
    let autopilot = Autopilot::for_bot(Box::new(bot.clone()), &game);
    Ok((game, autopilot))
}
