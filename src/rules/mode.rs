//! What differs between the two games, apart from their looks.

use super::{
    board::Board,
    grid::{Cell, Grid},
    position::Position,
};
use crate::typed::Named;

/// Which of the two original games is played. Both share one rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Pixel art in a ring of trees.
    #[default]
    Pixel,
    /// Squares on black.
    Classic,
}

impl Mode {
    /// The original's board.
    pub fn default_grid(self) -> Grid {
        match self {
            Self::Pixel => const { Grid::new(10, 10).unwrap() },
            Self::Classic => const { Grid::new(20, 20).unwrap() },
        }
    }

    /// The snake's length before the first meal.
    pub fn start_length(self) -> u8 {
        match self {
            Self::Pixel => 3,
            Self::Classic => 1,
        }
    }

    /// The snake in the top left corner, heading right, with no food yet.
    ///
    /// # Panics
    /// If an obstacle is there.
    pub fn start(self, board: impl Into<Board>) -> Position {
        let body: Vec<_> = (0..self.start_length()).rev().map(|x| Cell::new(x, 0)).collect();
        Position::new(board, &body).expect("the start is clear")
    }
}

impl Named for Mode {
    const SETTING: &'static str = "mode";
    const ALL: &'static [Self] = &[Self::Pixel, Self::Classic];

    fn name(self) -> &'static str {
        ["pixel", "classic"][self as usize]
    }
}

/// How fast a person's snake moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The original's speeds.
    #[default]
    Original,
    /// Twice those.
    Fast,
    /// Three times those.
    Turbo,
}

impl Named for Pace {
    const SETTING: &'static str = "pace";
    const ALL: &'static [Self] = &[Self::Original, Self::Fast, Self::Turbo];

    fn name(self) -> &'static str {
        ["original", "fast", "turbo"][self as usize]
    }
}
