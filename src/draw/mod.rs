//! Paints a game on a [`Surface`].
//!
//! Each frame is laid out as tiles and compared with the last. Only the tiles that differ are
//! painted, in whole device pixels, so a frame's cost does not grow with the snake.

mod animation;
mod classic;
mod color;
mod frame;
mod pixel;
mod plan;
mod scene;
mod sparks;
mod sprites;
mod square;
mod tile;

use std::ops::Range;

use self::{
    animation::{Animation, Pose},
    scene::Scene,
    square::Square,
    tile::Tile,
};
pub use self::{color::Color, frame::Frame};
use crate::rules::{Game, Mode};

/// Five pictures a second cannot make more than the three flashes that WCAG allows.
const CALM_INTERVAL_MS: f64 = 200.0;
/// Browsers on phones refuse larger canvases.
const LONGEST_SIDE: usize = 4096;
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

/// The choices that change the picture and not the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Whether Pixel glides and has effects.
    pub motion: bool,
    /// Whether the planner's route and the body's order are shown.
    pub show_plan: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { motion: true, show_plan: false }
    }
}

/// What the surface was last sized for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layout {
    mode: Mode,
    columns: usize,
    rows: usize,
    tile_side: usize,
}

/// Keeps one surface in step with a game.
#[derive(Debug, Default)]
pub struct Painter {
    /// How to paint.
    pub look: Look,
    room: (usize, usize),
    layout: Option<Layout>,
    animation: Option<Animation>,
    scene: Scene,
    shown: Vec<Tile>,
    shown_at: f64,
    strip: Vec<Color>,
}

impl Painter {
    /// A painter with no room yet.
    pub fn new(look: Look) -> Self {
        Self { look, ..Self::default() }
    }

    /// Gives the board this many pixels to fill, and has the next frame painted whole.
    pub fn set_room(&mut self, width: usize, height: usize) {
        self.room = (width.min(LONGEST_SIDE), height.min(LONGEST_SIDE));
        self.layout = None;
    }

    /// Has the next frame shown at rest, because it does not follow from the last.
    pub fn cut(&mut self) {
        self.animation = None;
    }

    /// Paints the frame at `now`, and says whether an effect needs another.
    pub fn paint(&mut self, frame: Frame, now: f64, surface: &mut impl Surface) -> bool {
        let game = frame.game;
        let layout = self.fit(game, surface);
        // Faster than a board a second, cells would flash.
        let blurred = frame.rate > game.position().grid().area().max(30) as f64;
        if blurred && !self.shown.is_empty() && now - self.shown_at < CALM_INTERVAL_MS {
            return true;
        }

        let pose = if self.look.motion && layout.mode == Mode::Pixel {
            self.animation.get_or_insert_with(|| Animation::resting(game)).advance(frame, now)
        } else {
            self.cut();
            Pose::STILL
        };
        self.scene.lay(game, pose, self.look.show_plan);
        if let Some(planner) =
            frame.planner.filter(|_| self.look.show_plan && game.outcome().is_none())
        {
            self.scene.lay_plan(game, planner);
        }
        self.paint_changes(layout, surface);
        std::mem::swap(&mut self.shown, &mut self.scene.tiles);
        self.shown_at = now;
        self.animation.as_ref().is_some_and(Animation::is_running)
    }

    fn fit(&mut self, game: &Game, surface: &mut impl Surface) -> Layout {
        let (columns, rows) = Scene::size(game);
        let tile_side = (self.room.0 / columns).min(self.room.1 / rows).max(SMALLEST_TILE);
        let layout = Layout { mode: game.mode(), columns, rows, tile_side };
        if self.layout.replace(layout) != Some(layout) {
            surface.set_size(columns * tile_side, rows * tile_side);
            self.shown.clear();
        }
        layout
    }

    fn paint_changes(&mut self, layout: Layout, surface: &mut impl Surface) {
        let changed: Vec<usize> = (0..self.scene.tiles.len())
            .filter(|&index| self.shown.get(index) != Some(&self.scene.tiles[index]))
            .collect();
        let scattered = changed.len() <= MOST_SCATTERED_TILES;
        let joined = |&a: &usize, &b: &usize| {
            a / layout.columns == b / layout.columns && (a + 1 == b || !scattered)
        };
        for run in changed.chunk_by(joined) {
            self.paint_strip(run[0]..run[run.len() - 1] + 1, layout, surface);
        }
    }

    fn paint_strip(&mut self, run: Range<usize>, layout: Layout, surface: &mut impl Surface) {
        let side = layout.tile_side;
        let stride = run.len() * side;
        if self.strip.len() < stride * side {
            self.strip.resize(stride * side, Color::default());
        }
        for (place, tile) in self.scene.tiles[run.clone()].iter().enumerate() {
            let square = &mut Square { pixels: &mut self.strip[place * side..], stride, side };
            match layout.mode {
                Mode::Pixel => pixel::paint(tile, square),
                Mode::Classic => classic::paint(tile, square),
            }
            plan::paint(tile, layout.mode, square);
        }
        let (column, row) = (run.start % layout.columns, run.start / layout.columns);
        surface.put(column * side, row * side, stride, &self.strip[..stride * side]);
    }
}
