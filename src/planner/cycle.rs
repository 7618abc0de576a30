//! Classic's fixed cycle: zigzag along the rows, and return up column 0.
//!
//! ```text
//! > > > v    > > > v    > > > > v
//! ^ v < <    ^ v < <    ^ v < < <
//! ^ > > v    ^ > > v    ^ > > > v
//! ^ < < <    ^ v < v    ^ v < v <
//!            ^ < ^ <    ^ < ^ < <
//! ```
//!
//! With an odd height, the last two rows are combed up and down. With two odd sides no cycle has
//! every cell, so the bottom right corner replaces its diagonal neighbour while it holds the food.

use crate::{
    grid::{
        Cell,
        Direction::{self, Down, Left, Right, Up},
        Grid,
    },
    position::Position,
};

/// The cycle as drawn above, which runs clockwise, or its mirror image.
#[derive(Clone, Copy)]
pub struct Cycle {
    grid: Grid,
    mirrored: bool,
}

impl Cycle {
    /// The cycle as drawn.
    pub fn new(grid: Grid) -> Self {
        Self { grid, mirrored: false }
    }

    /// The image that the snake lies on and can carry on along, if there is one.
    pub fn carrying(position: &Position) -> Option<Self> {
        let images = [false, true].map(|mirrored| Self { grid: position.grid(), mirrored });
        images.into_iter().find(|image| image.carries(position))
    }

    /// The image that runs the same way round as the snake. A long snake that keeps its tail in
    /// reach is a closed loop, which has little chance to turn itself inside out.
    pub fn suiting(position: &Position) -> Self {
        let body = position.body();
        let cross = |(to, from): (&Cell, &Cell)| {
            i32::from(from.x) * i32::from(to.y) - i32::from(to.x) * i32::from(from.y)
        };
        // The shoelace formula: twice the area that the body encloses, negative if anticlockwise.
        let winding: i32 = body.iter().zip(body.iter().cycle().skip(1)).map(cross).sum();
        Self { grid: position.grid(), mirrored: winding < 0 }
    }

    /// The cell after `cell` while the food is on `food`.
    pub fn after(self, cell: Cell, food: Cell) -> Cell {
        let (cell, food) = (self.reflect(cell), self.reflect(food));
        let next = self.grid.neighbour(cell, exit(self.grid, cell, food));
        self.reflect(next.expect("the cycle stays on the board"))
    }

    fn carries(self, position: &Position) -> bool {
        let (head, body) = (position.head(), position.body());
        let reverses =
            head.direction_to(self.after(head, head)) == Some(position.heading().opposite());
        // The cell ahead stands in for the food: a snake that is in the corner went there to eat.
        let follows = |(&ahead, &cell)| self.after(cell, ahead) == ahead;
        !reverses && body.iter().zip(body.range(1..)).all(follows)
    }

    fn reflect(self, cell: Cell) -> Cell {
        if self.mirrored { Cell::new(self.grid.width() - 1 - cell.x, cell.y) } else { cell }
    }
}

fn exit(grid: Grid, cell: Cell, food: Cell) -> Direction {
    let Cell { x, y } = cell;
    let corner = Cell::new(grid.width() - 1, grid.height() - 1);
    let in_comb = grid.height() % 2 == 1 && y + 1 >= corner.y;
    match (x, y) {
        (0, 0) => Right,
        (0, _) => Up,
        _ if cell == corner => Left,
        _ if in_comb && y == corner.y => {
            if x % 2 == 0 {
                Up
            } else {
                Left
            }
        }
        _ if in_comb => {
            if x % 2 == 1 || x == corner.x && food == corner {
                Down
            } else {
                Left
            }
        }
        _ if y % 2 == 0 => {
            if x == corner.x {
                Down
            } else {
                Right
            }
        }
        _ => {
            if x == 1 && y != corner.y {
                Down
            } else {
                Left
            }
        }
    }
}
