//! The one-way streets of a board.
//!
//! The board is tiled with clockwise rings of 2×2 cells, stretched to 3 at the end of an odd side.
//! Where two rings run side by side, a junction lets each cross into the other. Every junction has
//! as many ways in as out, which is why a snake that keeps to the streets is never stuck.
//! An obstacle takes a whole ring away, and rings also meet across an edge that wraps around.
//!
//! A board with two odd sides is cut along a diagonal, and each part is tiled by itself. The streets
//! across the cut have two lanes, whose rules are in `lanes.rs`. A torus needs no cut, since its
//! bottom row can be a ring by itself.

use std::ops::{Index, IndexMut};

use super::rings::{ring_direction, ring_street};
use crate::{
    rules::{Board, Cell, Direction, Grid},
    typed::Named,
};

/// The number of a cell, which rises in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellIndex(u16);

impl CellIndex {
    /// Any wall or obstacle.
    pub const NOWHERE: Self = Self(0);

    /// A number that no other cell has.
    pub fn number(self) -> u16 {
        self.0
    }
}

/// The cells that the head enters, in order.
pub type Route = Vec<CellIndex>;

/// A power of two above the cells of the largest board, so that a mask replaces the bounds check.
const MOST_CELLS: usize = (*Grid::SIDES.end() as usize + 2).pow(2).next_power_of_two();

/// A value for each [`CellIndex`].
#[derive(Clone)]
pub struct PerCell<T> {
    values: Box<[T; MOST_CELLS]>,
    used: usize,
}

impl<T: Copy> PerCell<T> {
    #[inline(never)]
    pub fn new(grid: Grid, value: T) -> Self {
        let used = (usize::from(grid.width()) + 2) * (usize::from(grid.height()) + 2);
        let Ok(values) = vec![value; MOST_CELLS].try_into() else { unreachable!() };
        Self { values, used }
    }

    fn as_slice(&self) -> &[T] {
        &self.values[..self.used]
    }

    /// Like `clone_from`, but it copies only the board's cells.
    pub fn copy_from(&mut self, other: &Self) {
        self.values[..self.used].copy_from_slice(other.as_slice());
    }

    #[inline(never)]
    pub fn fill(&mut self, value: T) {
        self.values[..self.used].fill(value);
    }
}

impl<T> Index<CellIndex> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: CellIndex) -> &T {
        &self.values[usize::from(cell.0) % MOST_CELLS]
    }
}

impl<T> IndexMut<CellIndex> for PerCell<T> {
    fn index_mut(&mut self, cell: CellIndex) -> &mut T {
        &mut self.values[usize::from(cell.0) % MOST_CELLS]
    }
}

/// The streets of one board, in one of their two orientations.
#[derive(Clone)]
pub struct Map {
    board: Board,
    stride: u16,
    indices: Vec<CellIndex>,
    cells: PerCell<Cell>,
    neighbours: PerCell<[CellIndex; 4]>,
    exits: PerCell<[CellIndex; 2]>,
    entrances: PerCell<[CellIndex; 2]>,
    diagonal: Vec<CellIndex>,
    lanes: PerCell<Option<u8>>,
}

impl Map {
    /// The board with no streets yet.
    pub(super) fn unpaved(board: &Board) -> Self {
        let grid = board.grid();
        let mut map = Self {
            board: board.clone(),
            neighbours: PerCell::new(grid, [CellIndex::NOWHERE; 4]),
            stride: u16::from(grid.width()) + 2,
            indices: Vec::new(),
            cells: PerCell::new(grid, Cell::new(0, 0)),
            exits: PerCell::new(grid, [CellIndex::NOWHERE; 2]),
            entrances: PerCell::new(grid, [CellIndex::NOWHERE; 2]),
            diagonal: Vec::new(),
            lanes: PerCell::new(grid, None),
        };
        for cell in board.cells() {
            let index = map.index(cell);
            map.indices.push(index);
            map.cells[index] = cell;
            for &direction in Direction::ALL {
                if let Some(next) = board.neighbour(cell, direction) {
                    map.neighbours[index][direction as usize] = map.index(next);
                }
            }
        }
        map
    }

