//! Lays a game out as tiles.

use super::{
    animation::Pose,
    sparks,
    tile::{ART, BRIGHTEST, Fruit, Ground, Head, Segment, Skin, Sparks, TAPER, Tile},
};
use crate::{
    planner::Planner,
    random::{Random, Stream},
    rules::{Cell, Direction, Game, Mode, Outcome},
    typed::Named,
};

fn has_just_eaten(game: &Game) -> bool {
    game.meals() > 0 && game.last_meal() == game.moves().len()
}

/// The tiles of one frame, in reading order, with the ring of trees if the mode has one.
#[derive(Debug, Default)]
pub(super) struct Scene {
    pub tiles: Vec<Tile>,
    pub columns: usize,
    ring: usize,
}

impl Scene {
    /// The columns and rows of tiles that `game` takes.
    pub fn size(game: &Game) -> (usize, usize) {
        let (grid, ring) = (game.position().grid(), Self::ring(game));
        (usize::from(grid.width()) + 2 * ring, usize::from(grid.height()) + 2 * ring)
    }

    fn ring(game: &Game) -> usize {
        usize::from(game.mode() == Mode::Pixel)
    }

    /// Replaces the tiles with `game` in `pose`. With `ordered`, the skin shows the body's order.
    pub fn lay(&mut self, game: &Game, pose: Pose, ordered: bool) {
        self.lay_ground(game);
        self.lay_food(game, pose);
        self.lay_snake(game, pose, ordered);
        if let Some((centre, age)) = pose.sparks {
            self.lay_sparks(centre, age);
        }
    }

    /// Adds the route and the streets of `planner`.
    pub fn lay_plan(&mut self, game: &Game, planner: &dyn Planner) {
        let position = game.position();
        for cell in position.grid().cells().filter(|&cell| position.is_free(cell)) {
            for &side in Direction::ALL.iter().filter(|&&side| planner.has_street(cell, side)) {
                self.at(cell).streets.insert(side);
            }
        }
        let mut from = position.head();
        for to in planner.route() {
            if let Some(side) = from.direction_to(to) {
                self.at(from).route.insert(side);
                self.at(to).route.insert(side.opposite());
            }
            from = to;
        }
    }

    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + self.ring) * self.columns + usize::from(cell.x) + self.ring
    }

    fn at(&mut self, cell: Cell) -> &mut Tile {
        let index = self.index(cell);
        &mut self.tiles[index]
    }

    fn lay_ground(&mut self, game: &Game) {
        let (columns, rows) = Self::size(game);
        (self.columns, self.ring) = (columns, Self::ring(game));
        let mut trees = Random::new(Stream::Scenery, game.seed());
        self.tiles.clear();
        for y in 0..rows {
            self.tiles.extend((0..columns).map(|x| {
                let inside = x.min(y).min(columns - 1 - x).min(rows - 1 - y) >= self.ring;
                let ground = if inside {
                    [Ground::Light, Ground::Dark][(x + y) % 2]
                } else {
                    [Ground::Pine, Ground::Oak][trees.below(2)]
                };
                Tile { ground, ..Tile::default() }
            }));
        }
    }

    fn lay_food(&mut self, game: &Game, pose: Pose) {
        let fruit = |meal: usize| {
            let mut numbers = Random::new(Stream::Scenery, game.seed().wrapping_add(meal as u32));
            let pick = if meal == 0 { 0 } else { numbers.below(4) };
            Some([Fruit::Cherry, Fruit::Apple, Fruit::Banana, Fruit::Watermelon][pick])
        };
        if let Some(cell) = game.position().food() {
            self.at(cell).food = fruit(game.meals());
        }
        // The fruit just eaten stays until the gliding head covers it.
        if has_just_eaten(game) && pose.glide < ART * 3 / 4 {
            self.at(game.position().head()).food = fruit(game.meals() - 1);
        }
    }

    fn lay_snake(&mut self, game: &Game, pose: Pose, ordered: bool) {
        let position = game.position();
        let length = position.length();
        let dead = game.outcome() == Some(Outcome::Dead);
        let made = game.moves().len() - usize::from(dead);
        // Segments count from the head. Those that no move made lay heading right at the start.
        let entering = |segment: usize| {
            let made_by = made.checked_sub(segment + 1);
            made_by.and_then(|index| game.moves().get(index)).unwrap_or(Direction::Right)
        };
        let skin = |segment: usize| {
            let reached = (segment as f64) < pose.ending * length as f64;
            let levels = usize::from(BRIGHTEST);
            match game.outcome() {
                _ if ordered => {
                    Skin::Ordered((length.saturating_sub(segment) * levels / length) as u8)
                }
                Some(Outcome::Dead) if reached => Skin::Pale,
                Some(Outcome::Won) if reached => Skin::Gold,
                _ => {
                    let phase = (made + levels * length * 2 - segment) % (2 * levels);
                    Skin::Banded(phase.abs_diff(levels) as u8)
                }
            }
        };
        let lag = ART - pose.glide;
        let tail_lag = if has_just_eaten(game) { 0 } else { lag };
        let piece = |segment: usize| {
            let (art, from_head) = (i32::from(ART), segment as i32);
            let from_tail = length as i32 - 1 - from_head;
            Segment {
                entering: entering(segment),
                exiting: entering(segment.saturating_sub(1)),
                tip: (1 - i32::from(tail_lag) - art * from_tail).max((-TAPER).into()) as i8,
                end: (art / 2 - i32::from(lag) + art * from_head).min(art) as i8,
                skin: skin(segment),
            }
        };

        for (segment, &cell) in position.body().iter().enumerate() {
            self.at(cell).segment = Some(piece(segment));
        }
        let behind = |cell, segment| position.grid().neighbour(cell, entering(segment).opposite());
        if let Some(cell) = behind(position.tail(), length - 1).filter(|_| tail_lag > 0) {
            self.at(cell).leaving = Some(piece(length));
        }
        let head = Head { facing: position.heading(), ahead: -lag, skin: skin(0), dead };
        self.at(position.head()).head = Some(head);
        if let Some(cell) = behind(position.head(), 0).filter(|_| lag > 0) {
            self.at(cell).head = Some(Head { ahead: pose.glide, ..head });
        }
    }

    /// Only Pixel has sparks, and its ring gives every cell eight neighbours.
    fn lay_sparks(&mut self, centre: Cell, age: u8) {
        let centre = self.index(centre) as isize;
        sparks::each_unit(age, |x, y, _| {
            let (dx, dy) = (x.div_euclid(ART), y.div_euclid(ART));
            let index = centre + isize::from(dy) * self.columns as isize + isize::from(dx);
            self.tiles[index as usize].sparks = Some(Sparks { dx, dy, age });
        });
    }
}
