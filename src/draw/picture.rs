//! Turns tiles into device pixels, and puts them on a surface in strips.

use std::ops::Range;

use super::{classic, color::Color, pixel, plan, scene::Scene, square::Square, tiling::Tiling};
use crate::rules::{Game, Mode};

const SMALLEST_TILE: usize = 2;
/// With more changed tiles than this, one strip a row is cheaper than one for each run of them.
const MOST_SCATTERED_TILES: usize = 32;

/// Somewhere to put pixels.
pub trait Surface {
    /// Takes this size in pixels. What it showed may be lost.
    fn set_size(&mut self, width: usize, height: usize);

    /// Shows `pixels`, in rows of `width`, with the first at `(x, y)`.
    fn put(&mut self, x: usize, y: usize, width: usize, pixels: &[Color]);
}

/// A surface's picture, at one size and in one mode.
#[derive(Debug)]
pub(super) struct Picture {
    mode: Mode,
    tiling: Tiling,
    tile_side: usize,
    strip: Vec<Color>,
}

impl Picture {
    /// Gives `surface` the largest size for `game` that fits in `room`.
    pub fn new(game: &Game, room: (usize, usize), surface: &mut impl Surface) -> Self {
        let tiling @ Tiling { columns, rows, .. } = Tiling::of(game);
        let tile_side = (room.0 / columns).min(room.1 / rows).max(SMALLEST_TILE);
        surface.set_size(columns * tile_side, rows * tile_side);
        let strip = vec![Color::default(); columns * tile_side * tile_side];
        Self { mode: game.mode(), tiling, tile_side, strip }
    }

    pub fn fits(&self, game: &Game) -> bool {
        (self.mode, self.tiling) == (game.mode(), Tiling::of(game))
    }

    pub fn paint_changes(&mut self, scene: &Scene, surface: &mut impl Surface) {
        let (changes, columns) = (scene.changes(), self.tiling.columns);
        let scattered = changes.len() <= MOST_SCATTERED_TILES;
        let joined =
            |&a: &usize, &b: &usize| a / columns == b / columns && (a + 1 == b || !scattered);
        for run in changes.chunk_by(joined) {
            self.paint_strip(scene, run[0]..run[run.len() - 1] + 1, surface);
        }
    }

    fn paint_strip(&mut self, scene: &Scene, run: Range<usize>, surface: &mut impl Surface) {
        let (side, columns) = (self.tile_side, self.tiling.columns);
        let stride = run.len() * side;
        for (place, index) in run.clone().enumerate() {
            let tile = &scene.tile(index);
            let square = &mut Square { pixels: &mut self.strip[place * side..], stride, side };
            match self.mode {
                Mode::Pixel => pixel::paint(tile, square),
                Mode::Classic => classic::paint(tile, square),
            }
            plan::paint(tile, self.mode, square);
        }
        let (column, row) = (run.start % columns, run.start / columns);
        surface.put(column * side, row * side, stride, &self.strip[..stride * side]);
    }
}
