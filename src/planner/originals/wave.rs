//! A breadth-first search that handles a row at a time.

use crate::rules::{Board, Cell, Edges, Grid};

/// A set of cells: bit `x` of row `y`.
pub type Rows = [u64; MOST_ROWS];

const MOST_ROWS: usize = *Grid::SIDES.end() as usize;
const NO_CELLS: Rows = [0; MOST_ROWS];

/// The set that has these rows.
pub fn rows(rows: &[u64]) -> Rows {
    let mut all = NO_CELLS;
    all[..rows.len()].copy_from_slice(rows);
    all
}

/// The cells at one distance from a start, which are taken out of those still unreached.
pub struct Wave<'a> {
    grid: Grid,
    edges: Edges,
    unreached: &'a mut Rows,
    front: Rows,
    /// Bit `y` is set where row `y` of the front has a cell.
    front_rows: u64,
}

impl<'a> Wave<'a> {
    pub fn new(board: &Board, unreached: &'a mut Rows, start: Cell) -> Self {
        let (grid, edges) = (board.grid(), board.edges());
        let mut wave = Self { grid, edges, unreached, front: NO_CELLS, front_rows: 1 << start.y };
        wave.front[usize::from(start.y)] = 1 << start.x;
        wave
    }

    /// Whether the front has `cell`.
    pub fn is_at(&self, cell: Cell) -> bool {
        self.front[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    /// Calls `visit` with each cell of the front.
    pub fn for_each_cell(&self, mut visit: impl FnMut(Cell)) {
        for (y, mut row) in (0..self.grid.height()).zip(self.front) {
            while row != 0 {
                visit(Cell::new(row.trailing_zeros() as u8, y));
                row &= row - 1;
            }
        }
    }

    /// Advances until the front has one of `goals`, and counts the moves.
    pub fn moves_to(&mut self, goals: &[Cell]) -> Option<usize> {
        let mut moves = 0;
        while !goals.iter().any(|&goal| self.is_at(goal)) {
            self.advance().then_some(())?;
            moves += 1;
        }
        Some(moves)
    }

    /// Moves the front one cell outwards, and says whether any of it is left.
    pub fn advance(&mut self) -> bool {
        match self.edges {
            Edges::Walls => self.advance_over(0),
            Edges::Wrap => self.advance_over(u64::MAX),
        }
    }

    /// `seam` is a mask for what crosses the edges. As a constant, it costs walled boards nothing.
    #[inline(always)]
    fn advance_over(&mut self, seam: u64) -> bool {
        let (width, height) = (self.grid.width(), self.grid.height());
        let mut rows = self.front_rows | beside(self.front_rows, height, seam);
        self.front_rows = 0;
        let last = usize::from(height) - 1;
        let below_last = self.front[0] & seam;
        // A row that is skipped was empty, and so was the one before it.
        let mut above = self.front[last] & seam;
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            let here = self.front[y];
            let below = if y < last { self.front[y + 1] } else { below_last };
            self.front[y] = (above | beside(here, width, seam) | below) & self.unreached[y];
            self.unreached[y] &= !self.front[y];
            self.front_rows |= u64::from(self.front[y] != 0) << y;
            above = here;
        }
        self.front_rows != 0
    }
}

/// The neighbours of `bits` in a line of this `length`. One may lie past its end.
#[inline(always)]
fn beside(bits: u64, length: u8, seam: u64) -> u64 {
    let across = bits >> (length - 1) | (bits & 1) << (length - 1);
    bits << 1 | bits >> 1 | across & seam
}
