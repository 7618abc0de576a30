//! A kind of game: all that decides one, apart from its seed and its moves.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{
    blocks,
    board::{Board, Edges},
    grid::Grid,
    mode::Mode,
    obstacles::Obstacles,
};
use crate::{error::Error, typed::tidy};

/// How many foods lie on the board at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foods(u8);

impl Foods {
    /// The numbers that it can be.
    pub const COUNTS: RangeInclusive<u8> = 1..=5;

    /// This many, if that is within [`Self::COUNTS`].
    pub fn new(count: u8) -> Option<Self> {
        Self::COUNTS.contains(&count).then_some(Self(count))
    }

    /// The number.
    pub fn count(self) -> u8 {
        self.0
    }
}

impl Default for Foods {
    fn default() -> Self {
        Self(1)
    }
}

impl fmt::Display for Foods {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Foods {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        tidy(text).parse().ok().and_then(Self::new).ok_or_else(|| {
            let (least, most) = Self::COUNTS.into_inner();
            Error::bad_value("foods", text, format!("{least} – {most}"))
        })
    }
}

/// The rules that a player can change. The defaults are the originals'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// What the sides of the board do.
    pub edges: Edges,
    /// How much of the board is obstacles.
    pub obstacles: Obstacles,
    /// How many foods lie on it.
    pub foods: Foods,
}

/// A mode, a size and rules that can be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    mode: Mode,
    grid: Grid,
    rules: Rules,
}

impl Variant {
    /// These three together.
    ///
    /// # Errors
    /// When the rules have obstacles, and the grid has no room for them.
    pub fn new(mode: Mode, grid: Grid, rules: Rules) -> Result<Self, Error> {
        if rules.obstacles != Obstacles::None && !blocks::has_room(grid) {
            let board = grid.to_string();
            return Err(Error::NoRoomForObstacles { board, least_side: blocks::LEAST_SIDE });
        }
        Ok(Self { mode, grid, rules })
    }

    /// The originals' rules, which suit every grid.
    pub fn plain(mode: Mode, grid: Grid) -> Self {
        Self { mode, grid, rules: Rules::default() }
    }

    /// Whose start the snake has.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The size of the board.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The rules.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The board of the game with this `seed`.
    pub fn board(self, seed: u32) -> Board {
        Board::new(self.grid, self.rules.edges, &self.rules.obstacles.lay(self.grid, seed))
    }
}
