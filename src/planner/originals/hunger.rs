//! Breaks the endless loops that a fixed rule falls into.

use super::choice;
use crate::{
    planner::explanation::Reason,
    random::{Random, Stream},
    rules::{Move, Position},
};

/// A snake is taken to be in a loop after this many times the board's open cells without a meal.
const PATIENCE_LAPS: usize = 2;

/// Counts the moves since the last meal, and takes random detours once they are too many.
pub struct Hunger {
    length: usize,
    moves: usize,
    random: Random,
}

impl Hunger {
    pub fn new() -> Self {
        Self { length: 0, moves: 0, random: Random::new(Stream::Planner, 0) }
    }

    /// Counts one move. In a loop, half of the calls give a random safe move to make instead.
    pub fn detour(&mut self, position: &Position) -> Option<(Move, Reason)> {
        self.moves = if position.length() == self.length { self.moves + 1 } else { 0 };
        self.length = position.length();
        let in_loop = self.moves > PATIENCE_LAPS * position.board().area();
        (in_loop && self.random.below(2) == 0).then(|| {
            (choice::best(position, &mut |_| self.random.bits() as usize), Reason::BreakingLoop)
        })
    }
}
