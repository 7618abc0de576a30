//! The rules. They know no clock, no player and no picture.

mod game;
mod grid;
mod mode;
mod moves;
mod position;

pub use self::{
    game::{Game, Outcome, STALL_LAPS},
    grid::{Cell, Direction, Grid},
    mode::{Mode, Pace},
    moves::Moves,
    position::{Move, Position, Step},
};