    /// The streets that both modes' starting positions obey.
    pub fn new(board: &Board) -> Self {
        let mut map = Self::unpaved(board);
        for cell in board.cells() {
            if ring_direction(board, cell).is_none() {
                map.add_lane(map.index(cell));
            }
            let Some((along, next)) = ring_street(board, cell) else { continue };
            map.pave(cell, next);
            // The next ring lies to the left. If it runs the other way there, the two make a junction.
            let left = along.clockwise().opposite();
            if let Some(opposite) = board.neighbour(next, left)
                && let Some((back, across)) = ring_street(board, opposite)
                && back == along.opposite()
            {
                map.pave(cell, across);
            }
        }
        for at in 1..map.diagonal.len() as u8 {
            let (above, below) = (Cell::new(at, at - 1), Cell::new(at - 1, at));
            let (from, to) = if at % 2 == 0 { (above, below) } else { (below, above) };
            for lane in [Cell::new(at - 1, at - 1), Cell::new(at, at)] {
                map.pave(from, lane);
                map.pave(lane, to);
            }
        }
        map
    }

    /// Adds `cell` to the [`Self::diagonal`], down and to the right of the last.
    #[inline(never)]
    pub(super) fn add_lane(&mut self, cell: CellIndex) {
        self.lanes[cell] = Some(self.diagonal.len() as u8);
        self.diagonal.push(cell);
    }

    #[inline(never)]
    pub(super) fn pave(&mut self, from: Cell, to: Cell) {
        let (from, to) = (self.index(from), self.index(to));
        self.exits[from] = [to, self.exits[from][0]];
        self.entrances[to] = [from, self.entrances[to][0]];
    }

    /// Turns every street around.
    pub fn reverse(&mut self) {
        std::mem::swap(&mut self.exits, &mut self.entrances);
    }

    /// Whether `other`, a map of the same board, has the same streets.
    pub fn has_streets_of(&self, other: &Self) -> bool {
        self.exits.as_slice() == other.exits.as_slice()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// The open cells, in reading order.
    pub fn indices(&self) -> &[CellIndex] {
        &self.indices
    }

    /// The number of open cells.
    pub fn area(&self) -> usize {
        self.board.area()
    }

    /// The side of a square board with the same area.
    pub fn side(&self) -> f32 {
        (self.area() as f32).sqrt()
    }

    pub fn index(&self, cell: Cell) -> CellIndex {
        CellIndex((u16::from(cell.y) + 1) * self.stride + u16::from(cell.x) + 1)
    }

    pub fn cell(&self, index: CellIndex) -> Cell {
        self.cells[index]
    }

    /// The cells around `cell`, in the order of [`Direction`].
    pub fn neighbours(&self, cell: CellIndex) -> [CellIndex; 4] {
        self.neighbours[cell]
    }

    /// Whether the move `from` a cell `to` its neighbour is to the left or right.
    #[inline(always)]
    pub fn is_sideways(&self, from: CellIndex, to: CellIndex) -> bool {
        from.0.abs_diff(to.0) < self.stride
    }

    /// The move that leads `from` one cell `to` another, if they are neighbours.
    #[inline(never)]
    pub fn direction(&self, from: CellIndex, to: CellIndex) -> Option<Direction> {
        self.neighbours(from).iter().position(|&cell| cell == to).map(|way| Direction::ALL[way])
    }

    /// Where the streets lead from `cell`. A missing second exit is [`CellIndex::NOWHERE`].
    pub fn exits(&self, cell: CellIndex) -> [CellIndex; 2] {
        self.exits[cell]
    }

    /// Where the streets to `cell` come from. A missing second entrance is [`CellIndex::NOWHERE`].
    pub fn entrances(&self, cell: CellIndex) -> [CellIndex; 2] {
        self.entrances[cell]
    }

    /// Whether a street leaves `cell` in `direction`.
    pub fn has_street(&self, cell: Cell, direction: Direction) -> bool {
        self.board.is_open(cell) && {
            let next = self.neighbours(self.index(cell))[direction as usize];
            next != CellIndex::NOWHERE && self.exits(self.index(cell)).contains(&next)
        }
    }

    /// The cut through a walled board with two odd sides, from the top left corner. Other boards have none.
    pub fn diagonal(&self) -> &[CellIndex] {
        &self.diagonal
    }

    /// Whether the streets have two lanes somewhere, so that every loop on them leaves a cell out.
    pub fn has_spare(&self) -> bool {
        !self.diagonal.is_empty()
    }

    /// The place of `cell` in the [`Self::diagonal`].
    #[inline(always)]
    pub fn lane(&self, cell: CellIndex) -> Option<usize> {
        self.lanes[cell].map(usize::from)
    }
}
