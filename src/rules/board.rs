//! A board's geometry: which cells are open, and where a move from each leads.

use std::sync::Arc;

use super::grid::{Cell, Direction, Grid};
use crate::typed::Named;

/// What the sides of the board do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edges {
    /// They kill.
    #[default]
    Walls,
    /// The snake leaves by one side and comes in at the other.
    Wrap,
}

impl Named for Edges {
    const SETTING: &'static str = "edges";
    const ALL: &'static [Self] = &[Self::Walls, Self::Wrap];

    fn name(self) -> &'static str {
        ["walls", "wrap"][self as usize]
    }
}

/// A grid with its edges and obstacles. It is cheap to clone.
///
/// ```
/// use wasm_snake::rules::{Board, Cell, Direction, Edges};
///
/// let board = Board::new("6x4".parse()?, Edges::Wrap, &[]);
/// assert_eq!(board.neighbour(Cell::new(0, 1), Direction::Left), Some(Cell::new(5, 1)));
/// # Ok::<(), wasm_snake::error::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    edges: Edges,
    open_rows: Arc<[u64]>,
    area: usize,
}

impl Board {
    /// A board with these `obstacles`, which must lie on the grid.
    pub fn new(grid: Grid, edges: Edges, obstacles: &[Cell]) -> Self {
        let mut rows = vec![u64::MAX >> (64 - grid.width()); grid.height().into()];
        for cell in obstacles {
            rows[usize::from(cell.y)] &= !(1 << cell.x);
        }
        let area = rows.iter().map(|row| row.count_ones() as usize).sum();
        Self { grid, edges, open_rows: rows.into(), area }
    }

    /// The size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// What the sides do.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The number of open cells, which is the length that wins.
    pub fn area(&self) -> usize {
        self.area
    }

    /// Whether `cell` is on the board and no obstacle.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.open_rows[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    /// The open cells: bit `x` of row `y`.
    pub fn open_rows(&self) -> &[u64] {
        &self.open_rows
    }

    /// The open cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_open(cell))
    }

    /// The obstacles' cells, in reading order.
    pub fn obstacles(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| !self.is_open(cell))
    }

    /// The cell one move from `cell`, unless a wall or an obstacle is there.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.beyond(cell, direction).filter(|&next| self.is_open(next))
    }

    /// As [`Self::neighbour`], but it may be an obstacle.
    #[inline]
    pub(super) fn beyond(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.grid.neighbour(cell, direction).or_else(|| {
            (self.edges == Edges::Wrap).then(|| match direction {
                Direction::Up => Cell { y: self.grid.height() - 1, ..cell },
                Direction::Right => Cell { x: 0, ..cell },
                Direction::Down => Cell { y: 0, ..cell },
                Direction::Left => Cell { x: self.grid.width() - 1, ..cell },
            })
        })
    }

    /// The move that leads `from` one cell `to` another, if they are neighbours.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        from.direction_to(to).or_else(|| {
            Direction::ALL.iter().copied().find(|&way| self.beyond(from, way) == Some(to))
        })
    }

    /// The moves between two cells, with no snake or obstacle in the way.
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let along = |from: u8, to: u8, side: u8| {
            let direct = from.abs_diff(to);
            usize::from(if self.edges == Edges::Wrap { direct.min(side - direct) } else { direct })
        };
        along(from.x, to.x, self.grid.width()) + along(from.y, to.y, self.grid.height())
    }
}

/// The board with walls and no obstacles.
impl From<Grid> for Board {
    fn from(grid: Grid) -> Self {
        Self::new(grid, Edges::Walls, &[])
    }
}
