//! Fits the weights of the `streets` planner to its own games, and prints them as Rust:
//!
//! ```sh
//! cargo run --release --example fit_weights > weights.rs && mv weights.rs src/planner/streets/
//! ```
//!
//! Each round plays with the latest weights, then solves for those that best foretell the moves
//! that remained after each meal. The result does not depend on the number of threads.

use std::array::from_fn;

use rayon::prelude::*;
use wasm_snake::{
    planner::streets::training::{self, FEATURES, FILLS, SIDES, WAVE_BANDS, Weights},
    rules::{Game, Grid, Mode, Step, Variant},
};

/// Far from the seeds that figures are reported on.
const FIRST_SEED: u32 = 1_000_000;
/// For each of the boards. These give 10, 20 and 9 tries a fork.
const EFFORTS: [f32; SIDES.len()] = [0.125, 0.15625, 0.125];
const ROUNDS: u32 = 10;
const MEALS_PER_ROUND: u32 = 40_000;
/// How much of a meal's surprise is put down to the position one meal earlier.
const LAMBDA: f64 = 0.5;
/// How much a round's games still count in the next round.
const MEMORY: f64 = 0.9;
/// How strongly a weight is held to its last value: a fixed amount, and a share of the evidence.
/// Without this, the search exploits wild weights of features that seldom varied in the games.
const FIXED_PULL: f64 = 3000.0;
const SHARE_PULL: f64 = 0.003;

/// For each fill, a weight for each feature and one for the luck of the food.
const COLUMNS: usize = FEATURES + 1;
const UNKNOWNS: usize = FILLS * COLUMNS;

type BoardWeights = [[f32; FEATURES]; FILLS];
type Vector = [f64; UNKNOWNS];

/// The position before a meal, and the moves that the meal took.
struct Meal {
    features: [f64; FEATURES],
    bad_luck: f64,
    moves: f64,
}

fn play(grid: Grid, effort: f32, weights: &Weights, seed: u32) -> Vec<Meal> {
    let mut planner = training::planner(grid, effort, weights);
    let mut game = Game::new(Variant::plain(Mode::Classic, grid), seed);
    let mut meals = Vec::new();
    while game.outcome().is_none() {
        let (seen, before) = (training::observe(game.position()), game.moves().len());
        while planner.think(game.position()).and_then(|way| game.step(way)) != Some(Step::Ate) {}
        meals.push(Meal {
            features: seen.features.map(f64::from),
            bad_luck: seen.bad_luck.into(),
            moves: (game.moves().len() - before) as f64,
        });
    }
    meals
}

/// Takes from each meal the mean of the meals at its length, which no choice of route can change.
fn centre(games: &mut [Vec<Meal>]) {
    let count = games.len() as f64;
    for meal in 0..games[0].len() {
        let mean = |value: &dyn Fn(&Meal) -> f64| {
            games.iter().map(|game| value(&game[meal])).sum::<f64>() / count
        };
        let moves = mean(&|meal| meal.moves);
        let features: [f64; FEATURES] = from_fn(|i| mean(&|meal| meal.features[i]));
        for game in &mut *games {
            game[meal].moves -= moves;
            game[meal].features = from_fn(|i| game[meal].features[i] - features[i]);
        }
    }
}

/// The linear equations of least-squares temporal-difference learning, LSTD(λ).
struct Equations {
    left: Vec<Vector>,
    right: Vector,
}

impl Equations {
    fn new() -> Self {
        Self { left: vec![[0.0; UNKNOWNS]; UNKNOWNS], right: [0.0; UNKNOWNS] }
    }

    fn fade(&mut self, by: f64) {
        self.left.iter_mut().flatten().chain(&mut self.right).for_each(|term| *term *= by);
    }

