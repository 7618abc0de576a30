//! Classic's second autoplayer: one fixed cycle through every cell.

use std::iter::successors;

use super::{choice, cycle::Cycle, evidence, hunger::Hunger};
use crate::{
    planner::{
        explanation::{Explanation, Mark, Reason},
        interface::Planner,
    },
    rules::{Cell, Direction, Grid, Move, Position},
};

/// Follows the cycle. A snake that starts off it takes each move of the cycle that is safe, and so
/// settles onto it within a few laps.
pub struct Cruise {
    cycle: Cycle,
    on_cycle: bool,
    moves_off_cycle: usize,
    hunger: Hunger,
    /// Where the last decided move leads.
    next: Option<Cell>,
    reason: Reason,
}

impl Cruise {
    pub fn new(grid: Grid) -> Self {
        Self {
            cycle: Cycle::new(grid),
            on_cycle: false,
            moves_off_cycle: 0,
            hunger: Hunger::new(),
            next: None,
            reason: Reason::Thinking,
        }
    }

    /// The cycle's move. Off the cycle, it may not be legal.
    #[inline]
    fn onwards(&self, position: &Position) -> Option<Move> {
        let cell = self.cycle.after(position.head(), position.foods());
        Some(Move { direction: position.board().direction(position.head(), cell)?, cell })
    }

    fn join(&mut self, position: &Position) -> (Move, Reason) {
        // Looking again at every move would have a short snake dither between the two images.
        if self.moves_off_cycle.is_multiple_of(position.grid().area()) {
            self.cycle = Cycle::suiting(position);
        }
        self.moves_off_cycle += 1;
        self.hunger.detour(position).unwrap_or_else(|| {
            match self.onwards(position).and_then(|it| choice::safe(position, it.direction)) {
                Some(onwards) => (onwards, Reason::JoiningCycle),
                None => (choice::farthest_from_tail(position), Reason::CycleUnsafe),
            }
        })
    }

    /// The last decided move, and on the cycle the rest of the way to the next meal.
    fn route(&self, position: &Position) -> Vec<Cell> {
        let foods = position.foods();
        let onwards = |&cell: &Cell| {
            (self.on_cycle && !foods.contains(&cell)).then(|| self.cycle.after(cell, foods))
        };
        successors(self.next, onwards).take(position.board().area()).collect()
    }
}

impl Planner for Cruise {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        if !self.on_cycle
            && let Some(cycle) = Cycle::carrying(position)
        {
            (self.cycle, self.on_cycle) = (cycle, true);
        }
        let (choice, reason) = match self.onwards(position) {
            Some(onwards) if self.on_cycle => (onwards, Reason::OnCycle),
            _ => self.join(position),
        };
        (self.next, self.reason) = (Some(choice.cell), reason);
        Some(choice.direction)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let mut explanation = evidence::explain_route(position, &self.route(position), self.reason);
        let after = |&cell: &Cell| Some(self.cycle.after(cell, position.foods()));
        if explanation.reason == Reason::CycleUnsafe {
            explanation
                .mark_cell(Mark::Unsafe, self.cycle.after(position.head(), position.foods()));
        }
        // Every image of the cycle has the top left cell. On an odd board it leaves one cell out.
        let start = Cell::new(0, 0);
        let lap: Vec<_> =
            successors(after(&start), after).take(position.board().area() & !1).collect();
        explanation.mark_way(Mark::Cycle, start, &lap);
        explanation
    }

    fn is_assured(&self) -> bool {
        self.on_cycle
    }
}
