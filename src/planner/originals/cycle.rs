//! Classic's fixed cycle: zigzag along the rows, and return up column 0.
//!
//! ```text
//! even height    even width    two odd sides
//!   > > > v       v < < <        > > > > v
//!   ^ v < <       v > v ^        ^ v < < <
//!   ^ > > v       v ^ v ^        ^ > > > v
//!   ^ < < <       v ^ v ^        ^ v < v <
//!                 > ^ > ^        ^ < ^ < <
//! ```
//!
//! With two odd sides no cycle has every cell, so the bottom right corner takes the place of its
//! diagonal neighbour while it holds food. The cycle never crosses an edge.

use crate::rules::{Cell, Grid, Position};

/// The cycle as drawn above, or its mirror image.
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
        let grid = position.grid();
        Self { grid, mirrored: runs_anticlockwise(position) != zigzags_along_columns(grid) }
    }

    /// The cell after `cell` while these `foods` lie on the board.
    pub fn after(self, cell: Cell, foods: &[Cell]) -> Cell {
        let cell = self.reflect(cell);
        let corner = Cell::new(self.grid.width() - 1, self.grid.height() - 1);
        self.reflect(if zigzags_along_columns(self.grid) {
            transpose(after_along_rows(transpose(cell), transpose(corner), false))
        } else {
            after_along_rows(cell, corner, foods.contains(&self.reflect(corner)))
        })
    }

    fn carries(self, position: &Position) -> bool {
        let (head, body) = (position.head(), position.body());
        let goes_on = position.legal_moves().any(|it| it.cell == self.after(head, &[head]));
        // The cell ahead stands in for the food: a snake that is in the corner went there to eat.
        let follows = |(&ahead, &cell)| self.after(cell, &[ahead]) == ahead;
        goes_on && body.iter().zip(body.range(1..)).all(follows)
    }

    fn reflect(self, cell: Cell) -> Cell {
        if self.mirrored { Cell::new(self.grid.width() - 1 - cell.x, cell.y) } else { cell }
    }
}

/// Which way round the body runs, if a straight line closes it.
pub fn runs_anticlockwise(position: &Position) -> bool {
    let body = position.body();
    let cross = |index: usize| {
        let (to, from) = (body[index], body[(index + 1) % body.len()]);
        i32::from(from.x) * i32::from(to.y) - i32::from(to.x) * i32::from(from.y)
    };
    // The shoelace formula: twice the area that the body encloses, negative if anticlockwise.
    (0..body.len()).map(cross).sum::<i32>() < 0
}

/// Such a cycle runs anticlockwise, and the others clockwise.
fn zigzags_along_columns(grid: Grid) -> bool {
    grid.width().is_multiple_of(2) && grid.height() % 2 == 1
}

fn transpose(Cell { x, y }: Cell) -> Cell {
    Cell::new(y, x)
}

/// The cell after `cell` in the first or the last drawing, whose bottom right cell is `corner`.
fn after_along_rows(Cell { x, y }: Cell, corner: Cell, visit_corner: bool) -> Cell {
    // An odd number of rows would end on the wrong side, so the last two are combed up and down.
    let in_comb = corner.y.is_multiple_of(2) && y + 1 >= corner.y;
    let in_zigzag = !in_comb && y < corner.y;
    let (x, y) = match (x, y) {
        (0, 0) => (1, 0),
        (0, _) => (0, y - 1),
        _ if in_zigzag && y % 2 == 0 && x < corner.x => (x + 1, y),
        _ if in_zigzag && (y % 2 == 0 || x == 1) => (x, y + 1),
        _ if in_comb && y < corner.y && (x % 2 == 1 || x == corner.x && visit_corner) => (x, y + 1),
        _ if in_comb && y == corner.y && x % 2 == 0 && x < corner.x => (x, y - 1),
        _ => (x - 1, y),
    };
    Cell::new(x, y)
}
