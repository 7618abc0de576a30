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

impl Target<'_> {
    /// Whether the move `from` one cell `to` the next is off the streets.
    pub fn is_stray(self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.map.index(from), self.map.index(to));
        !self.map.exits(from).contains(&to)
            || self.map.lane(to) == Some(self.spare)
            || !lanes::is_open(self.map, from, to, self.spare)
    }

    /// The number of the body's moves that are off the streets.
    pub fn strays(self, position: &Position) -> i32 {
        let body = position.body();
        (1..body.len()).filter(|&it| self.is_stray(body[it], body[it - 1])).count() as i32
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
        let strays = |map: &Map| Target { map, spare: 0 }.strays(position);
        let as_it_was = strays(map);
        map.reverse();
        strays(map) < as_it_was
    };
    if !suits {
        map.reverse();
    }
}
