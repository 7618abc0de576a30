//! The device pixels of one tile.

use std::ops::Range;

use super::color::Color;
use crate::rules::Direction;

/// A square window on a strip of pixels.
pub(super) struct Square<'a> {
    /// From the square's top left pixel on.
    pub pixels: &'a mut [Color],
    /// The width of the strip.
    pub stride: usize,
    pub side: usize,
}

impl Square<'_> {
    pub fn fill(&mut self, xs: Range<usize>, ys: Range<usize>, color: Color) {
        for y in ys {
            self.pixels[y * self.stride..][xs.clone()].fill(color);
        }
    }

    /// Fills what is left, if anything, within a margin of `inset` on every side.
    pub fn fill_inset(&mut self, inset: usize, color: Color) {
        let span = inset..self.side.saturating_sub(inset);
        self.fill(span.clone(), span, color);
    }

    /// Fills a rectangle that is given by its depth from the edge on `side`, and its span across.
    pub fn fill_from(
        &mut self,
        side: Direction,
        depth: Range<usize>,
        across: Range<usize>,
        color: Color,
    ) {
        let mirrored = self.side - depth.end..self.side - depth.start;
        match side {
            Direction::Up => self.fill(across, depth, color),
            Direction::Right => self.fill(mirrored, across, color),
            Direction::Down => self.fill(across, mirrored, color),
            Direction::Left => self.fill(depth, across, color),
        }
    }

    /// Fills the square with `art`. Each device pixel takes the nearest colour, so edges stay hard.
    pub fn stretch<const N: usize>(&mut self, art: &[[Color; N]; N]) {
        let side = self.side;
        let start = |unit: usize| (unit * side + N / 2) / N;
        for (unit, row) in art.iter().enumerate() {
            let (top, bottom) = (start(unit), start(unit + 1));
            if top == bottom {
                continue;
            }
            let first = top * self.stride;
            let line = &mut self.pixels[first..first + side];
            let mut left = 0;
            // Most of a row is one colour, so it is filled in runs.
            for run in row.chunk_by(|a, b| a == b) {
                line[start(left)..start(left + run.len())].fill(run[0]);
                left += run.len();
            }
            for y in top + 1..bottom {
                self.pixels.copy_within(first..first + side, y * self.stride);
            }
        }
    }
}
