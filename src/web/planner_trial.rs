//! The class that measures a planner, with the code of `snake bench`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{clock, options, values::object};
use crate::{
    draw::Look,
    error::Error,
    mode::Pace,
    planner::PlannerKind,
    play::Settings,
    replay::Replay,
    trial::{Tally, Trial},
};

/// Plays whole games with one planner and no canvas, as `snake bench` does. A game can take
/// minutes, so use it in a worker.
#[wasm_bindgen]
pub struct PlannerTrial {
    trial: Trial,
    next_seed: u32,
    tally: Tally,
    first_game: Option<Replay>,
}

#[wasm_bindgen]
impl PlannerTrial {
    /// A trial whose games have the seeds from `seed` (default 1) upwards.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(
            unchecked_param_type = "Pick<Options, 'mode' | 'board' | 'planner' | 'seed'>"
        )]
        options: &JsValue,
    ) -> Result<Self, Error> {
        let (settings, _) = options::read(options, Settings::default(), Look::default())?;
        let Settings { planner, mode, seed, .. } = settings;
        planner.check(settings.grid())?;
        let trial =
            Trial { planner, mode, grid: settings.grid(), effort: PlannerKind::DEFAULT_EFFORT };
        Ok(Self { trial, next_seed: seed.unwrap_or(1), tally: Tally::default(), first_game: None })
    }

    /// Plays the next game to its end.
    #[wasm_bindgen(js_name = playGame)]
    pub fn play_game(&mut self) -> Result<(), Error> {
        let began = clock();
        let game = self.trial.play(self.next_seed)?;
        self.tally.add(&game, (clock() - began) / 1000.0);
        self.first_game.get_or_insert_with(|| Replay::of(&game, Pace::default(), true));
        self.next_seed = self.next_seed.wrapping_add(1);
        Ok(())
    }

    /// The figures for the games so far.
    #[wasm_bindgen(unchecked_return_type = "TrialSummary")]
    pub fn summary(&self) -> JsValue {
        let point = |(length, moves): (usize, f64)| Array::of2(&length.into(), &moves.into());
        object(&[
            ("board", self.trial.grid.to_string().into()),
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
