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
pub fn best(position: &Position, score: &mut dyn FnMut(Cell) -> usize) -> Move {
    let is_safe = |it: &Move| tail_in_reach_after(position, &[it.cell]);
    // Checking safety costs a search, so the best are checked first.
    let choice = ranked(position, score).into_iter().flatten().find(is_safe);
    choice.unwrap_or_else(|| last_resort(position))
}

/// The legal moves, from the highest score down. There are at most three.
fn ranked(position: &Position, score: &mut dyn FnMut(Cell) -> usize) -> [Option<Move>; 3] {
    let (mut moves, mut scores) = ([None; 3], [(0, 0); 3]);
    for it in position.legal_moves() {
        let new = (score(it.cell), walls(position, it.cell));
        let place = scores.iter().take_while(|&&other| other > new).count();
        moves.copy_within(place..2, place + 1);
        scores.copy_within(place..2, place + 1);
        (moves[place], scores[place]) = (Some(it), new);
    }
    moves
}

/// The safe move after which the way to the tail is longest, which leaves most slack.
pub fn farthest_from_tail(position: &Position) -> Move {
    best(position, &mut |cell| moves_to_tail_after(position, &[cell]).unwrap_or(0))
}

/// Takes the largest room and hugs its edge, which gives the tail most time to open a way out.
/// With no legal move, crashes straight ahead.
fn last_resort(position: &Position) -> Move {
    let [largest, ..] = ranked(position, &mut |cell| room_after(position, cell) as usize);
    largest.unwrap_or(Move { direction: position.heading(), cell: position.head() })
}

/// The sides of `cell` that touch a wall, an obstacle or the snake.
fn walls(position: &Position, cell: Cell) -> usize {
    let neighbours = Direction::ALL.iter().map(|&way| position.board().neighbour(cell, way));
    neighbours.filter(|next| !next.is_some_and(|next| position.is_free(next))).count()
}
