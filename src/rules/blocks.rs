//! Where obstacles can stand.
//!
//! The board is cut into blocks of 2×2 cells, stretched to 3 at the end of an odd side. An obstacle
//! is a whole block that is not stretched. A snake can fill the rest if its blocks are connected,
//! as `docs/streets.md` shows. Replays rely on this test, so it may only ever accept more.

use super::{
    board::Board,
    grid::{Cell, Grid},
};

/// The shortest side of a board with obstacles.
pub const LEAST_SIDE: u8 = 8;

/// Whether `grid` can have obstacles.
pub fn has_room(grid: Grid) -> bool {
    grid.area().is_multiple_of(2) && grid.width().min(grid.height()) >= LEAST_SIDE
}

/// The top left cell of each block that an obstacle can take.
pub fn places(grid: Grid) -> impl Iterator<Item = Cell> {
    let fits = |at: u8, side: u8| at.is_multiple_of(2) && (at + 2 == side || at + 4 <= side);
    grid.cells().filter(move |cell| fits(cell.x, grid.width()) && fits(cell.y, grid.height()))
}

/// The cells of the block whose top left cell is given.
pub fn cells(Cell { x, y }: Cell) -> [Cell; 4] {
    [Cell::new(x, y), Cell::new(x + 1, y), Cell::new(x, y + 1), Cell::new(x + 1, y + 1)]
}

/// Whether the obstacles of `board` are whole blocks, and leave the other cells connected without
/// crossing an edge.
pub fn is_fillable(board: &Board) -> bool {
    let grid = board.grid();
    let is_obstacle = |&place: &Cell| cells(place).iter().all(|&cell| !board.is_open(cell));
    let covered = 4 * places(grid).filter(is_obstacle).count();
    covered == grid.area() - board.area() && is_connected(board)
}

fn is_connected(board: &Board) -> bool {
    let (open, Some(first)) = (board.open_rows(), board.cells().next()) else { return false };
    let mut reached = vec![0_u64; open.len()];
    reached[usize::from(first.y)] = 1 << first.x;
    let mut spreading = true;
    while std::mem::take(&mut spreading) {
        for y in 0..open.len() {
            let row = |y: usize| reached.get(y).copied().unwrap_or(0);
            let near = row(y) | row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1);
            spreading |= std::mem::replace(&mut reached[y], near & open[y]) != near & open[y];
        }
    }
    reached == open
}
