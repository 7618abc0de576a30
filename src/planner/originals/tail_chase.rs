//! Pixel's autoplayer: one move at a time, towards the food while the tail is in reach.

use super::{choice, hunger::Hunger, reach::open_moves_to_food};
use crate::{
    planner::Planner,
    rules::{Cell, Direction, Move, Position},
};

/// Goes straight when it can, since turns cut the free cells into scraps. Past half full it keeps
/// away from its tail, which leaves room to move.
pub struct TailChase {
    hunger: Hunger,
    next: Option<Cell>,
}

impl TailChase {
    pub fn new() -> Self {
        Self { hunger: Hunger::new(), next: None }
    }
}

impl Planner for TailChase {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let choice = self.hunger.detour(position).unwrap_or_else(|| choose(position));
        self.next = Some(choice.cell);
        Some(choice.direction)
    }

    fn route(&self) -> Vec<Cell> {
        self.next.into_iter().collect()
    }
}

fn choose(position: &Position) -> Move {
    let to_food = |cell| open_moves_to_food(position, cell);
    let Some(straight) = choice::safe(position, position.heading()) else {
        return choice::farthest_from_tail(position);
    };
    let nearest_to_food = choice::best(position, |cell| usize::MAX - to_food(cell));
    if to_food(straight.cell) == to_food(nearest_to_food.cell) {
        straight
    } else if position.length() <= position.board().area() / 2 {
        nearest_to_food
    } else {
        choice::farthest_from_tail(position)
    }
}
