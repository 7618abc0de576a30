//! Paints a game on a [`Surface`].
//!
//! Each frame is laid out as tiles and compared with the last. Only the tiles that differ are
//! painted, in whole device pixels, so a frame's cost does not grow with the snake.

mod animation;
mod backdrop;
mod body;
mod classic;
mod color;
mod frame;
mod legend;
mod picture;
mod pixel;
mod plan;
mod scene;
mod sparks;
mod square;
mod tile;
mod tiling;

use self::{
    animation::{Animation, Pose},
    picture::Picture,
    scene::Scene,
};
pub use self::{
    color::Color,
    frame::Frame,
    legend::{LegendEntry, legend},
    picture::Surface,
    tiling::aspect,
};
use crate::{
    planner::{Explanation, Reason},
    rules::Mode,
};

/// Five pictures a second cannot make more than the three flashes that WCAG allows.
const CALM_INTERVAL_MS: f64 = 200.0;
/// Browsers on phones refuse larger canvases.
const LONGEST_SIDE: usize = 4096;

/// The choices that change the picture and not the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Whether Pixel glides and has effects.
    pub motion: bool,
    /// Whether the planner's marks and the body's order are shown.
    pub show_plan: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { motion: true, show_plan: false }
    }
}

/// Keeps one surface in step with a game.
#[derive(Debug, Default)]
pub struct Painter {
    /// How to paint.
    pub look: Look,
    room: (usize, usize),
    picture: Option<Picture>,
    scene: Option<Scene>,
    animation: Option<Animation>,
    /// The number of moves at which the planner last explained itself, and what it said.
    explained: Option<(usize, Explanation)>,
    shown_at: f64,
}

impl Painter {
    /// A painter with no room yet.
    pub fn new(look: Look) -> Self {
        Self { look, ..Self::default() }
    }

    /// Gives the board this many pixels to fill, and has the next frame painted whole.
    pub fn set_room(&mut self, width: usize, height: usize) {
        self.room = (width.min(LONGEST_SIDE), height.min(LONGEST_SIDE));
        self.picture = None;
    }

    /// Has the next frame shown at rest, because it does not follow from the last: the game or
    /// its planner is another.
    pub fn cut(&mut self) {
        (self.animation, self.explained) = (None, None);
    }

    /// Why the planner makes its next move from the position painted last, while its plan is shown.
    pub fn reason(&self) -> Option<Reason> {
        self.explained.as_ref().map(|(_, explanation)| explanation.reason)
    }

    /// Paints the frame at `now`, and says whether an effect needs another.
    pub fn paint(&mut self, frame: Frame, now: f64, surface: &mut impl Surface) -> bool {
        let game = frame.game;
        // Faster than a board a second, cells would flash.
        let blurred = frame.rate > game.position().grid().area().max(30) as f64;
        let fits = self.picture.as_ref().is_some_and(|picture| picture.fits(game));
        if blurred && fits && now - self.shown_at < CALM_INTERVAL_MS {
            return true;
        }

        let pose = if self.look.motion && game.mode() == Mode::Pixel {
            self.animation.get_or_insert_with(|| Animation::resting(game)).advance(frame, now)
        } else {
            self.animation = None;
            Pose::STILL
        };
        self.explain(frame);
        self.picture.take_if(|_| !fits);
        let picture = self.picture.get_or_insert_with(|| Picture::new(game, self.room, surface));
        self.scene.take_if(|scene| !fits || !scene.suits(game));
        let scene = self.scene.get_or_insert_with(|| Scene::new(game));
        scene.lay(frame, pose, self.look.show_plan, self.explained.as_ref().map(|(_, it)| it));
        picture.paint_changes(scene, surface);
        self.shown_at = now;
        self.animation.as_ref().is_some_and(Animation::is_running)
    }

    /// Asks the planner once for each decided move, since its answer may cost a search.
    fn explain(&mut self, Frame { game, planner, .. }: Frame) {
        let moves = game.moves().len();
        let kept =
            self.explained.take().filter(|(at, it)| *at == moves && it.reason != Reason::Thinking);
        self.explained = planner
            .filter(|_| self.look.show_plan && game.outcome().is_none())
            .map(|planner| kept.unwrap_or_else(|| (moves, planner.explain(game.position()))));
    }
}
