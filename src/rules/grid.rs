//! Cells, directions and the board that they lie on.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{
    error::Error,
    typed::{Named, tidy},
};

/// One of the four ways to move, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// The reverse direction.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction after a turn to the right.
    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Whether a snake that is heading this way may move `next`: anywhere but straight back.
    pub fn allows(self, next: Self) -> bool {
        next != self.opposite()
    }

    /// The change in `(x, y)` of one move.
    pub fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

impl Named for Direction {
    const SETTING: &'static str = "direction";
    const ALL: &'static [Self] = &[Self::Up, Self::Right, Self::Down, Self::Left];

    fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// A square of the board, counted from (0, 0) at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The move that leads to `other`, if that is a neighbour on this side of the edges.
    pub(super) fn direction_to(self, other: Self) -> Option<Direction> {
        match (other.x.wrapping_sub(self.x) as i8, other.y.wrapping_sub(self.y) as i8) {
            (0, -1) => Some(Direction::Up),
            (1, 0) => Some(Direction::Right),
            (0, 1) => Some(Direction::Down),
            (-1, 0) => Some(Direction::Left),
            _ => None,
        }
    }
}

/// The size of a board, always within [`Grid::SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    /// The lengths that a side can have. A row fits one `u64`.
    pub const SIDES: RangeInclusive<u8> = 4..=64;

    /// A board of this size, if both sides are within [`Grid::SIDES`].
    pub const fn new(width: u8, height: u8) -> Option<Self> {
        let (least, most) = (*Self::SIDES.start(), *Self::SIDES.end());
        if least <= width && width <= most && least <= height && height <= most {
            Some(Self { width, height })
        } else {
            None
        }
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The place of `cell` in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(Cell::new(0, 0)), move |&Cell { x, y }| {
            let next = if x + 1 < self.width { Cell::new(x + 1, y) } else { Cell::new(0, y + 1) };
            (next.y < self.height).then_some(next)
        })
    }

    /// The cell one move from `cell`, unless a wall is there.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let next = Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
        self.contains(next).then_some(next)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Grid {
    type Err = Error;

    /// Reads `20x20`, or the same with `X`, `×`, `*` or spaces.
    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |side: &str| side.trim().parse().ok();
        tidy(text)
            .split_once(['x', '×', '*'])
            .and_then(|(width, height)| Self::new(side(width)?, side(height)?))
            .ok_or_else(|| {
                let (least, most) = Self::SIDES.into_inner();
                Error::bad_value("board", text, format!("{least}x{least} – {most}x{most}"))
            })
    }
}
