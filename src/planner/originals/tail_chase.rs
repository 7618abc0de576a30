//! Pixel's autoplayer: one move at a time, towards the food while the tail is in reach.

use super::{choice, evidence, hunger::Hunger, reach::open_moves_to_food};
use crate::{
    planner::{
        explanation::{Explanation, Mark, Reason},
        interface::Planner,
    },
    rules::{Cell, Direction, Move, Position},
};

/// Goes straight when it can, since turns cut the free cells into scraps. Past half full it keeps
/// away from its tail, which leaves room to move.
pub struct TailChase {
    hunger: Hunger,
    next: Option<Cell>,
    reason: Reason,
}

impl TailChase {
    pub fn new() -> Self {
        Self { hunger: Hunger::new(), next: None, reason: Reason::Thinking }
    }
}

impl Planner for TailChase {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let (choice, reason) = self.hunger.detour(position).unwrap_or_else(|| choose(position));
        (self.next, self.reason) = (Some(choice.cell), reason);
        Some(choice.direction)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let mut explanation = evidence::explain_route(position, self.next.as_slice(), self.reason);
        if explanation.has_move() {
            evidence::mark_tail_way(position, &mut explanation);
            for Move { direction, cell } in position.legal_moves() {
                let is_safe = choice::safe(position, direction).is_some();
                explanation.mark_cell(if is_safe { Mark::Safe } else { Mark::Unsafe }, cell);
            }
        }
        explanation
    }
}

fn choose(position: &Position) -> (Move, Reason) {
    let to_food = |cell| open_moves_to_food(position, cell);
    let Some(straight) = choice::safe(position, position.heading()) else {
        return (choice::farthest_from_tail(position), Reason::StraightUnsafe);
    };
    let nearest_to_food = choice::best(position, &mut |cell| usize::MAX - to_food(cell));
    if to_food(straight.cell) == to_food(nearest_to_food.cell) {
        (straight, Reason::StraightOn)
    } else if position.length() <= position.board().area() / 2 {
        (nearest_to_food, Reason::NearestFood)
    } else {
        (choice::farthest_from_tail(position), Reason::OverHalfFull)
    }
}
