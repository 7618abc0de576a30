//! The rules of one move. A position knows no clock and no chance, and is all that a planner sees.

use std::collections::VecDeque;

use super::{
    board::Board,
    grid::{Cell, Direction, Grid},
};
use crate::typed::Named;

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The snake moved.
    Moved,
    /// The snake ate and grew. That food is gone until another is placed.
    Ate,
    /// The snake hit a wall, an obstacle or itself, and stayed where it was.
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
    board: Board,
    body: VecDeque<Cell>,
    free_rows: Vec<u64>,
    heading: Direction,
    foods: Vec<Cell>,
}

impl Position {
    /// A snake with no food yet, if `body` (head first) is a chain of distinct open cells.
    /// A lone head is heading right.
    pub fn new(board: impl Into<Board>, body: &[Cell]) -> Option<Self> {
        let board = board.into();
        let heading = match body {
            [] => return None,
            [_] => Direction::Right,
            [head, neck, ..] => board.direction(*neck, *head)?,
        };
        let free_rows = board.open_rows().to_vec();
        let mut position =
            Self { board, body: VecDeque::new(), free_rows, heading, foods: Vec::new() };
        for &cell in body.iter().rev() {
            let joins = |&last| position.board.direction(last, cell).is_some();
            if !position.is_free(cell) || !position.body.front().is_none_or(joins) {
                return None;
            }
            position.push_head(cell);
        }
        Some(position)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.board.grid()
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

    /// The oldest food. There is none on a full board.
    pub fn food(&self) -> Option<Cell> {
        self.foods.first().copied()
    }

    /// Every food, oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The number of open cells that the snake does not cover.
    pub fn free_count(&self) -> usize {
        self.board.area() - self.length()
    }

    /// Whether `cell` is open and off the snake. It may hold food.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid().contains(cell) && self.free_rows[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    /// The free cells: bit `x` of row `y`.
    pub fn free_rows(&self) -> &[u64] {
        &self.free_rows
    }

    /// The number of free cells that hold no food.
    pub fn empty_count(&self) -> usize {
        self.free_count() - self.foods.len()
    }

    /// The empty cell that is number `n`, from 0, in reading order.
    pub fn nth_empty(&self, mut n: usize) -> Option<Cell> {
        for (y, &row) in (0..).zip(&self.free_rows) {
            let foods = self.foods.iter().filter(|food| food.y == y);
            let row = foods.fold(row, |row, food| row & !(1 << food.x));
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
        let cell = self.board.beyond(self.head(), direction)?;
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

    /// Puts a food on `cell`.
    ///
    /// # Panics
    /// If the cell is not empty.
    pub fn place_food(&mut self, cell: Cell) {
        assert!(self.is_free(cell) && !self.foods.contains(&cell), "food goes on an empty cell");
        self.foods.push(cell);
    }

    /// Makes one move, legal or not. A snake of one or two cells survives a reversal.
    pub fn advance(&mut self, direction: Direction) -> Step {
        self.heading = direction;
        let Some(cell) = self.destination(direction) else {
            return Step::Crashed;
        };
        let ate = self.foods.contains(&cell);
        if ate {
            self.foods.retain(|&food| food != cell);
        } else if let Some(tail) = self.body.pop_back() {
            self.free_rows[usize::from(tail.y)] |= 1 << tail.x;
        }
        self.push_head(cell);
        if ate { Step::Ate } else { Step::Moved }
    }

    #[inline(always)]
    fn push_head(&mut self, cell: Cell) {
        self.free_rows[usize::from(cell.y)] &= !(1 << cell.x);
        self.body.push_front(cell);
    }
}
