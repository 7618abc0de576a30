//! What every planner offers.

use super::explanation::Explanation;
use crate::rules::{Direction, Moves, Position};

/// Steers one snake, from any position, for as long as every move is its own.
pub trait Planner {
    /// Does one short slice of work, and returns the next move once it is decided.
    ///
    /// The position has food. After `None` the caller asks again with the same position; after a
    /// move, with the position that the move led to.
    fn think(&mut self, position: &Position) -> Option<Direction>;

    /// Why it makes the next move from `position`, which is the game's own: the last decided move
    /// may still be to make. This may search, so [`Self::think`] need not keep notes for it.
    fn explain(&self, _position: &Position) -> Explanation {
        Explanation::default()
    }

    /// Why it will never decide another move. Only a bot can fail so.
    fn fault(&self) -> Option<&str> {
        None
    }

    /// Whether the game will be won wherever the food appears.
    fn is_assured(&self) -> bool {
        false
    }

    /// The lines of play from `position` that assure the win, where a new planner could not be sure
    /// to find them again. `position` is the game's own: the last decided move may still be to make.
    fn proof(&self, _position: &Position) -> Vec<Moves> {
        Vec::new()
    }

    /// Takes up another planner's [`Self::proof`] before the first move, unless it does not hold.
    fn adopt(&mut self, _position: &Position, _proof: &[Moves]) {}
}
