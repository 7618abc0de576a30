//! The clockwise rings that tile a board.

use std::cmp::Ordering;

use crate::rules::{Board, Cell, Direction, Edges};

/// The way round the ring that `cell` is on and the next cell, unless either is on the diagonal.
pub fn ring_street(board: &Board, cell: Cell) -> Option<(Direction, Cell)> {
    let along = ring_direction(board, cell)?;
    let next = board.neighbour(cell, along)?;
    ring_direction(board, next).and(Some((along, next)))
}

/// The way round the ring that `cell` is on. The diagonal is on none.
pub fn ring_direction(board: &Board, Cell { x, y }: Cell) -> Option<Direction> {
    let (grid, wraps) = (board.grid(), board.edges() == Edges::Wrap);
    let (width, height) = (grid.width(), grid.height());
    // Each part of a cut board is tiled from one cell in, so that its rings end at the far wall.
    let (x, y, width, height) = match x.cmp(&y) {
        _ if grid.area().is_multiple_of(2) => (x, y, width, height),
        _ if wraps && y == height - 1 => return Some(Direction::Right),
        _ if wraps => (x, y, width, height - 1),
        Ordering::Greater => (x - 1, y, width - 1, height),
        Ordering::Less => (x, y - 1, width, height - 1),
        Ordering::Equal => return None,
    };
    let ends = |at: u8, side: u8| {
        let last_ring = (side - 2) & !1;
        (at.is_multiple_of(2) && at <= last_ring, at == side - 1 || at % 2 == 1 && at < last_ring)
    };
    let ((left, right), (top, bottom)) = (ends(x, width), ends(y, height));
    if top && !right {
        Some(Direction::Right)
    } else if right && !bottom {
        Some(Direction::Down)
    } else if bottom && !left {
        Some(Direction::Left)
    } else {
        left.then_some(Direction::Up)
    }
}
