//! The turns that a person has asked for.

use std::collections::VecDeque;

use crate::rules::{Direction, Position};

const MOST_QUEUED_TURNS: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Person {
    /// The snake is held still until a direction.
    pub waiting: bool,
    turns: VecDeque<Direction>,
}

impl Person {
    pub fn new(waiting: bool) -> Self {
        Self { waiting, turns: VecDeque::new() }
    }

    /// Queues a turn for a snake with this `heading`, unless it would reverse or change nothing.
    pub fn turn(&mut self, direction: Direction, heading: Direction) {
        let last = self.turns.back().copied().unwrap_or(heading);
        if direction != last && last.allows(direction) && self.turns.len() < MOST_QUEUED_TURNS {
            self.turns.push_back(direction);
        }
    }

    /// Makes `direction` the next move of a snake that stands still, and says whether it did.
    /// It does not if that would crash while another move would not.
    pub fn set_off(&mut self, direction: Direction, position: &Position) -> bool {
        let accepted = position.heading().allows(direction) && !is_blunder(direction, position);
        if accepted {
            *self = Self { waiting: false, turns: [direction].into() };
        }
        accepted
    }

    /// Turns that were meant for another moment must not fire later.
    pub fn drop_turns(&mut self) {
        self.turns.clear();
    }

    pub fn next_move(&mut self, heading: Direction) -> Direction {
        self.turns.pop_front().unwrap_or(heading)
    }
}

/// Whether a move in `direction` is not legal, although another is.
pub(super) fn is_blunder(direction: Direction, position: &Position) -> bool {
    position.legal_move(direction).is_none() && position.legal_moves().next().is_some()
}
