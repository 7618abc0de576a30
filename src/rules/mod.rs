//! The rules. They know no clock, no player and no picture.

mod blocks;
mod board;
mod game;
mod grid;
mod mode;
mod moves;
mod obstacles;
mod position;
mod variant;

pub use self::{
    board::{Board, Edges},
    game::{Game, Outcome, STALL_LAPS},
    grid::{Cell, Direction, Grid},
    mode::{Mode, Pace},
    moves::Moves,
    obstacles::Obstacles,
    position::{Move, Position, Step},
    variant::{Foods, Rules, Variant},
};
