//! What a person has asked of the snake: queued turns and the dash.

use std::collections::VecDeque;

use crate::grid::Direction;

const MOST_QUEUED_TURNS: usize = 3;
const SHORTEST_DASH_MS: f64 = 300.0;

#[derive(Debug, Default)]
pub(super) struct Person {
    /// The snake is held still until the first direction.
    pub waiting: bool,
    turns: VecDeque<Direction>,
    dash_held: bool,
    dash_left_ms: f64,
}

impl Person {
    pub fn waiting() -> Self {
        Self { waiting: true, ..Self::default() }
    }

    /// Queues a turn for a snake with this `heading`, unless it would reverse or change nothing.
    pub fn turn(&mut self, direction: Direction, heading: Direction) {
        let last = self.turns.back().copied().unwrap_or(heading);
        if direction != last && direction != last.opposite() && self.turns.len() < MOST_QUEUED_TURNS
        {
            self.turns.push_back(direction);
        }
    }

    pub fn next_move(&mut self, heading: Direction) -> Direction {
        self.turns.pop_front().unwrap_or(heading)
    }

    pub fn hold_dash(&mut self, held: bool) {
        if held && !self.dash_held && !self.waiting {
            self.dash_left_ms = SHORTEST_DASH_MS;
        }
        self.dash_held = held;
    }

    pub fn end_dash(&mut self) {
        (self.dash_held, self.dash_left_ms) = (false, 0.0);
    }

    pub fn is_dashing(&self) -> bool {
        self.dash_held || self.dash_left_ms > 0.0
    }

    pub fn let_pass(&mut self, elapsed_ms: f64) {
        self.dash_left_ms -= elapsed_ms;
    }
}
