//! The rules of one move. A position knows no clock and no chance, and is all that a planner sees.

use std::collections::VecDeque;

use crate::{
    rules::{Cell, Direction, Grid},
    typed::Named,
};

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The snake moved.
    Moved,
    /// The snake ate and grew. The board has no food until some is placed.
    Ate,
    /// The snake hit a wall or itself, and stayed where it was.
    Crashed,
}

/// One move, and the cell that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Which way the head goes.
    pub direction: Direction,
    /// Where it arrives.
    pub cell: Cell,
}

/// A snake and its food on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    body: VecDeque<Cell>,
    /// Bit `x` of row `y` is set where the body is not.
    free_rows: Vec<u64>,
    heading: Direction,
    food: Option<Cell>,
}

impl Position {
    /// A snake with no food yet, if `body` (head first) is a chain of distinct cells on the board.
    /// A lone head is heading right.
    pub fn new(grid: Grid, body: &[Cell]) -> Option<Self> {
        let heading = match body {
            [] => return None,
            [_] => Direction::Right,
            [head, neck, ..] => neck.direction_to(*head)?,
        };
        let free_rows = vec![u64::MAX >> (64 - grid.width()); grid.height().into()];
        let mut position = Self { grid, body: VecDeque::new(), free_rows, heading, food: None };
        for &cell in body.iter().rev() {
            let joined = position.body.front().is_none_or(|last| last.distance(cell) == 1);
            if !joined || !position.is_free(cell) {
                return None;
            }
            position.push_head(cell);
        }
        Some(position)
    }

    /// The board.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The snake, head first. It is never empty.
    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    /// The number of cells that the snake covers.
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The first cell of the snake.
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// The last cell of the snake.
    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    /// The direction of the last move, even a fatal one.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The food. There is none on a full board.
    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    /// The number of cells that the snake does not cover.
    pub fn free_count(&self) -> usize {
        self.grid.area() - self.length()
    }

    /// Whether `cell` is on the board and off the snake.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.free_rows[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    /// The free cells: bit `x` of row `y`.
    pub fn free_rows(&self) -> &[u64] {
        &self.free_rows
    }

    /// The free cell that is number `n`, from 0, in reading order.
    pub fn nth_free(&self, mut n: usize) -> Option<Cell> {
        for (y, &row) in (0..).zip(&self.free_rows) {
            let count = row.count_ones() as usize;
            if n < count {
                let rest = (0..n).fold(row, |row, _| row & (row - 1));
                return Some(Cell::new(rest.trailing_zeros() as u8, y));
            }
            n -= count;
        }
        None
    }

    /// Where a move in `direction` takes the head, unless it crashes.
    /// The head may enter the cell that the tail is leaving.
    pub fn destination(&self, direction: Direction) -> Option<Cell> {
        let cell = self.grid.neighbour(self.head(), direction)?;
        (self.is_free(cell) || cell == self.tail()).then_some(cell)
    }

    /// The move in `direction`, unless it crashes or reverses.
    pub fn legal_move(&self, direction: Direction) -> Option<Move> {
        let cell = self.destination(direction).filter(|_| self.heading.allows(direction))?;
        Some(Move { direction, cell })
    }

    /// The moves that people and planners choose from, in the order of [`Direction`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Direction::ALL.iter().filter_map(|&direction| self.legal_move(direction))
    }

    /// Puts the food on `cell`.
    ///
    /// # Panics
    /// If the cell is not free.
    pub fn place_food(&mut self, cell: Cell) {
        assert!(self.is_free(cell), "food goes on a free cell");
        self.food = Some(cell);
    }

    /// Makes one move, legal or not. A snake of one or two cells survives a reversal.
    pub fn advance(&mut self, direction: Direction) -> Step {
        self.heading = direction;
        let Some(cell) = self.destination(direction) else {
            return Step::Crashed;
        };
        let ate = self.food.take_if(|food| *food == cell).is_some();
        if !ate && let Some(tail) = self.body.pop_back() {
            self.free_rows[usize::from(tail.y)] |= 1 << tail.x;
        }
        self.push_head(cell);
        if ate { Step::Ate } else { Step::Moved }
    }

    fn push_head(&mut self, cell: Cell) {
        self.free_rows[usize::from(cell.y)] &= !(1 << cell.x);
        self.body.push_front(cell);
    }
}
