//! Classic's second autoplayer: one fixed cycle through every cell.

use std::iter::successors;

use super::{choice, cycle::Cycle, hunger::Hunger};
use crate::{
    planner::Planner,
    rules::{Cell, Direction, Grid, Move, Position},
};

/// Follows the cycle. A snake that starts off it takes each move of the cycle that is safe, and so
/// settles onto it within a few laps.
pub struct Cruise {
    cycle: Cycle,
    on_cycle: bool,
    moves_off_cycle: usize,
    hunger: Hunger,
    /// The first and the last cell of the route.
    route_ends: Option<(Cell, Cell)>,
}

impl Cruise {
    pub fn new(grid: Grid) -> Self {
        Self {
            cycle: Cycle::new(grid),
            on_cycle: false,
            moves_off_cycle: 0,
            hunger: Hunger::new(),
            route_ends: None,
        }
    }

    fn onwards(&self, position: &Position) -> Option<Direction> {
        let head = position.head();
        position.board().direction(head, self.cycle.after(head, position.foods()))
    }

    fn join(&mut self, position: &Position) -> Option<Move> {
        // Looking again at every move would have a short snake dither between the two images.
        if self.moves_off_cycle.is_multiple_of(position.grid().area()) {
            self.cycle = Cycle::suiting(position);
        }
        self.moves_off_cycle += 1;
        let onwards = self.onwards(position)?;
        let choice = self.hunger.detour(position).or_else(|| choice::safe(position, onwards));
        choice.or_else(|| Some(choice::farthest_from_tail(position)))
    }
}

impl Planner for Cruise {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        let (head, food) = (position.head(), position.food()?);
        if !self.on_cycle
            && let Some(cycle) = Cycle::carrying(position)
        {
            (self.cycle, self.on_cycle) = (cycle, true);
        }
        if self.on_cycle {
            let next = self.cycle.after(head, position.foods());
            self.route_ends = Some((next, food));
            self.onwards(position)
        } else {
            let Move { direction, cell } = self.join(position)?;
            self.route_ends = Some((cell, cell));
            Some(direction)
        }
    }

    fn route(&self) -> Vec<Cell> {
        let Some((first, last)) = self.route_ends else { return Vec::new() };
        successors(Some(first), |&cell| (cell != last).then(|| self.cycle.after(cell, &[last])))
            .collect()
    }

    fn is_assured(&self) -> bool {
        self.on_cycle
    }
}
