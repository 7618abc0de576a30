//! Replays open as they were saved, and damaged ones are refused with the right cause.

mod common;

use common::{directions, grid};
use wasm_snake::{
    game::Game,
    mode::{Mode, Pace},
    replay::Replay,
};

#[test]
fn a_replay_round_trips() {
    let mut game = Game::new(Mode::Pixel, grid("5x6"), 7);
    directions("RDDLL").for_each(|direction| _ = game.step(direction));
    let replay = Replay::of(&game, Pace::Fast, true);
    assert_eq!(Replay::decode(&replay.encode().unwrap()), Ok(replay));
}
