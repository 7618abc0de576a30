//! How soon the head can reach each free cell, while the body melts from the tail.
//!
//! A wave spreads from the head by one move a step. Its front is always on one colour of the
//! chessboard, so a step on 30×30 is four SIMD registers of work.

use std::ops::Range;

use wide::u64x2;

use super::{
    bits::{self, Cells, MOST_REGISTERS, Place, from_fn, take},
    steps::Steps,
};
use crate::{
    planner::streets::{
        params::PARAMS,
        safety::{
            footprints::Time,
            lanes,
            map::{CellIndex, Map, PerCell},
            trail::Trail,
        },
    },
    rules::{Direction, Foods},
    typed::Named,
};

pub const MOST_LEFTOVERS: usize = *Foods::COUNTS.end() as usize - 1;

/// A stretch of the wave's time.
#[derive(Clone, Copy)]
pub struct Band {
    /// The number of the last move.
    pub end: Time,
    /// The moves that one step stands for. Above 1 the wave is a rough one, for the long wait until
    /// the last pockets open: it takes every cell that has melted as reached. No exact band can follow.
    pub stride: Time,
}

impl Band {
    pub const EXACT: Self = Self { end: Time::MAX, stride: 1 };
}

/// What a wave finds out about the foods that a route leaves on the board.
#[derive(Default)]
pub struct Leftovers {
    /// The moves to each, nearest first.
    pub moves: [Time; MOST_LEFTOVERS],
    /// The moves to each free cell or to the nearest of these foods, whichever are fewer, added up.
    pub total: u32,
}

impl Leftovers {
    /// Notes that the foods of these `ranks` take at least `moves`, and the last step's `total`.
    fn note(&mut self, ranks: Range<usize>, moves: Time, total: u32) {
        self.total += if ranks.start == 0 { total } else { 0 };
        self.moves[ranks].fill(moves);
    }
}

/// Spreads waves from the ends of routes that begin in one position.
pub struct Wave {
    registers: usize,
    places: PerCell<Place>,
    /// For each place of the spare, or just once if the wave knows no lanes.
    steps: Vec<Steps>,
    board: Cells,
    /// The cells that are free before the route.
    free: Cells,
    /// Whether the way to the spare is left to `waiting.rs`, which sees further.
    skips_spare: bool,
}

impl Wave {
    /// A wave that keeps to the streets of `map`, unless it may `roam`.
    pub fn new(map: &Map, roam: bool) -> Self {
        let grid = map.grid();
        let (mut places, mut board) = (PerCell::new(grid, Place::default()), Cells::default());
        let mut steps = vec![Steps::new(grid); if roam { 1 } else { map.diagonal().len().max(1) }];
        for cell in map.board().cells() {
            let (index, place) = (map.index(cell), Place::of(grid, cell));
            places[index] = place;
            place.insert(&mut board);
            for &direction in Direction::ALL {
                let Some(next) = map.board().neighbour(cell, direction) else { continue };
                if !roam && !map.has_street(cell, direction) {
                    continue;
                }
                for (spare, steps) in steps.iter_mut().enumerate() {
                    if roam || lanes::is_open(map, index, map.index(next), spare) {
                        steps.allow(grid, cell, direction);
                    }
                }
            }
        }
        let registers = bits::registers(grid);
        Self { registers, places, steps, board, free: board, skips_spare: false }
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail) {
        self.skips_spare = PARAMS.is_odd_endgame(trail);
        self.free = self.board;
        trail.since(1).for_each(|cell| self.places[cell].remove(&mut self.free));
    }

    /// The fewest moves to `goal`, if the head could cross its own new trail.
    pub fn moves_to(&self, trail: &Trail, goal: CellIndex) -> Time {
        let mut moves = [0];
        self.spread(trail, Some(goal), &[Band::EXACT], &mut moves);
        moves[0]
    }

    /// Adds up the moves from the end of the route to each free cell, or to `goal` alone. Each of
    /// the `totals` gets the moves that fall in its band.
    pub fn spread(
        &self,
        trail: &Trail,
        goal: Option<CellIndex>,
        bands: &[Band],
        totals: &mut [u32],
    ) -> Leftovers {
        // With a constant size the loops unroll, and the front stays in registers.
        match self.registers {
            1 => self.spread_in::<1>(trail, goal, bands, totals),
            2 => self.spread_in::<2>(trail, goal, bands, totals),
            4 => self.spread_in::<4>(trail, goal, bands, totals),
            _ => self.spread_in::<MOST_REGISTERS>(trail, goal, bands, totals),
        }
    }

