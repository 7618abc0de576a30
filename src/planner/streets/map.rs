//! The one-way streets of a board.
//!
//! The board is tiled with clockwise rings of 2×2 cells, stretched to 3 at the end of an odd side.
//! Where two rings run side by side, a junction lets each cross into the other. Every junction has
//! as many ways in as out, which is why a snake that keeps to the streets is never stuck.

use std::ops::{Index, IndexMut};

use crate::{
    grid::{Cell, Direction, Grid},
    typed::Named,
};

/// A cell of the board or of the wall around it, numbered so that a move is one addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u16);

impl Spot {
    /// A piece of wall that is next to no cell.
    pub const NOWHERE: Self = Self(0);

    /// A number that no other spot has.
    pub fn number(self) -> u16 {
        self.0
    }

    /// Whether a way from the neighbour `from` to the neighbour `to` turns here.
    pub fn is_corner(self, from: Self, to: Self) -> bool {
        from.0 + to.0 != 2 * self.0
    }
}

/// The spots that the head enters, in order.
pub type Route = Vec<Spot>;

/// A power of two above the spots of the largest board, so that a mask replaces the bounds check.
const MOST_SPOTS: usize = (*Grid::SIDES.end() as usize + 2).pow(2).next_power_of_two();

/// A value for each [`Spot`].
#[derive(Clone)]
pub struct PerSpot<T> {
    values: Box<[T; MOST_SPOTS]>,
    used: usize,
}

impl<T: Copy> PerSpot<T> {
    pub fn new(grid: Grid, value: T) -> Self {
        let used = (usize::from(grid.width()) + 2) * (usize::from(grid.height()) + 2);
        let Ok(values) = vec![value; MOST_SPOTS].try_into() else { unreachable!() };
        Self { values, used }
    }

    pub fn fill(&mut self, value: T) {
        self.values[..self.used].fill(value);
    }
}

impl<T> Index<Spot> for PerSpot<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.values[usize::from(spot.0) % MOST_SPOTS]
    }
}

impl<T> IndexMut<Spot> for PerSpot<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.values[usize::from(spot.0) % MOST_SPOTS]
    }
}

/// The streets of one board, in one of their two orientations.
pub struct Map {
    grid: Grid,
    stride: u16,
    cells: PerSpot<Cell>,
    exits: PerSpot<[Spot; 2]>,
    entrances: PerSpot<[Spot; 2]>,
    /// The outer corner and the centre of an odd×odd board's 3×3 ring. They are two lanes of one
    /// street, which the snake may use only one at a time.
    twins: [Spot; 2],
}

impl Map {
    /// The streets that both modes' starting positions obey.
    pub fn new(grid: Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let mut map = Self {
            grid,
            stride: u16::from(width) + 2,
            cells: PerSpot::new(grid, Cell::new(0, 0)),
            exits: PerSpot::new(grid, [Spot::NOWHERE; 2]),
            entrances: PerSpot::new(grid, [Spot::NOWHERE; 2]),
            twins: [Spot::NOWHERE; 2],
        };
        for cell in grid.cells() {
            let spot = map.spot(cell);
            map.cells[spot] = cell;
            let Some(along) = ring_direction(grid, cell) else { continue };
            map.pave(cell, along);
            // The next ring lies to the left. If it runs the other way there, the two make a junction.
            let left = Direction::ALL[(along as usize + 3) % 4];
            let opposite = grid.neighbour(cell, along).and_then(|next| grid.neighbour(next, left));
            if opposite.and_then(|cell| ring_direction(grid, cell)) == Some(along.opposite()) {
                map.pave(cell, left);
            }
        }
        if grid.area() % 2 == 1 {
            let centre = Cell::new(width - 2, height - 2);
            map.pave(Cell::new(width - 1, height - 2), Direction::Left);
            map.pave(centre, Direction::Down);
            map.twins = [map.spot(Cell::new(width - 1, height - 1)), map.spot(centre)];
        }
        map
    }

    fn pave(&mut self, cell: Cell, direction: Direction) {
        let from = self.spot(cell);
        let to = self.neighbours(from)[direction as usize];
        self.exits[from] = [to, self.exits[from][0]];
        self.entrances[to] = [from, self.entrances[to][0]];
    }

    /// Turns every street around.
    pub fn reverse(&mut self) {
        std::mem::swap(&mut self.exits, &mut self.entrances);
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The side of a square board with the same area.
    pub fn side(&self) -> f32 {
        (self.grid.area() as f32).sqrt()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        Spot((u16::from(cell.y) + 1) * self.stride + u16::from(cell.x) + 1)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot]
    }

    /// The spots around a cell's `spot`, in the order of [`Direction`].
    pub fn neighbours(&self, Spot(spot): Spot) -> [Spot; 4] {
        [spot - self.stride, spot + 1, spot + self.stride, spot - 1].map(Spot)
    }

    /// Where the streets lead from `spot`. A missing second exit is [`Spot::NOWHERE`].
    pub fn exits(&self, spot: Spot) -> [Spot; 2] {
        self.exits[spot]
    }

    /// Where the streets to `spot` come from. A missing second entrance is [`Spot::NOWHERE`].
    pub fn entrances(&self, spot: Spot) -> [Spot; 2] {
        self.entrances[spot]
    }

    /// Whether a street leaves `cell` in `direction`.
    pub fn has_street(&self, cell: Cell, direction: Direction) -> bool {
        let next = self.grid.neighbour(cell, direction);
        self.grid.contains(cell)
            && next.is_some_and(|next| self.exits(self.spot(cell)).contains(&self.spot(next)))
    }

    /// The other lane of the street through `spot`, if it has two.
    pub fn twin(&self, spot: Spot) -> Option<Spot> {
        let [corner, centre] = self.twins;
        if spot == corner { Some(centre) } else { (spot == centre).then_some(corner) }
    }
}

/// The way round the ring that `cell` is on. The centre of a 3×3 ring has none.
fn ring_direction(grid: Grid, cell: Cell) -> Option<Direction> {
    let ends = |at: u8, side: u8| {
        let last_ring = (side - 2) & !1;
        (at.is_multiple_of(2) && at <= last_ring, at == side - 1 || at % 2 == 1 && at < last_ring)
    };
    let ((left, right), (top, bottom)) = (ends(cell.x, grid.width()), ends(cell.y, grid.height()));
    if top && !right {
        Some(Direction::Right)
    } else if right && !bottom {
        Some(Direction::Down)
    } else if bottom && !left {
        Some(Direction::Left)
    } else {
        left.then_some(Direction::Up)
    }
}
