//! How soon the head can reach each free cell, while the body melts from the tail.
//!
//! A wave spreads from the head by one move a step, over sets of cells held as bits. Colour the
//! board like a chessboard: the wave's front is always on one colour, so two rows share one row of
//! bits. Several such rows share a word, and a step on 30×30 is eight words of work.

use super::{
    map::{Map, PerSpot, Spot},
    trail::{Time, Trail},
};
use crate::{
    grid::{Cell, Direction},
    typed::Named,
};

const MOST_WORDS: usize = 32;

/// A set of cells of one colour. Pair of rows `p` is in word `p % words`, after `p / words` others.
type Bits = [u64; MOST_WORDS];

/// A cell's place in the [`Bits`] of its colour.
#[derive(Clone, Copy)]
struct Place {
    colour: u8,
    word: u8,
    bit: u8,
}

impl Place {
    fn insert<const WORDS: usize>(self, set: &mut [[u64; WORDS]; 2]) {
        set[usize::from(self.colour) % 2][usize::from(self.word) % WORDS] |= 1 << self.bit;
    }

    fn remove<const WORDS: usize>(self, set: &mut [[u64; WORDS]; 2]) {
        set[usize::from(self.colour) % 2][usize::from(self.word) % WORDS] &= !(1 << self.bit);
    }
}

/// The cells that each kind of move may leave.
#[derive(Default)]
struct Moves {
    right: [Bits; 2],
    left: [Bits; 2],
    within_pair: [Bits; 2],
    to_pair_above: [Bits; 2],
    to_pair_below: [Bits; 2],
}

/// Spreads waves from the ends of routes that begin in one position.
pub struct Wave {
    words: usize,
    width: u32,
    places: PerSpot<Place>,
    moves: Moves,
    board: [Bits; 2],
    /// The cells that are free before the route.
    free: [Bits; 2],
}

impl Wave {
    /// A wave that keeps to the streets of `map`, unless it may `roam`.
    pub fn new(map: &Map, roam: bool) -> Self {
        let grid = map.grid();
        let words = match grid.height().div_ceil(2).div_ceil(64 / grid.width()) {
            1 => 1,
            2..=4 => 4,
            5..=8 => 8,
            _ => MOST_WORDS as u8,
        };
        let mut places = PerSpot::new(grid, Place { colour: 0, word: 0, bit: 0 });
        let (mut moves, mut board) = (Moves::default(), [[0; MOST_WORDS]; 2]);
        for cell @ Cell { x, y } in grid.cells() {
            let bit = y / 2 / words * grid.width() + x;
            let place = Place { colour: (x + y) % 2, word: y / 2 % words, bit };
            places[map.spot(cell)] = place;
            place.insert(&mut board);
            for &direction in Direction::ALL {
                let on_board = grid.neighbour(cell, direction).is_some();
                if on_board && (roam || map.has_street(cell, direction)) {
                    place.insert(match (direction, y % 2) {
                        (Direction::Right, _) => &mut moves.right,
                        (Direction::Left, _) => &mut moves.left,
                        (Direction::Up, 0) => &mut moves.to_pair_above,
                        (Direction::Down, 1) => &mut moves.to_pair_below,
                        _ => &mut moves.within_pair,
                    });
                }
            }
        }
        Self { words: words.into(), width: grid.width().into(), places, moves, board, free: board }
    }

    /// The work of one step.
    pub fn words(&self) -> usize {
        self.words
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail) {
        self.free = self.board;
        trail.since(1).for_each(|spot| self.places[spot].remove(&mut self.free));
    }

    /// The fewest moves to the food, if the head could cross its own new trail.
    pub fn moves_to_food(&self, trail: &Trail) -> Time {
        let mut moves = [0];
        self.spread(trail, Some(trail.food()), &[Time::MAX], &mut moves);
        moves[0]
    }

    /// Adds up the moves from the end of the route to each free cell, or to `goal` alone. Of those
    /// moves, `totals[i]` gets the ones after number `limits[i - 1]` and up to number `limits[i]`.
    /// Returns the number of steps that it took.
    pub fn spread(
        &self,
        trail: &Trail,
        goal: Option<Spot>,
        limits: &[Time],
        totals: &mut [u32],
    ) -> Time {
        // With a constant size the loops unroll, and the front stays in registers.
        match self.words {
            1 => self.spread_in::<1>(trail, goal, limits, totals),
            4 => self.spread_in::<4>(trail, goal, limits, totals),
            8 => self.spread_in::<8>(trail, goal, limits, totals),
            _ => self.spread_in::<MOST_WORDS>(trail, goal, limits, totals),
        }
    }

    fn spread_in<const WORDS: usize>(
        &self,
        trail: &Trail,
        goal: Option<Spot>,
        limits: &[Time],
        totals: &mut [u32],
    ) -> Time {
        let tail_time = trail.tail_time();
        let mut open: [[u64; WORDS]; 2] = self.free.map(|bits| std::array::from_fn(|i| bits[i]));
        for spot in trail.since(1).take(tail_time as usize - 1) {
            self.places[spot].insert(&mut open);
        }
        for spot in trail.since(tail_time.max(trail.start() + 1)) {
            self.places[spot].remove(&mut open);
        }
        let only = |spot| {
            let mut set = [[0; WORDS]; 2];
            self.places[spot].insert(&mut set);
            set
        };
        let (mut goals, mut unreached) = match goal {
            Some(spot) => (only(spot), 1),
            None => (open, trail.map.grid().area() as u32 - trail.length()),
        };
        let mut colour = usize::from(self.places[trail.head()].colour) % 2;
        let mut front = only(trail.head())[colour];
        let mut melting = trail.since(tail_time);
        // A wave that has died out never ends by itself.
        let most_steps = 2 * trail.map.grid().area() as Time;
        let mut steps = 0;
        for (total, &limit) in totals.iter_mut().zip(limits) {
            while unreached > 0 && steps < limit.min(most_steps) {
                steps += 1;
                *total += unreached;
                if let Some(spot) = melting.next() {
                    self.places[spot].insert(&mut open);
                }
                let next = self.step(&front, colour);
                colour ^= 1;
                front = std::array::from_fn(|i| next[i] & open[colour][i]);
                let goals = &mut goals[colour];
                if (0..WORDS).fold(0, |any, i| any | front[i] & goals[i]) != 0 {
                    for i in 0..WORDS {
                        unreached -= (front[i] & goals[i]).count_ones();
                        goals[i] &= !front[i];
                    }
                }
            }
        }
        steps
    }

    /// The cells that are one move from `front`, which is of this `colour`.
    #[inline(always)]
    fn step<const WORDS: usize>(&self, front: &[u64; WORDS], colour: usize) -> [u64; WORDS] {
        let moving = |cells: &[Bits; 2], i: usize| front[i] & cells[colour][i];
        let Moves { right, left, within_pair, to_pair_above, to_pair_below } = &self.moves;
        std::array::from_fn(|i| {
            let from_above = match i {
                0 => moving(to_pair_below, WORDS - 1).rotate_left(self.width),
                _ => moving(to_pair_below, i - 1),
            };
            let from_below = match i + 1 {
                below if below < WORDS => moving(to_pair_above, below),
                _ => moving(to_pair_above, 0).rotate_right(self.width),
            };
            let sideways = moving(right, i) << 1 | moving(left, i) >> 1;
            sideways | moving(within_pair, i) | from_above | from_below
        })
    }
}