    fn spread_in<const N: usize>(
        &self,
        trail: &Trail,
        goal: Option<CellIndex>,
        bands: &[Band],
        totals: &mut [u32],
    ) -> Leftovers {
        let tail_time = trail.tail_time();
        let mut open: Cells<N> = [from_fn(|i| self.free[0][i]), from_fn(|i| self.free[1][i])];
        for cell in trail.since(1).take(tail_time as usize - 1) {
            self.places[cell].insert(&mut open);
        }
        for cell in trail.since(tail_time.max(trail.start() + 1)) {
            self.places[cell].remove(&mut open);
        }
        let only = |cell| {
            let mut set = [[bits::NONE; N]; 2];
            self.places[cell].insert(&mut set);
            set
        };
        let area = trail.map.area() as Time;
        let (mut goals, mut unreached) =
            goal.map_or((open, trail.free_count()), |cell| (only(cell), 1));
        let spare = trail.spare();
        let streets = self.steps.get(spare).unwrap_or(&self.steps[0]);
        let is_leftover = |cell| trail.is_food(cell) && cell != trail.head();
        if goal.is_none() && self.skips_spare && !is_leftover(trail.map.diagonal()[spare]) {
            let spare = trail.map.diagonal()[spare];
            self.places[spare].remove(&mut goals);
            unreached -= u32::from(trail.entered(spare) < tail_time);
        }
        let mut leftovers = Leftovers::default();
        let count = if goal.is_none() { trail.foods().len().saturating_sub(1) } else { 0 };
        let mut sought = count;
        let mut colour = self.places[trail.head()].colour();
        let mut front = only(trail.head())[colour];
        let mut late = [[bits::NONE; N]; 2];
        let mut melting = trail.since(tail_time);
        let mut moves = 0;
        for (total, &Band { end, stride }) in totals.iter_mut().zip(bands) {
            // A wave that has died out would never end by itself.
            while unreached > 0 && moves < end.min(2 * area) {
                moves += stride;
                *total += stride * unreached;
                if sought > 0 {
                    sought = self.foods_in(trail, goals.as_flattened());
                    leftovers.note(count.saturating_sub(sought)..count, moves, stride * unreached);
                }
                for _ in 0..stride {
                    let Some(cell) = melting.next() else { break };
                    self.places[cell].insert(&mut open);
                }
                // A rough step starts from every cell that is reached, in each colour.
                for half in 0..stride.min(2) as usize {
                    if stride > 1 {
                        colour = half % 2;
                        front = from_fn(|i| open[colour][i] & !goals[colour][i]);
                    }
                    let next = streets.step(&front, colour, &mut late);
                    colour ^= 1;
                    front = from_fn(|i| next[i] & open[colour][i]);
                    unreached -= take(&mut goals[colour], &front);
                }
            }
        }
        leftovers
    }

    #[inline(never)]
    fn foods_in(&self, trail: &Trail, cells: &[u64x2]) -> usize {
        trail.foods().iter().filter(|&&food| self.places[food].is_in(cells)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        planner::{Autopilot, PlannerKind},
        rules::{Edges, Game, Mode, Obstacles, Rules, Variant},
    };

    /// The same wave, a cell at a time: the moves to each free cell, added up, and to each food.
    fn plain_wave(trail: &Trail, roam: bool) -> (u32, Vec<Time>) {
        let (map, tail_time) = (&trail.map, trail.tail_time());
        let cells = || map.board().cells().map(|cell| map.index(cell));
        let mut goals: Vec<_> = cells().filter(|&cell| trail.entered(cell) < tail_time).collect();
        if PARAMS.is_odd_endgame(trail) {
            goals.retain(|&cell| map.lane(cell) != Some(trail.spare()));
        }
        let colour = |cell| (map.cell(cell).x + map.cell(cell).y) % 2;
        let mut front = PerCell::new(map.grid(), false);
        front[trail.head()] = true;
        // The fronts of one and two moves ago.
        let mut before = [0; 2].map(|_| PerCell::new(map.grid(), false));
        let (mut total, mut to_foods) = (0, Vec::new());
        for melted in (tail_time..).take(2 * map.area()) {
            if goals.is_empty() {
                break;
            }
            total += goals.len() as u32;
            before.rotate_right(1);
            before[0] = front.clone();
            for cell in cells() {
                let leads_here = |from: CellIndex| {
                    let is_street = map.entrances(cell).contains(&from)
                        && lanes::is_open(map, from, cell, trail.spare());
                    let is_late = colour(from) == colour(cell);
                    (roam || is_street) && before[usize::from(is_late)][from]
                };
                front[cell] = trail.entered(cell) <= melted
                    && map.neighbours(cell).into_iter().any(leads_here);
            }
            let foods = goals.iter().filter(|&&cell| front[cell] && trail.is_food(cell));
            to_foods.extend(foods.map(|_| melted + 1 - tail_time));
            goals.retain(|&cell| !front[cell]);
        }
        (total, to_foods)
    }

    #[test]
    fn packed_wave_agrees_with_a_plain_one() {
        let (plain, foods) = (Rules::default(), Foods::new(4).unwrap());
        let all = Rules { edges: Edges::Wrap, obstacles: Obstacles::Few, foods };
        let sizes = ["5x7", "10x10", "4x64", "21x21", "30x30", "64x6", "33x35", "9x63"];
        let tori = ["8x8", "10x10", "20x20", "30x30", "64x8", "8x64", "34x36", "9x12", "12x9"];
        for (size, rules) in sizes.map(|it| (it, plain)).into_iter().chain(tori.map(|it| (it, all)))
        {
            let mut game =
                Game::new(Variant::new(Mode::Classic, size.parse().unwrap(), rules).unwrap(), 1);
            let board = game.position().board().clone();
            let mut autopilot = Autopilot::new(PlannerKind::Streets.build(&board, 0.0));
            let mut trail = Trail::new(Map::new(&board));
            for (fifths, roam) in [(1, true), (2, false), (3, true), (4, false)] {
                while game.position().length() < board.area() * fifths / 5 {
                    autopilot.drive(&mut game);
                }
                trail.load(game.position());
                let mut wave = Wave::new(&trail.map, roam);
                wave.load(&trail);
                // The wave must allow for a route that it has not loaded.
                while trail.moves() < 9
                    && !trail.has_eaten()
                    && let Some(next) = trail.best_exit(|cell| trail.entered(cell))
                {
                    trail.advance(next);
                }
                let mut total = [0];
                let leftovers = wave.spread(&trail, None, &[Band::EXACT], &mut total);
                let (plain_total, to_foods) = plain_wave(&trail, roam);
                assert_eq!(total[0], plain_total, "{size} at {fifths}/5");
                if trail.has_eaten() {
                    assert_eq!(leftovers.moves[..to_foods.len()], to_foods, "{size} at {fifths}/5");
                }
            }
        }
    }
}
