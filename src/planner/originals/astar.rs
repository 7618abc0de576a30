//! Classic's first autoplayer: the shortest way to the food, if the tail is in reach afterwards.

use super::{choice, evidence, food_search::FoodSearch, hunger::Hunger, reach::moves_to_food};
use crate::{
    planner::{
        explanation::{Explanation, Mark, Reason},
        interface::Planner,
    },
    rules::{Board, Cell, Direction, Position},
};

/// Follows a safe route to the food. Without one, it keeps away from the food until one opens.
pub struct Astar {
    search: FoodSearch,
    hunger: Hunger,
    route: Vec<Cell>,
    /// The place in the route of the last decided move.
    place: usize,
    reason: Reason,
}

impl Astar {
    pub fn new(board: &Board) -> Self {
        Self {
            search: FoodSearch::new(board),
            hunger: Hunger::new(),
            route: Vec::new(),
            place: 0,
            reason: Reason::Thinking,
        }
    }
}

impl Planner for Astar {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        // The food stays put, so a route that was safe when it was found needs no second search.
        self.place += 1;
        if self.place >= self.route.len() {
            self.place = 0;
            self.search.find(position, &mut self.route);
        }
        let has_rejected = !self.search.rejected().is_empty();
        if let Some(&next) = self.route.get(self.place) {
            self.reason = if has_rejected { Reason::OtherWay } else { Reason::ShortestWay };
            return position.board().direction(position.head(), next);
        }
        let choice;
        (choice, self.reason) = self.hunger.detour(position).unwrap_or_else(|| {
            let reason = if has_rejected { Reason::CutsOffTail } else { Reason::NoWay };
            (choice::best(position, &mut |cell| moves_to_food(position, cell)), reason)
        });
        self.route.push(choice.cell);
        Some(choice.direction)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let route = &self.route[self.place..];
        let mut explanation = evidence::explain_route(position, route, self.reason);
        evidence::mark_tail_way(position, &mut explanation);
        if let rejected @ [first, rest @ ..] = self.search.rejected() {
            // It began where the head was when the search ran.
            match position.board().direction(position.head(), *first) {
                Some(_) => explanation.mark_way(Mark::Rejected, position.head(), rejected),
                None => explanation.mark_way(Mark::Rejected, *first, rest),
            }
        }
        let grid = position.grid();
        for cell in grid.cells().filter(|&cell| self.search.reached(grid, cell)) {
            explanation.mark_cell(Mark::Searched, cell);
        }
        explanation
    }
}
