//! Where each cell lies among the tiles.

use crate::rules::{Cell, Direction, Game, Mode};

/// The tiles of a picture, in reading order: the board's cells, and in Pixel a ring round them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tiling {
    pub columns: usize,
    pub rows: usize,
    ring: usize,
}

impl Tiling {
    pub fn of(game: &Game) -> Self {
        let (grid, ring) = (game.position().grid(), usize::from(game.mode() == Mode::Pixel));
        let tiles = |cells: u8| usize::from(cells) + 2 * ring;
        Self { columns: tiles(grid.width()), rows: tiles(grid.height()), ring }
    }

    pub fn index(self, cell: Cell) -> usize {
        (usize::from(cell.y) + self.ring) * self.columns + usize::from(cell.x) + self.ring
    }

    /// The tile that lies `(dx, dy)` from `cell`, which must be in the picture.
    pub fn index_from(self, cell: Cell, (dx, dy): (i8, i8)) -> usize {
        let offset = isize::from(dy) * self.columns as isize + isize::from(dx);
        self.index(cell).wrapping_add_signed(offset)
    }

    /// Whether this `side` of `cell` is an edge of the board.
    pub fn is_edge(self, cell: Cell, side: Direction) -> bool {
        let is_last = |at: u8, tiles: usize| usize::from(at) + 1 + 2 * self.ring == tiles;
        match side {
            Direction::Up => cell.y == 0,
            Direction::Right => is_last(cell.x, self.columns),
            Direction::Down => is_last(cell.y, self.rows),
            Direction::Left => cell.x == 0,
        }
    }

    /// The tile on this `side` of `cell`, if it is in the ring.
    #[inline]
    pub fn ring_beside(self, cell: Cell, side: Direction) -> Option<usize> {
        (self.ring > 0 && self.is_edge(cell, side)).then(|| self.index_from(cell, side.offset()))
    }
}

/// The width of the picture of `game`, divided by its height.
pub fn aspect(game: &Game) -> f64 {
    let Tiling { columns, rows, .. } = Tiling::of(game);
    columns as f64 / rows as f64
}
