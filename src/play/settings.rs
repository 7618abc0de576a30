//! What a player can choose.

use super::Speed;
use crate::{
    planner::PlannerKind,
    rules::{Grid, Mode, Pace, Variant},
};

/// The choices that a game is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The look, start and speeds.
    pub mode: Mode,
    /// The board, if not the mode's own.
    pub board: Option<Grid>,
    /// The seed of every game, if not a fresh one each time.
    pub seed: Option<u32>,
    /// The speed of a person's snake.
    pub pace: Pace,
    /// The autoplayer.
    pub planner: PlannerKind,
    /// The speed of autoplay and replays.
    pub speed: Speed,
    /// Whether a person steers by touch, for which Pixel has a lower top speed.
    pub touch: bool,
}

impl Settings {
    /// The board that is played on.
    pub fn grid(&self) -> Grid {
        self.board.unwrap_or(self.mode.default_grid())
    }

    /// The kind of game.
    pub fn variant(&self) -> Variant {
        Variant::plain(self.mode, self.grid())
    }

    /// Whether a game begun under these settings cannot go on under `other`.
    pub(super) fn needs_new_game(&self, other: &Self) -> bool {
        (self.mode, self.grid(), self.pace) != (other.mode, other.grid(), other.pace)
    }
}
