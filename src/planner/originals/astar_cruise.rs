//! Classic's last autoplayer: A* while there is room, then the fixed cycle.

use super::{astar::Astar, cruise::Cruise};
use crate::{
    planner::Planner,
    rules::{Cell, Direction, Grid, Position},
};

/// Joining the cycle takes some laps, and the snake eats on the way. On a small board, a quarter
/// of the cells would be gone too soon.
const ROOM_TO_JOIN: usize = 24;

/// Plays as [`Astar`] until the board is three quarters full, and as [`Cruise`] from then on.
pub struct AstarCruise {
    planner: Box<dyn Planner>,
    cruising: bool,
}

impl AstarCruise {
    pub fn new(grid: Grid) -> Self {
        Self { planner: Box::new(Astar::new(grid)), cruising: false }
    }
}

impl Planner for AstarCruise {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let room = (position.grid().area() / 4).max(ROOM_TO_JOIN);
        if !self.cruising && position.free_count() <= room {
            *self = Self { planner: Box::new(Cruise::new(position.grid())), cruising: true };
        }
        self.planner.think(position)
    }

    fn route(&self) -> Vec<Cell> {
        self.planner.route()
    }

    fn is_assured(&self) -> bool {
        self.planner.is_assured()
    }
}
