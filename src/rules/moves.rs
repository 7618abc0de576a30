//! A game's moves, packed four to a byte so that saving them is one copy.

use super::grid::Direction;
use crate::typed::Named;

/// A list of directions. Move `i` is the two bits from bit `2 * (i % 4)` of byte `i / 4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    packed: Vec<u8>,
    len: usize,
}

impl Moves {
    /// The `len` moves in `packed`, if it holds exactly that many and its spare bits are zero.
    pub fn from_packed(packed: Vec<u8>, len: usize) -> Option<Self> {
        let exact = packed.len() == len.div_ceil(4)
            && packed.get(len / 4).is_none_or(|last| last >> (len % 4 * 2) == 0);
        exact.then_some(Self { packed, len })
    }

    /// The bytes that hold the moves.
    pub fn packed(&self) -> &[u8] {
        &self.packed
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Move number `index`, from 0.
    pub fn get(&self, index: usize) -> Option<Direction> {
        (index < self.len)
            .then(|| Direction::ALL[usize::from(self.packed[index / 4] >> (index % 4 * 2) & 3)])
    }

    /// The moves, first to last.
    pub fn iter(&self) -> impl Iterator<Item = Direction> {
        (0..self.len).map_while(|index| self.get(index))
    }

    /// Adds a move at the end.
    #[inline]
    pub fn push(&mut self, direction: Direction) {
        if self.len.is_multiple_of(4) {
            self.packed.push(0);
        }
        self.packed[self.len / 4] |= (direction as u8) << (self.len % 4 * 2);
        self.len += 1;
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut moves = Self::default();
        directions.into_iter().for_each(|direction| moves.push(direction));
        moves
    }
}
