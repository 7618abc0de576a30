//! Classic's first autoplayer: the shortest way to the food, if the tail is in reach afterwards.

use std::collections::VecDeque;

use super::{choice, evidence, food_search::FoodSearch, hunger::Hunger, reach::moves_to_food};
use crate::{
    planner::{
        explanation::{Explanation, Mark, Reason},
        interface::Planner,
    },
    rules::{Cell, Direction, Grid, Position},
};

/// Follows a safe route to the food. Without one, it keeps away from the food until one opens.
pub struct Astar {
    search: FoodSearch,
    hunger: Hunger,
    /// Starts at the cell that the last move led to.
    route: VecDeque<Cell>,
    reason: Reason,
}

impl Astar {
    pub fn new(grid: Grid) -> Self {
        Self {
            search: FoodSearch::new(grid),
            hunger: Hunger::new(),
            route: VecDeque::new(),
            reason: Reason::Thinking,
        }
    }
}

impl Planner for Astar {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        // The food stays put, so a route that was safe when it was found needs no second search.
        self.route.pop_front();
        if self.route.is_empty() {
            self.search.find(position, &mut self.route);
        }
        let has_rejected = !self.search.rejected().is_empty();
        if let Some(&next) = self.route.front() {
            self.reason = if has_rejected { Reason::OtherWay } else { Reason::ShortestWay };
            return position.board().direction(position.head(), next);
        }
        let choice;
        (choice, self.reason) = self.hunger.detour(position).unwrap_or_else(|| {
            let reason = if has_rejected { Reason::CutsOffTail } else { Reason::NoWay };
            (choice::best(position, |cell| moves_to_food(position, cell)), reason)
        });
        self.route.push_back(choice.cell);
        Some(choice.direction)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let route: Vec<_> = self.route.iter().copied().collect();
        let mut explanation = evidence::explain_route(position, &route, self.reason);
        evidence::mark_tail_way(position, &mut explanation);
        // Another way to the food shares cells with it, and the snake is on some of those by now.
        let is_shared = |cell: &Cell| {
            self.reason == Reason::OtherWay && (route.contains(cell) || !position.is_free(*cell))
        };
        for &cell in self.search.rejected().iter().filter(|cell| !is_shared(cell)) {
            explanation.mark_cell(Mark::Rejected, cell);
        }
        let grid = position.grid();
        for cell in grid.cells().filter(|&cell| self.search.reached(grid, cell)) {
            explanation.mark_cell(Mark::Searched, cell);
        }
        explanation
    }
}
