//! A planner's marks, laid out as tiles and painted over either look.

use std::ops::Range;

use super::{
    color::Color,
    legend::{self, Shape},
    square::Square,
    tile::{Marks, Sides, Tile},
    tiling::Tiling,
};
use crate::{
    planner::{Explanation, Mark, Marking},
    rules::{Cell, Direction, Game, Mode},
    typed::Named,
};

/// Fills an empty `layer` with the marks of `explanation`.
pub(super) fn lay(game: &Game, explanation: &Explanation, layer: &mut Vec<Marks>) {
    let tiling = Tiling::of(game);
    layer.resize(tiling.columns * tiling.rows, Marks::default());
    for &Marking { mark, from, to } in &explanation.markings {
        let Some(side) = game.position().board().direction(from, to) else {
            layer[tiling.index(to)][mark as usize] = Sides::ALL;
            continue;
        };
        if legend::shape(mark) == Shape::Arrow {
            layer[tiling.index(from)][mark as usize].insert(side);
            continue;
        }
        lay_half(tiling, mark, from, side, layer);
        lay_half(tiling, mark, to, side.opposite(), layer);
    }
}

/// Half of a move's mark: from `cell` to its edge on `side`, and on into the ring.
#[inline(always)]
fn lay_half(tiling: Tiling, mark: Mark, cell: Cell, side: Direction, layer: &mut [Marks]) {
    layer[tiling.index(cell)][mark as usize].insert(side);
    if let Some(ring) = tiling.ring_beside(cell, side) {
        layer[ring][mark as usize].insert(side.opposite());
    }
}

/// The colour of the tile's ground, if a mark fills it. Each look paints that under all else.
pub(super) fn fill(tile: &Tile, mode: Mode) -> Option<Color> {
    (!tile.marks[Mark::Searched as usize].is_empty()).then(|| legend::color(Mark::Searched, mode))
}

pub(super) fn paint(tile: &Tile, mode: Mode, square: &mut Square) {
    // Marks stop short of a face or a fruit.
    let is_busy = tile.snake.head.is_some() || tile.items.food.is_some();
    for (&mark, sides) in Mark::ALL.iter().zip(tile.marks).filter(|(_, sides)| !sides.is_empty()) {
        let color = legend::color(mark, mode);
        match legend::shape(mark) {
            Shape::Fill => {}
            Shape::Arrow if is_busy || tile.snake.segment.is_some() => {}
            Shape::Arrow => sides.iter().for_each(|side| paint_arrow(side, color, square)),
            Shape::Line | Shape::Dashes => {
                sides.iter().for_each(|side| paint_line(mark, side, is_busy, color, square));
            }
            Shape::Dot => paint_dot(color, square),
            Shape::Cross => paint_cross(color, square),
        }
    }
}

/// About one `part` of a tile's side, in its middle.
fn middle(square: &Square, part: usize) -> Range<usize> {
    let margin = (square.side - square.side.div_ceil(part)) / 2;
    margin..square.side - margin
}

/// Half of a move's line: from the edge on `side` to the middle.
fn paint_line(mark: Mark, side: Direction, is_short: bool, color: Color, square: &mut Square) {
    let part = match mark {
        Mark::Cycle => 24,
        // Wide enough to show on both sides of a route that shares its cells.
        Mark::Rejected => 4,
        _ => 10,
    };
    let across = middle(square, part);
    let (eighth, fifth) = (square.side.div_ceil(8), square.side.div_ceil(5));
    let depth = match legend::shape(mark) {
        Shape::Dashes => eighth,
        _ if is_short => fifth,
        _ => across.end,
    };
    square.fill_from(side, 0..depth, across.clone(), color);
    if legend::shape(mark) == Shape::Dashes && !is_short {
        square.fill_from(side, square.side / 2 - eighth..across.end, across, color);
    }
}

fn paint_arrow(side: Direction, color: Color, square: &mut Square) {
    let (middle, tip) = (square.side / 2, square.side / 16);
    for row in 0..square.side.div_ceil(7) {
        let across = middle - row - 1..middle + row + square.side % 2;
        square.fill_from(side, tip + row..tip + row + 1, across, color);
    }
}

fn paint_dot(color: Color, square: &mut Square) {
    let (long, short) = (middle(square, 3), middle(square, 5));
    square.fill(long.clone(), short.clone(), color);
    square.fill(short, long, color);
}

fn paint_cross(color: Color, square: &mut Square) {
    let (span, pen) = (middle(square, 3), square.side.div_ceil(14));
    for y in span.start..=span.end - pen {
        for x in [y, square.side - pen - y] {
            square.fill(x..x + pen, y..y + pen, color);
        }
    }
}
