//! Classic's last autoplayer: A* while there is room, then the fixed cycle.

use super::{astar::Astar, cruise::Cruise};
use crate::{
    planner::{explanation::Explanation, interface::Planner},
    rules::{Board, Direction, Edges, Position},
};

/// Joining the cycle takes some laps, and the snake eats on the way. On a small board, a quarter
/// of the cells would be gone too soon.
const LEAST_ROOM: usize = 24;

/// Plays as [`Astar`] until there is just [`room_to_join`] the cycle, and as [`Cruise`] from then on.
pub struct AstarCruise {
    planner: Box<dyn Planner>,
    cruising: bool,
}

impl AstarCruise {
    pub fn new(board: &Board) -> Self {
        Self { planner: Box::new(Astar::new(board)), cruising: false }
    }
}

impl Planner for AstarCruise {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        if !self.cruising && position.free_count() <= room_to_join(position) {
            *self = Self { planner: Box::new(Cruise::new(position.grid())), cruising: true };
        }
        self.planner.think(position)
    }

    fn explain(&self, position: &Position) -> Explanation {
        self.planner.explain(position)
    }

    fn is_assured(&self) -> bool {
        self.planner.is_assured()
    }
}

/// A quarter of the cells. It takes another to unwind a snake that has crossed the edges, and
/// another to feed one that meets several foods on the way.
fn room_to_join(position: &Position) -> usize {
    let wraps = position.board().edges() == Edges::Wrap;
    let quarters = 1 + usize::from(wraps) + usize::from(position.foods().len() > 1);
    (position.board().area() * quarters / 4).max(LEAST_ROOM)
}
