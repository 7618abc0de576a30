//! Lays a frame out as tiles.

use super::{
    animation::Pose,
    backdrop::Backdrop,
    body::{self, Role},
    frame::Frame,
    plan, sparks,
    tile::{ART, Items, Marks, Snake, Sparks, Tile},
    tiling::Tiling,
};
use crate::{planner::Explanation, rules::Game};

/// What changes from frame to frame, for each tile. A ghost or marks that a frame lacks
/// cost nothing: their layers are empty.
#[derive(Debug, Default)]
struct Layers {
    ghost: Vec<Snake>,
    snake: Vec<Snake>,
    items: Vec<Items>,
    marks: Vec<Marks>,
}

/// The tiles of this frame and of the last.
#[derive(Debug)]
pub(super) struct Scene {
    backdrop: Backdrop,
    now: Layers,
    last: Layers,
}

impl Scene {
    /// A scene for the frames of `game`, in the first of which every tile has changed.
    pub fn new(game: &Game) -> Self {
        Self { backdrop: Backdrop::of(game), now: Layers::default(), last: Layers::default() }
    }

    pub fn suits(&self, game: &Game) -> bool {
        self.backdrop.suits(game)
    }

    pub fn tile(&self, index: usize) -> Tile {
        let Layers { ghost, snake, items, marks } = &self.now;
        let (terrain, ghost) =
            (self.backdrop.tiles[index], ghost.get(index).copied().unwrap_or_default());
        Tile {
            terrain,
            ghost,
            snake: snake[index],
            items: items[index],
            marks: marks.get(index).copied().unwrap_or_default(),
        }
    }

    /// The tiles that differ from the last frame's, in reading order.
    pub fn changes(&self) -> Vec<usize> {
        let (now, last) = (&self.now, &self.last);
        let sizes = |layers: &Layers| (layers.snake.len(), layers.ghost.len(), layers.marks.len());
        let all = 0..now.snake.len();
        if sizes(now) != sizes(last) {
            return all.collect();
        }
        let has_extras = !now.ghost.is_empty() || !now.marks.is_empty();
        all.filter(|&index| {
            now.snake[index] != last.snake[index]
                || now.items[index] != last.items[index]
                || has_extras
                    && (now.ghost.get(index), now.marks.get(index))
                        != (last.ghost.get(index), last.marks.get(index))
        })
        .collect()
    }

    /// Goes on to `frame` in `pose`. With `ordered`, the skin shows the body's order.
    pub fn lay(
        &mut self,
        frame: Frame,
        pose: Pose,
        ordered: bool,
        explanation: Option<&Explanation>,
    ) {
        let (game, tiling) = (frame.game, Tiling::of(frame.game));
        std::mem::swap(&mut self.now, &mut self.last);
        let (Layers { ghost, snake, items, marks }, count) =
            (&mut self.now, self.backdrop.tiles.len());
        items.clear();
        items.resize(count, Items::default());

        // The fruit just eaten stays until the gliding head covers it.
        let is_swallowing = body::has_just_eaten(game) && pose.glide < ART * 3 / 4;
        let eaten = is_swallowing.then(|| game.position().head());
        for &cell in game.position().foods().iter().chain(&eaten) {
            items[tiling.index(cell)].food = Some(self.backdrop.fruit(cell));
        }
        body::lay(game, pose, if ordered { Role::Explained } else { Role::Player }, snake);
        ghost.clear();
        if let Some(rival) = frame.ghost {
            let keeps_pace = rival.moves().len() == game.moves().len() && rival.outcome().is_none();
            body::lay(rival, if keeps_pace { pose } else { Pose::STILL }, Role::Ghost, ghost);
        }
        marks.clear();
        if let Some(explanation) = explanation {
            plan::lay(game, explanation, marks);
        }
        // Only Pixel has sparks, and its ring gives every cell eight neighbours.
        if let Some((centre, age)) = pose.sparks {
            sparks::each_unit(age, |x, y, _| {
                let (dx, dy) = (x.div_euclid(ART), y.div_euclid(ART));
                items[tiling.index_from(centre, (dx, dy))].sparks = Some(Sparks { dx, dy, age });
            });
        }
    }
}
