//! How scattered the free cells are.

use crate::rules::{Edges, Grid, Position};

/// Measures of the free cells, of which the head and the tail count as two.
pub struct Clutter {
    /// The free cells that touch no other.
    pub holes: u32,
    /// The places where two lie side by side.
    pub pairs: u32,
}

/// The free cells should lie together, around the head and the tail. Only there does a crowded
/// snake have a choice of moves.
pub fn clutter(position: &Position) -> Clutter {
    let (width, height) = (position.grid().width(), position.free_rows().len());
    let wraps = position.board().edges() == Edges::Wrap;
    let mut rows = [0; *Grid::SIDES.end() as usize + 2];
    rows[1..=height].copy_from_slice(position.free_rows());
    for end in [position.head(), position.tail()] {
        rows[usize::from(end.y) + 1] |= 1 << end.x;
    }
    if wraps {
        (rows[0], rows[height + 1]) = (rows[height], rows[1]);
    }
    let (mut pairs, mut holes) = (0, 0);
    for window in rows[..height + 2].windows(3).filter(|window| window[1] != 0) {
        let (above, row, below) = (window[0], window[1], window[2]);
        let seam = if wraps { row } else { 0 };
        let (left, right) = (row << 1 | seam >> (width - 1), row >> 1 | seam << (width - 1));
        pairs += (row & left).count_ones() + (row & above).count_ones();
        holes += (row & !(left | right | above | below)).count_ones();
    }
    Clutter { holes, pairs }
}
