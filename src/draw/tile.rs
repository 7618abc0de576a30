//! All that one cell shows. Equal tiles paint equal pixels, so only changed ones are painted.

use std::iter::successors;

use crate::{planner::Mark, rules::Direction, typed::Named};

/// The side of a tile in the units of Pixel's art, which also measure the way along the snake.
pub(super) const ART: i8 = 16;
/// The length over which the tail narrows.
pub(super) const TAPER: i8 = 24;
/// The highest level of a [`Skin`].
pub(super) const BRIGHTEST: u8 = 15;
/// The number of pictures in a burst of sparks.
pub(super) const SPARK_AGES: u8 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub terrain: Terrain,
    pub ghost: Snake,
    pub snake: Snake,
    pub items: Items,
    pub marks: Marks,
}

/// What a tile shows for a whole game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Terrain {
    pub ground: Ground,
    /// The sides by which the snake can leave the board.
    pub open_edges: Sides,
    /// The sides at which it would wrap round into an obstacle.
    pub shut_edges: Sides,
}

/// What lies on a tile, apart from the snakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Items {
    pub food: Option<Fruit>,
    pub sparks: Option<Sparks>,
}

/// For each [`Mark`], the sides that its moves cross. A mark on the cell itself has them all.
pub(super) type Marks = [Sides; Mark::ALL.len()];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ground {
    #[default]
    Light,
    Dark,
    Pine,
    Oak,
    /// The ring beyond an open edge.
    Verge {
        outward: Direction,
    },
    /// A quarter of an obstacle.
    Obstacle {
        kind: Obstacle,
        right: bool,
        lower: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    Rocks,
    Pond,
    GreatTree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fruit {
    Cherry,
    Apple,
    Banana,
    Watermelon,
}

/// The parts of one snake that lie in a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Snake {
    /// The end of a gliding tail, in the cell that it has just left.
    pub leaving: Option<Segment>,
    pub segment: Option<Segment>,
    pub head: Option<Head>,
}

/// The body's way through a cell, measured from 0 where it enters to [`ART`] where it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Segment {
    /// The direction of travel into the cell.
    pub entering: Direction,
    /// The direction of travel out of it.
    pub exiting: Direction,
    /// Where the tail's tip is, or `-TAPER` if it is too far back to matter.
    pub tip: i8,
    /// Where the body ends under the head, or [`ART`].
    pub end: i8,
    pub skin: Skin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Skin {
    /// Slow bands that tell neighbouring coils apart. A cell keeps its level as the snake passes.
    Banded(u8),
    /// From 0 at the tail to [`BRIGHTEST`] at the head.
    Ordered(u8),
    Pale,
    Gold,
    Ghost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Head {
    pub facing: Direction,
    /// How far its centre is ahead of the tile's.
    pub ahead: i8,
    pub skin: Skin,
    pub dead: bool,
}

/// The part of a burst that lies `(dx, dy)` tiles from its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sparks {
    pub dx: i8,
    pub dy: i8,
    pub age: u8,
}

/// A set of a tile's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    pub const ALL: Self = Self(0b1111);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, side: Direction) {
        self.0 |= 1 << side as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let bits = successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        bits.map_while(|bits| Direction::ALL.get(bits.trailing_zeros() as usize).copied())
    }
}
