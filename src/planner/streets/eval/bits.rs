//! Sets of cells in SIMD registers, laid out so that a move is a shift or the next register.
//!
//! Colour the board like a chessboard. A set is of one colour, so a pair of rows shares one row of
//! bits. The board is cut into strips of as many pairs as there are registers in use. Even strips lie
//! side by side in the registers' first words, and odd strips in their second.

use wide::u64x2;

use crate::rules::{Cell, Grid};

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

    /// The register, word and bit.
    pub fn address(&self) -> (usize, usize, u32) {
        let [even, odd] = self.mask.to_array();
        (self.register.into(), usize::from(even == 0), (even | odd).trailing_zeros())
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
