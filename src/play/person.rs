//! The turns that a person has asked for.

use std::collections::VecDeque;

use crate::rules::Direction;

const MOST_QUEUED_TURNS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Person {
    /// The snake is held still until the first direction.
    pub waiting: bool,
    turns: VecDeque<Direction>,
}

impl Person {
    pub fn waiting() -> Self {
        Self { waiting: true, ..Self::default() }
    }

    /// Queues a turn for a snake with this `heading`, unless it would reverse or change nothing.
    pub fn turn(&mut self, direction: Direction, heading: Direction) {
        let last = self.turns.back().copied().unwrap_or(heading);
        if direction != last && last.allows(direction) && self.turns.len() < MOST_QUEUED_TURNS {
            self.turns.push_back(direction);
        }
    }

    pub fn next_move(&mut self, heading: Direction) -> Direction {
        self.turns.pop_front().unwrap_or(heading)
    }
}
