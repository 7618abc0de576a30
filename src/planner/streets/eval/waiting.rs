//! The moves that the end of a game on an odd×odd board will waste in waiting for the spare cell.
//!
//! The body seals the spare in, so food there must wait until the head comes to one of the two
//! streets beside it. That takes up to a lap, unless the head comes to the diagonal's streets in
//! order and takes the spare along. This plays out the best such relay, for the body as it lies.

use super::math::{mix, rough_log2};
use crate::{
    planner::streets::{
        params::PARAMS,
        safety::{
            lanes::{self, Crossing},
            trail::Trail,
        },
    },
    rules::{Cell, Grid},
};

const MOST_STREETS: usize = *Grid::SIDES.end() as usize;

/// The head has come to a street, and the spare is on its upper side (0) or its lower (1):
/// `2 * street + side`.
type Pass = usize;

/// Estimates the waste at the ends of routes.
pub struct Waiting {
    lap: f32,
    /// The waste still to come after each [`Pass`]. Row `i` is for `i²` free cells.
    rows: Vec<[f32; 2 * MOST_STREETS]>,
}

impl Waiting {
    pub fn new(grid: Grid) -> Self {
        Self { lap: grid.area() as f32, rows: Vec::new() }
    }

    /// The expected waste, for a snake in the endgame.
    pub fn estimate(&mut self, trail: &Trail) -> f32 {
        let (free, streets) = (trail.free_count() as f32, trail.map.diagonal().len() - 1);
        if free == 0.0 {
            return 0.0;
        }
        let due = &moves_to_crossings(trail)[..streets];
        self.tabulate(due, free.sqrt() as usize + 1);
        let waste_with = |spare: usize| {
            let is_next_first = spare == 0 || spare < streets && due[spare] < due[spare - 1];
            let pass = if is_next_first { 2 * spare } else { 2 * spare - 1 };
            self.before(pass, due[pass / 2], free)
        };
        let wastes = trail.spares().map(waste_with);
        wastes.reduce(f32::min).unwrap_or(self.lap)
    }

    /// Works out the rows up to `last`, for streets that the head comes to after `due` moves.
    fn tabulate(&mut self, due: &[f32], last: usize) {
        self.rows.clear();
        // The last food wastes nothing after a pass: the head turns into the other lane for it.
        self.rows.extend([0.0, 0.0, self.lap].map(|waste| [waste; 2 * MOST_STREETS]));
        for row in 2..=last {
            self.rows.push(self.rows[row]);
            // In this order each pass finds the next one done. The row before stands in for the rest.
            let upward = (0..due.len()).map(|street| 2 * street);
            for pass in upward.clone().chain(upward.rev().map(|pass| pass + 1)) {
                let beside = if pass % 2 == 0 { pass.wrapping_sub(1) } else { pass + 1 };
                let next = if beside / 2 < due.len() { beside } else { pass };
                let moves = due[next / 2] - due[pass / 2];
                let moves = if moves > 0.0 { moves } else { moves + self.lap };
                self.rows[row][pass] = self.before(next, moves, (row * row) as f32);
            }
            self.rows[row + 1] = self.rows[row];
        }
    }

    /// The waste from some `moves` before a `pass`, with this many cells `free`.
    fn before(&self, pass: Pass, moves: f32, free: f32) -> f32 {
        // A meal takes about half as many moves as there are free cells, so the last n take n²/4.
        let free_at_pass = (free * free - 4.0 * moves).max(0.0).sqrt();
        // Food comes to the free cells in a random order, so this is the chance that it misses the spare.
        let missed = free_at_pass / free;
        let free_at_food = (free + free_at_pass) / 2.0;
        let wait = moves - (free * free - free_at_food * free_at_food) / 4.0;
        let after = |pass: Pass, free: f32| {
            let usual = PARAMS.usual_laps * self.lap * rough_log2(free.max(1.0));
            mix(self.after(pass, free), usual, PARAMS.reshaping * moves / self.lap)
        };
        // To eat in the spare is to change lanes. A head that only passes by may choose.
        let if_fed = wait + after(pass ^ 1, free_at_food - 0.5);
        mix(if_fed, after(pass ^ 1, free_at_pass).min(after(pass, free_at_pass)), missed)
    }

    fn after(&self, pass: Pass, free: f32) -> f32 {
        let root = free.max(0.0).sqrt();
        let row = root as usize;
        mix(self.rows[row][pass], self.rows[row + 1][pass], root - row as f32)
    }
}

/// How soon the head will come to each street across the diagonal, if it follows the tail round.
fn moves_to_crossings(trail: &Trail) -> [f32; MOST_STREETS] {
    let (map, tail_time) = (&trail.map, trail.tail_time());
    let free = trail.free_count() as f32;
    let mut due = [0.0; MOST_STREETS];
    // A free street lies somewhere on the way from the head to the tail.
    for (street, due) in due[..map.diagonal().len()].iter_mut().enumerate() {
        let [from_head, from_tail] = [trail.head(), trail.at(tail_time)].map(|cell| {
            let (Cell { x, y }, middle) = (map.cell(cell), street as f32 + 0.5);
            (f32::from(x) - middle).abs() + (f32::from(y) - middle).abs()
        });
        *due = free * from_head / (from_head + from_tail);
    }
    for Crossing { lane, entered, spare_is_below } in lanes::crossings(map, trail, tail_time) {
        let street = if spare_is_below { lane } else { lane.saturating_sub(1) };
        due[street] = free + (entered + 1 - tail_time) as f32;
    }
    due
}
