//! Sets of cells in SIMD registers, laid out so that a move is a shift or the next register.
//!
//! Colour the board like a chessboard. A set is of one colour, so a pair of rows shares one row of
//! bits. The board is cut into strips of as many pairs as there are registers in use. Even strips lie
//! side by side in the registers' first words, and odd strips in their second.

use wide::u64x2;

use crate::rules::{Cell, Direction, Grid};

/// The registers that the largest board takes.
pub const MOST_REGISTERS: usize = 16;

/// A register with no cell in it.
pub const NONE: u64x2 = u64x2::new([0; 2]);

/// Some cells of one colour.
pub type Bits<const N: usize = MOST_REGISTERS> = [u64x2; N];

/// Some cells of both colours.
pub type Cells<const N: usize = MOST_REGISTERS> = [Bits<N>; 2];

/// How many registers a set on `grid` takes. Each size has code of its own, so there are few.
pub fn registers(grid: Grid) -> usize {
    match grid.height().div_ceil(2).div_ceil(64 / grid.width()) {
        ..=2 => 1,
        3..=4 => 2,
        5..=8 => 4,
        _ => MOST_REGISTERS,
    }
}

/// A cell's place in a set.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// The cell's bit. A register is changed whole, since a load after a narrower store stalls.
    mask: u64x2,
    colour: u8,
    register: u8,
}

impl Place {
    pub fn of(grid: Grid, Cell { x, y }: Cell) -> Self {
        let rows = 2 * registers(grid) as u8;
        let (strip, mut words) = (y / rows, [0; 2]);
        words[usize::from(strip % 2)] = 1 << (strip / 2 * grid.width() + x);
        Self { mask: words.into(), colour: (x + y) % 2, register: y % rows / 2 }
    }

    pub fn colour(&self) -> usize {
        usize::from(self.colour) % 2
    }

    /// Whether the cell is in some flattened [`Cells`].
    pub fn is_in(&self, set: &[u64x2]) -> bool {
        set[self.colour() * set.len() / 2 + usize::from(self.register)] & self.mask != NONE
    }

    #[inline(always)]
    pub fn insert<const N: usize>(&self, set: &mut Cells<N>) {
        set[self.colour()][usize::from(self.register) % N] |= self.mask;
    }

    #[inline(always)]
    pub fn remove<const N: usize>(&self, set: &mut Cells<N>) {
        set[self.colour()][usize::from(self.register) % N] &= !self.mask;
    }
}

/// The cells that each kind of move may leave.
#[derive(Clone)]
pub struct Moves {
    width: u32,
    right: Cells,
    left: Cells,
    within_pair: Cells,
    to_pair_above: Cells,
    to_pair_below: Cells,
    seams: Option<Box<Seams>>,
}

impl Moves {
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
        let Place { mask, register, .. } = Place::of(grid, Cell::new(0, grid.height() - 1));
        let [even, odd] = mask.to_array();
        let bottom = (register.into(), usize::from(even == 0), (even | odd).trailing_zeros());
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

/// Like [`std::array::from_fn`], which the compiler leaves as a call in the middle of the hot loop.
#[inline(always)]
pub fn from_fn<const N: usize>(register: impl Fn(usize) -> u64x2) -> Bits<N> {
    let mut bits = [NONE; N];
    for (i, slot) in bits.iter_mut().enumerate() {
        *slot = register(i);
    }
    bits
}

/// Takes `cells` out of `set`, and counts those that were in it.
#[inline(always)]
pub fn take<const N: usize>(set: &mut Bits<N>, cells: &Bits<N>) -> u32 {
    let mut counts = NONE;
    for (set, &cells) in set.iter_mut().zip(cells) {
        let taken = *set & cells;
        *set ^= taken;
        let [even, odd] = taken.to_array();
        counts += u64x2::new([even.count_ones().into(), odd.count_ones().into()]);
    }
    let [even, odd] = counts.to_array();
    (even + odd) as u32
}
