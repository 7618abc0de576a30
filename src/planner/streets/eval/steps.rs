//! Moves a whole set of cells at once.

use wide::u64x2;

use super::bits::{Bits, Cells, NONE, Place, from_fn};
use crate::rules::{Cell, Direction, Grid};

/// The cells that each kind of move may leave.
#[derive(Clone)]
pub struct Steps {
    width: u32,
    right: Cells,
    left: Cells,
    within_pair: Cells,
    to_pair_above: Cells,
    to_pair_below: Cells,
    seams: Option<Box<Seams>>,
}

impl Steps {
    /// No moves yet.
    pub fn new(grid: Grid) -> Self {
        let [right, left, within_pair, to_pair_above, to_pair_below] = Default::default();
        let width = grid.width().into();
        Self { width, right, left, within_pair, to_pair_above, to_pair_below, seams: None }
    }

    /// Allows the move in `direction` from `cell`.
    pub fn allow(&mut self, grid: Grid, cell: Cell, direction: Direction) {
        let place = Place::of(grid, cell);
        if grid.neighbour(cell, direction).is_none() {
            let seams = self.seams.get_or_insert_with(|| Box::new(Seams::new(grid)));
            return place.insert(&mut seams.leaving[direction as usize]);
        }
        place.insert(match (direction, cell.y % 2) {
            (Direction::Right, _) => &mut self.right,
            (Direction::Left, _) => &mut self.left,
            (Direction::Up, 0) => &mut self.to_pair_above,
            (Direction::Down, 1) => &mut self.to_pair_below,
            _ => &mut self.within_pair,
        });
    }

    /// The cells that are one move from `front`, which is of this `colour`.
    ///
    /// A move across an odd side's seam stays on one colour. It waits in `late` for the next step.
    #[inline(always)]
    pub fn step<const N: usize>(
        &self,
        front: &Bits<N>,
        colour: usize,
        late: &mut Cells<N>,
    ) -> Bits<N> {
        let moving = |cells: &Cells, i: usize| front[i] & cells[colour][i];
        // Moves from one strip to the next.
        let [even, odd] = moving(&self.to_pair_below, N - 1).to_array();
        let from_above = u64x2::new([odd.rotate_left(self.width), even]);
        let [even, odd] = moving(&self.to_pair_above, 0).to_array();
        let from_below = u64x2::new([odd, even.rotate_right(self.width)]);
        let next = from_fn(
            #[inline(always)]
            |i| {
                let down = if i == 0 { from_above } else { moving(&self.to_pair_below, i - 1) };
                let up = if i == N - 1 { from_below } else { moving(&self.to_pair_above, i + 1) };
                let sideways = moving(&self.right, i) << 1_u32 | moving(&self.left, i) >> 1_u32;
                sideways | moving(&self.within_pair, i) | down | up
            },
        );
        let Some(seams) = &self.seams else { return next };
        // Only these copies leave the registers.
        let (front, mut next) = (*front, next);
        seams.cross(&front, colour, &mut next, late.as_flattened_mut());
        next
    }
}

/// The moves across edges that wrap around.
#[derive(Clone)]
struct Seams {
    /// The cells that may be left in each direction.
    leaving: [Cells; 4],
    grid: Grid,
    /// The register, word and first bit of the bottom row.
    bottom: (usize, usize, u32),
}

impl Seams {
    fn new(grid: Grid) -> Self {
        let bottom = Place::of(grid, Cell::new(0, grid.height() - 1)).address();
        Self { leaving: Default::default(), grid, bottom }
    }

    /// Adds to `next` the cells across a seam from `front`. One copy of this serves every size.
    #[inline(never)]
    fn cross(&self, front: &[u64x2], colour: usize, next: &mut [u64x2], late: &mut [u64x2]) {
        let (first, second) = late.split_at_mut(front.len());
        let (late, due) = if colour == 0 { (first, second) } else { (second, first) };
        next.iter_mut().zip(due).for_each(|(next, due)| *next |= std::mem::replace(due, NONE));
        let [up, right, down, left] = self.leaving.each_ref().map(|cells| &cells[colour % 2]);

        let last_column = u32::from(self.grid.width()) - 1;
        let across = if self.grid.width().is_multiple_of(2) { &mut *next } else { &mut *late };
        for (((across, &front), &right), &left) in across.iter_mut().zip(front).zip(right).zip(left)
        {
            *across |= (front & right) >> last_column | (front & left) << last_column;
        }

        let (register, word, bit) = self.bottom;
        let to_top = (front[register] & down[register]).to_array()[word % 2] >> bit;
        let to_bottom = (front[0] & up[0]).to_array()[0] << bit;
        let across = if self.grid.height().is_multiple_of(2) { next } else { late };
        across[0] |= u64x2::new([to_top, 0]);
        across[register] |= u64x2::new(if word == 0 { [to_bottom, 0] } else { [0, to_bottom] });
    }
}