    /// Asks that each meal's moves be the fall in the foretold moves, plus a multiple of its luck.
    fn add(&mut self, grid: Grid, game: &[Meal]) {
        let terms = |index: usize, with_luck: bool| -> Vector {
            let Some(meal) = game.get(index) else { return [0.0; UNKNOWNS] };
            let shares = training::fill_shares(grid, index + 1);
            let luck = if with_luck { meal.bad_luck } else { 0.0 };
            from_fn(|i| {
                f64::from(shares[i / COLUMNS]) * meal.features.get(i % COLUMNS).unwrap_or(&luck)
            })
        };
        let mut trace = [0.0; UNKNOWNS];
        for (index, meal) in game.iter().enumerate() {
            let (before, after) = (terms(index, true), terms(index + 1, false));
            let fall: Vector = from_fn(|i| before[i] - after[i]);
            trace = from_fn(|i| LAMBDA * trace[i] + before[i]);
            for ((row, right), credit) in self.left.iter_mut().zip(&mut self.right).zip(trace) {
                if credit.abs() > 1e-9 {
                    row.iter_mut().zip(&fall).for_each(|(term, fall)| *term += credit * fall);
                    *right += credit * meal.moves;
                }
            }
        }
    }

    /// Solves by Gauss-Jordan elimination. Weights that the games say little about stay as `old`.
    fn solve(&self, old: &BoardWeights) -> BoardWeights {
        let (mut left, mut right) = (self.left.clone(), self.right);
        for i in 0..UNKNOWNS {
            let pull = FIXED_PULL + SHARE_PULL * left[i][i].abs();
            left[i][i] += pull;
            right[i] += pull * f64::from(*old[i / COLUMNS].get(i % COLUMNS).unwrap_or(&1.0));
        }
        for i in 0..UNKNOWNS {
            let (pivot, value) = (left[i], right[i]);
            for row in (0..UNKNOWNS).filter(|&row| row != i) {
                let factor = left[row][i] / pivot[i];
                left[row] = from_fn(|column| left[row][column] - factor * pivot[column]);
                right[row] -= factor * value;
            }
        }
        let unknown = |i: usize| (right[i] / left[i][i]) as f32;
        from_fn(|fill| from_fn(|feature| unknown(fill * COLUMNS + feature)))
    }
}

/// Improves `weights` for the board with this `side`.
fn fit(side: u8, effort: f32, mut weights: BoardWeights) -> BoardWeights {
    let grid = Grid::new(side, side).expect("a legal board");
    let count = MEALS_PER_ROUND / grid.area() as u32;
    let mut equations = Equations::new();
    for round in 0..ROUNDS {
        let seeds = (0..count).into_par_iter().map(|game| FIRST_SEED + round * count + game);
        let mut games: Vec<_> = seeds.map(|seed| play(grid, effort, &[weights; _], seed)).collect();
        let moves: f64 = games.iter().flatten().map(|meal| meal.moves - meal.bad_luck).sum();
        eprintln!("{grid}, round {round}: {:.0} moves", moves / f64::from(count));
        centre(&mut games);
        equations.fade(MEMORY);
        games.iter().for_each(|game| equations.add(grid, game));
        weights = equations.solve(&weights);
    }
    weights
}

fn main() {
    // The first guess counts only the way to the next food. Each board starts from the one before.
    let mut latest = [from_fn(|feature| if feature < WAVE_BANDS { 1.5 } else { 0.0 }); FILLS];
    print(&from_fn(|board| {
        latest = fit(SIDES[board], EFFORTS[board], latest);
        latest
    }));
}

fn print(weights: &Weights) {
    println!("//! Written by `scripts/fit_weights.rs`. A row is a fill, and a column a feature.\n");
    println!("/// The weights that the planner plays by.");
    println!(
        "#[rustfmt::skip]\n#[allow(clippy::approx_constant, reason = \"a weight may be 3.14\")]"
    );
    println!("pub static FITTED: super::value::Weights = [");
    for (side, board) in SIDES.iter().zip(weights) {
        println!("    // {side}x{side}\n    [");
        for row in board {
            println!("        [{}],", row.map(|weight| format!("{weight:6.2}")).join(","));
        }
        println!("    ],");
    }
    println!("];");
}
