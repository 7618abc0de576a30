//! Fits the weights of the `streets` planner to its own games, and prints them as Rust:
//!
//! ```sh
//! cargo run --release --example fit_weights > fitted.rs && mv fitted.rs src/planner/streets/eval/
//! ```
//!
//! Each round plays with the latest weights, then solves for those that best foretell the moves
//! that remained after each meal. The result does not depend on the number of threads.

use std::array::from_fn;

use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;
use wasm_snake::{
    planner::streets::training::{self, FEATURES, FILLS, SIDES, WAVE_BANDS, Weights},
    rules::{Game, Grid, Mode, Step, Variant},
};

/// Far from the seeds that figures are reported on.
const FIRST_SEED: u32 = 1_000_000;
/// The tries for each fork of a route, on each of the boards.
const TRIES: [f32; SIDES.len()] = [10.0, 20.0, 9.0];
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

/// The position before a meal, and the moves that the meal took.
struct Meal {
    features: [f64; FEATURES],
    bad_luck: f64,
    moves: f64,
}

fn play(grid: Grid, tries: f32, weights: &Weights, seed: u32) -> Vec<Meal> {
    let mut planner = training::planner(grid, tries, weights);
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
    left: DMatrix<f64>,
    right: DVector<f64>,
}

impl Equations {
    fn new() -> Self {
        Self { left: DMatrix::zeros(UNKNOWNS, UNKNOWNS), right: DVector::zeros(UNKNOWNS) }
    }

    fn fade(&mut self, by: f64) {
        self.left *= by;
        self.right *= by;
    }

    /// Asks that each meal's moves be the fall in the foretold moves, plus a multiple of its luck.
    fn add(&mut self, grid: Grid, game: &[Meal]) {
        let terms = |index: usize, with_luck: bool| {
            let Some(meal) = game.get(index) else { return DVector::zeros(UNKNOWNS) };
            let shares = training::fill_shares(grid, index + 1);
            let luck = if with_luck { meal.bad_luck } else { 0.0 };
            DVector::from_fn(UNKNOWNS, |i, _| {
                f64::from(shares[i / COLUMNS]) * meal.features.get(i % COLUMNS).unwrap_or(&luck)
            })
        };
        let mut trace = DVector::zeros(UNKNOWNS);
        for (index, meal) in game.iter().enumerate() {
            let (before, after) = (terms(index, true), terms(index + 1, false));
            trace = LAMBDA * trace + &before;
            // Arithmetic on the tiny remains of earlier fills would be very slow.
            trace.apply(|credit| *credit *= f64::from(credit.abs() > 1e-9));
            self.left.ger(1.0, &trace, &(before - after), 1.0);
            self.right += meal.moves * &trace;
        }
    }

    /// The weights that solve the equations. Those that the games say little about stay as `old`.
    fn solve(&self, old: &BoardWeights) -> BoardWeights {
        let pull = self.left.map_diagonal(|evidence| FIXED_PULL + SHARE_PULL * evidence.abs());
        let old = DVector::from_fn(UNKNOWNS, |i, _| {
            f64::from(*old[i / COLUMNS].get(i % COLUMNS).unwrap_or(&1.0))
        });
        let left = &self.left + DMatrix::from_diagonal(&pull);
        let right = &self.right + pull.component_mul(&old);
        let unknowns = left.lu().solve(&right).expect("the equations have one solution");
        from_fn(|fill| from_fn(|feature| unknowns[fill * COLUMNS + feature] as f32))
    }
}

/// Improves `weights` for the board with this `side`.
fn fit(side: u8, tries: f32, mut weights: BoardWeights) -> BoardWeights {
    let grid = Grid::new(side, side).expect("a legal board");
    let count = MEALS_PER_ROUND / grid.area() as u32;
    let mut equations = Equations::new();
    for round in 0..ROUNDS {
        let seeds = (0..count).into_par_iter().map(|game| FIRST_SEED + round * count + game);
        let mut games: Vec<_> =
            seeds.map(|seed| play(grid, tries, &[weights; SIDES.len()], seed)).collect();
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
        latest = fit(SIDES[board], TRIES[board], latest);
        latest
    }));
}

fn print(weights: &Weights) {
    println!("//! Written by `scripts/fit_weights.rs`. A row is a fill, and a column a feature.\n");
    println!("/// The weights that the planner plays by, in hundredths.");
    println!("#[rustfmt::skip]");
    println!("pub static FITTED: super::weights::Weights<i16> = [");
    for (side, board) in SIDES.iter().zip(weights) {
        println!("    // {side}x{side}\n    [");
        for row in board {
            let hundredths = row.map(|weight| format!("{:5}", (100.0 * weight).round() as i16));
            println!("        [{}],", hundredths.join(","));
        }
        println!("    ],");
    }
    println!("];");
}

#[test]
fn finds_the_weights_that_made_the_games() {
    use wasm_snake::random::{Random, Stream};

    let grid = Grid::new(6, 6).unwrap();
    let mut random = Random::new(Stream::Planner, 1);
    let mut noise = || random.below(2001) as f64 - 1000.0;
    let truth: BoardWeights = from_fn(|_| from_fn(|_| noise() as f32 / 1000.0));
    let mut equations = Equations::new();
    for _game in 0..60 {
        let (mut meals, mut later) = (Vec::new(), 0.0);
        for length in (1..grid.area()).rev() {
            let (features, bad_luck): ([f64; FEATURES], _) = (from_fn(|_| noise()), noise());
            let weigh =
                |row: &[f32]| row.iter().zip(features).map(|(&w, f)| f64::from(w) * f).sum::<f64>();
            let fills = truth.iter().zip(training::fill_shares(grid, length));
            let remaining: f64 = fills.map(|(row, share)| f64::from(share) * weigh(row)).sum();
            meals.insert(0, Meal { features, bad_luck, moves: remaining - later + bad_luck });
            later = remaining;
        }
        equations.add(grid, &meals);
    }
    let found = equations.solve(&[[0.0; FEATURES]; FILLS]);
    for (found, truth) in found.as_flattened().iter().zip(truth.as_flattened()) {
        assert!((found - truth).abs() < 0.05, "{found} for {truth}");
    }
}
