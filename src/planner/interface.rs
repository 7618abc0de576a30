//! What every planner offers.

use crate::rules::{Cell, Direction, Moves, Position};

/// Steers one snake, from any position, for as long as every move is its own.
pub trait Planner {
    /// Does one short slice of work, and returns the next move once it is decided.
    ///
    /// The position has food. After `None` the caller asks again with the same position; after a
    /// move, with the position that the move led to.
    fn think(&mut self, position: &Position) -> Option<Direction>;

    /// The cells that the head is meant to enter, from the one that the last decided move leads to.
    fn route(&self) -> Vec<Cell>;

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

    /// Whether the planner keeps to one-way streets, and one leaves `cell` in `direction`.
    fn has_street(&self, _cell: Cell, _direction: Direction) -> bool {
        false
    }
}
