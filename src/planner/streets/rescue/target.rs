//! The streets that a rescue aims for, and the moves that stray from them.

use crate::{
    planner::{
        originals::runs_anticlockwise,
        streets::{
            params::PARAMS,
            safety::{lanes, map::Map},
        },
    },
    rules::{Cell, Direction, Edges, Position},
};

/// The streets of a map with the spare held in one place, so that each move either keeps to them or
/// strays, whatever the rest of the body does.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub map: &'a Map,
    pub spare: usize,
}

impl<'a> Target<'a> {
    /// The streets of `map`, with the spare where it suits the body best.
    pub fn nearest(map: &'a Map, position: &Position) -> Self {
        let is_lane = |cell| map.lane(map.index(cell)).is_some();
        let crossings: Vec<_> =
            body_moves(position).filter(|&(from, to)| is_lane(from) || is_lane(to)).collect();
        let targets = (0..map.diagonal().len()).map(|spare| Self { map, spare });
        let nearest = targets.min_by_key(|target| target.count(crossings.iter().copied()));
        nearest.unwrap_or(Self { map, spare: 0 })
    }

    /// Whether the move `from` one cell `to` the next is off the streets.
    pub fn is_stray(self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.map.index(from), self.map.index(to));
        !self.map.exits(from).contains(&to)
            || self.map.lane(to) == Some(self.spare)
            || !lanes::is_open(self.map, from, to, self.spare)
    }

    /// The number of the body's moves that are off the streets.
    pub fn strays(self, position: &Position) -> i32 {
        self.count(body_moves(position))
    }

    fn count(self, moves: impl Iterator<Item = (Cell, Cell)>) -> i32 {
        moves.filter(|&(from, to)| self.is_stray(from, to)).count() as i32
    }
}

/// Gives `map` the orientation that the snake can reach most easily.
pub fn turn_to_suit(map: &mut Map, position: &Position) {
    let board = position.board();
    let is_crowded = position.length() * 100 >= PARAMS.rescue.crowded_percent * board.area();
    let suits = if is_crowded && board.edges() == Edges::Walls {
        // The body is nearly a closed loop, with no room to turn itself inside out.
        runs_anticlockwise(position) != map.has_street(Cell::new(0, 0), Direction::Right)
    } else {
        let mut reversed = map.clone();
        reversed.reverse();
        let strays = |map| Target::nearest(map, position).strays(position);
        strays(map) <= strays(&reversed)
    };
    if !suits {
        map.reverse();
    }
}

fn body_moves(position: &Position) -> impl Iterator<Item = (Cell, Cell)> {
    let body = position.body();
    (1..body.len()).map(|index| (body[index], body[index - 1]))
}
