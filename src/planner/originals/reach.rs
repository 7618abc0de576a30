//! What the head can still reach, with the body held still.
//!
//! A way from the head to the tail closes the body into a loop. The snake can follow that loop for
//! ever, whatever food appears on it, so a snake that keeps its tail in reach never dies. Letting
//! the body move during this check would find more ways, but new food can shut those.

use crate::rules::{Cell, Grid, Position};

/// A set of cells: bit `x` of row `y`.
type Rows = [u64; MOST_ROWS];

const MOST_ROWS: usize = *Grid::SIDES.end() as usize;
const NO_CELLS: Rows = [0; MOST_ROWS];

/// Whether the tail is in reach, or the game won, once the head has entered each cell of `route`.
/// The route must be free of crashes.
pub fn tail_in_reach_after(position: &Position, route: &[Cell]) -> bool {
    moves_to_tail_after(position, route).is_some()
}

/// The length of the shortest way to the tail after `route`, if there is one. A win counts as 0.
pub fn moves_to_tail_after(position: &Position, route: &[Cell]) -> Option<usize> {
    let Future { mut free, head, tail, length } = Future::after(position, route);
    if length == position.grid().area() || head == tail {
        return Some(0);
    }
    free[usize::from(tail.y)] |= 1 << tail.x;
    let mut wave = Wave::new(&mut free, head);
    let mut moves = 0;
    while wave.advance() {
        moves += 1;
        if wave.front[usize::from(tail.y)] >> tail.x & 1 == 1 {
            return Some(moves);
        }
    }
    None
}

/// The number of free cells that the head can reach once it has entered `cell`.
pub fn room_after(position: &Position, cell: Cell) -> u32 {
    let count = |rows: &Rows| rows.iter().map(|row| row.count_ones()).sum::<u32>();
    let mut free = Future::after(position, &[cell]).free;
    let before = count(&free);
    let mut wave = Wave::new(&mut free, cell);
    while wave.advance() {}
    before - count(&free)
}

/// As much of a later position as a wave needs. Unlike a [`Position`], it costs no allocation.
struct Future {
    free: Rows,
    head: Cell,
    tail: Cell,
    length: usize,
}

impl Future {
    fn after(position: &Position, route: &[Cell]) -> Self {
        let mut free = NO_CELLS;
        free[..position.free_rows().len()].copy_from_slice(position.free_rows());
        let (mut head, mut tail) = (position.head(), position.tail());
        let mut length = position.length();
        let mut tails = position.body().iter().rev().chain(route).skip(1);
        for &cell in route {
            if position.food() == Some(cell) && length == position.length() {
                length += 1;
            } else if let Some(&next) = tails.next() {
                free[usize::from(tail.y)] |= 1 << tail.x;
                tail = next;
            }
            free[usize::from(cell.y)] &= !(1 << cell.x);
            head = cell;
        }
        Self { free, head, tail, length }
    }
}

/// A breadth-first search that handles a row at a time.
struct Wave<'a> {
    unreached: &'a mut Rows,
    front: Rows,
    /// Bit `y` is set where row `y` of the front has a cell.
    front_rows: u64,
}

impl<'a> Wave<'a> {
    fn new(unreached: &'a mut Rows, start: Cell) -> Self {
        let mut front = NO_CELLS;
        front[usize::from(start.y)] = 1 << start.x;
        Self { unreached, front, front_rows: 1 << start.y }
    }

    /// Moves the front one cell outwards, and says whether any of it is left.
    fn advance(&mut self) -> bool {
        let mut rows = self.front_rows << 1 | self.front_rows | self.front_rows >> 1;
        self.front_rows = 0;
        // A row that is skipped was empty, and so was the one before it.
        let mut above = 0;
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            let (here, below) = (self.front[y], self.front.get(y + 1).unwrap_or(&0));
            self.front[y] = (above | here << 1 | here >> 1 | below) & self.unreached[y];
            self.unreached[y] &= !self.front[y];
            self.front_rows |= u64::from(self.front[y] != 0) << y;
            above = here;
        }
        self.front_rows != 0
    }
}
