//! What the head can still reach, with the body held still.
//!
//! A way from the head to the tail closes the body into a loop. The snake can follow that loop for
//! ever, whatever food appears on it, so a snake that keeps its tail in reach never dies. Letting
//! the body move during this check would find more ways, but new food can shut those.

use std::iter::successors;

use super::wave::{Rows, Wave, rows};
use crate::{
    rules::{Cell, Direction, Position},
    typed::Named,
};

/// The moves from `cell` to the nearest food, if nothing were in the way.
pub fn moves_to_food(position: &Position, cell: Cell) -> usize {
    position.foods().iter().map(|&food| position.board().distance(cell, food)).min().unwrap_or(0)
}

/// The moves from `cell` to the nearest food round the obstacles, if the snake were not in the way.
pub fn open_moves_to_food(position: &Position, cell: Cell) -> usize {
    let board = position.board();
    if board.area() == board.grid().area() {
        return moves_to_food(position, cell);
    }
    Wave::new(board, &mut rows(board.open_rows()), cell).moves_to(position.foods()).unwrap_or(0)
}

/// Whether the tail is in reach, or the game won, once the head has entered each cell of `route`.
/// The route must be free of crashes, and have no food before its last cell.
pub fn tail_in_reach_after(position: &Position, route: &[Cell]) -> bool {
    moves_to_tail_after(position, route).is_some()
}

/// The length of the shortest way to the tail after `route`, if there is one. A win counts as 0.
pub fn moves_to_tail_after(position: &Position, route: &[Cell]) -> Option<usize> {
    let mut free = rows(position.free_rows());
    let Ends { head, tail, length } = follow(position, route, &mut free);
    if length == position.board().area() || head == tail {
        return Some(0);
    }
    free[usize::from(tail.y)] |= 1 << tail.x;
    Wave::new(position.board(), &mut free, head).moves_to(&[tail])
}

/// The cells of the way that [`moves_to_tail_after`] measures, or none if there is no way.
pub fn way_to_tail_after(position: &Position, route: &[Cell]) -> Vec<Cell> {
    let mut free = rows(position.free_rows());
    let Ends { head, tail, .. } = follow(position, route, &mut free);
    let (board, grid) = (position.board(), position.grid());
    free[usize::from(head.y)] |= 1 << head.x;
    // A wave from the tail numbers the cells, and the way goes down the numbers.
    let (mut wave, mut moves) = (Wave::new(board, &mut free, tail), vec![u16::MAX; grid.area()]);
    for count in 0.. {
        wave.for_each_cell(|cell| moves[grid.index(cell)] = count);
        if wave.is_at(head) || !wave.advance() {
            break;
        }
    }
    let nearer = |&cell: &Cell| {
        let mut neighbours = Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way));
        neighbours.find(|&next| moves[grid.index(next)] < moves[grid.index(cell)])
    };
    successors(Some(head), nearer).skip(1).collect()
}

/// The number of free cells that the head can reach once it has entered `cell`.
pub fn room_after(position: &Position, cell: Cell) -> u32 {
    let count = |rows: &Rows| rows.iter().map(|row| row.count_ones()).sum::<u32>();
    let mut free = rows(position.free_rows());
    follow(position, &[cell], &mut free);
    let before = count(&free);
    let mut wave = Wave::new(position.board(), &mut free, cell);
    while wave.advance() {}
    before - count(&free)
}

/// The ends and the length of a snake.
struct Ends {
    head: Cell,
    tail: Cell,
    length: usize,
}

/// Moves the snake along `route` in the `free` cells alone, which costs no allocation.
fn follow(position: &Position, route: &[Cell], free: &mut Rows) -> Ends {
    debug_assert!(!route.iter().rev().skip(1).any(|cell| position.foods().contains(cell)));
    let head = route.last().copied().unwrap_or(position.head());
    let length = position.length() + usize::from(position.foods().contains(&head));
    let front = &route[route.len().saturating_sub(length)..];
    let staying = length - front.len();
    position.body().range(staying..).for_each(|cell| free[usize::from(cell.y)] |= 1 << cell.x);
    front.iter().for_each(|cell| free[usize::from(cell.y)] &= !(1 << cell.x));
    let tail = staying.checked_sub(1).map_or_else(|| front[0], |last| position.body()[last]);
    Ends { head, tail, length }
}
