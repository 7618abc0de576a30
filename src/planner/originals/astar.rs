//! Classic's first autoplayer: the shortest way to the food, if the tail is in reach afterwards.

use std::collections::VecDeque;

use super::{choice, food_search::FoodSearch, hunger::Hunger, reach::moves_to_food};
use crate::{
    planner::Planner,
    rules::{Cell, Direction, Grid, Position},
};

/// Follows a safe route to the food. Without one, it keeps away from the food until one opens.
pub struct Astar {
    search: FoodSearch,
    hunger: Hunger,
    /// Starts at the cell that the last move led to.
    route: VecDeque<Cell>,
}

impl Astar {
    pub fn new(grid: Grid) -> Self {
        Self { search: FoodSearch::new(grid), hunger: Hunger::new(), route: VecDeque::new() }
    }
}

impl Planner for Astar {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        // The food stays put, so a route that was safe when it was found needs no second search.
        self.route.pop_front();
        if self.route.is_empty() {
            self.search.find(position, &mut self.route);
        }
        if let Some(&next) = self.route.front() {
            return position.board().direction(position.head(), next);
        }
        let detour = self.hunger.detour(position);
        let choice =
            detour.unwrap_or_else(|| choice::best(position, |cell| moves_to_food(position, cell)));
        self.route.push_back(choice.cell);
        Some(choice.direction)
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().copied().collect()
    }
}
