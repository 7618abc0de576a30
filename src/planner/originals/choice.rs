//! Choosing among the legal moves.

use super::reach::{moves_to_tail_after, room_after, tail_in_reach_after};
use crate::{
    rules::{Cell, Direction, Move, Position},
    typed::Named,
};

/// The move in `direction`, if it is legal and leaves the tail in reach.
pub fn safe(position: &Position, direction: Direction) -> Option<Move> {
    position.legal_move(direction).filter(|it| tail_in_reach_after(position, &[it.cell]))
}

/// The safe move whose cell scores highest, or failing that the [`last_resort`].
/// Ties go to the cell with most walls, which leaves the free cells in fewer scraps.
pub fn best(position: &Position, mut score: impl FnMut(Cell) -> usize) -> Move {
    let mut scores = [None; 4];
    for (entry, it) in scores.iter_mut().zip(position.legal_moves()) {
        *entry = Some(((score(it.cell), walls(position, it.cell)), it));
    }
    // Checking safety costs a search, so the best are checked first.
    while let Some((_, choice)) =
        scores.iter_mut().max_by_key(|entry| entry.map(|(score, _)| score)).and_then(Option::take)
    {
        if tail_in_reach_after(position, &[choice.cell]) {
            return choice;
        }
    }
    last_resort(position)
}

/// The safe move after which the way to the tail is longest, which leaves most slack.
pub fn farthest_from_tail(position: &Position) -> Move {
    best(position, |cell| moves_to_tail_after(position, &[cell]).unwrap_or(0))
}

/// Takes the largest room and hugs its edge, which gives the tail most time to open a way out.
/// With no legal move, crashes straight ahead.
fn last_resort(position: &Position) -> Move {
    position
        .legal_moves()
        .max_by_key(|it| (room_after(position, it.cell), walls(position, it.cell)))
        .unwrap_or(Move { direction: position.heading(), cell: position.head() })
}

/// The sides of `cell` that touch a wall, an obstacle or the snake.
fn walls(position: &Position, cell: Cell) -> usize {
    let neighbours = Direction::ALL.iter().map(|&way| position.board().neighbour(cell, way));
    neighbours.filter(|next| !next.is_some_and(|next| position.is_free(next))).count()
}
