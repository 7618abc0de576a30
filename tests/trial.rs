//! The figures that a tally gives.

mod common;

use common::{directions, grid};
use wasm_snake::{
    planner::{PlannerKind, Tally, Trial},
    rules::{Game, Mode, Variant},
};

fn won(seed: u32) -> Game {
    let trial = Trial {
        planner: PlannerKind::Cruise,
        variant: Variant::plain(Mode::Pixel, grid("4x4")),
        effort: 1.0,
    };
    trial.play(seed).unwrap()
}

fn dead() -> Game {
    let mut game = Game::new(Variant::plain(Mode::Pixel, grid("4x4")), 1);
    directions("U").for_each(|direction| _ = game.step(direction));
    game
}

fn stalled() -> Game {
    let mut game = Game::new(Variant::plain(Mode::Pixel, grid("4x4")), 1);
    game.stall();
    game
}

fn tally_of(games: &[Game]) -> Tally {
    let mut tally = Tally::default();
    games.iter().for_each(|game| tally.add(game, 0.5));
    tally
}

#[test]
fn moves_are_summed_up_over_the_wins_alone() {
    let mut games: Vec<_> = (0..101).map(won).collect();
    let mut moves: Vec<_> = games.iter().map(|game| game.moves().len()).collect();
    moves.sort();
    let mean = moves.iter().sum::<usize>() as f64 / 101.0;
    let variance = moves.iter().map(|&it| (it as f64 - mean).powi(2)).sum::<f64>() / 100.0;
    games.extend([dead(), dead(), stalled()]);

    let tally = tally_of(&games);
    assert_eq!((tally.games(), tally.wins(), tally.deaths(), tally.stalls()), (104, 101, 2, 1));
    assert_eq!(tally.mean_moves(), Some(mean));
    assert!((tally.std_error().unwrap() - (variance / 101.0).sqrt()).abs() < 1e-9);
    for (q, index) in [(0.0, 0), (0.05, 5), (0.5, 50), (1.0, 100)] {
        assert_eq!(tally.quantile(q), Some(moves[index]), "{q}");
    }
    assert_eq!(tally.seconds_per_game(), 0.5);
}

#[test]
fn too_few_wins_give_no_figure() {
    let none = tally_of(&[dead()]);
    assert_eq!((none.mean_moves(), none.std_error(), none.quantile(0.5)), (None, None, None));
    assert_eq!(tally_of(&[won(1)]).std_error(), None);
    assert_eq!(Tally::default().seconds_per_game(), 0.0);
}

#[test]
fn growth_counts_only_the_games_that_reached_each_length() {
    let tally = tally_of(&[won(1), won(2), dead()]);
    let growth: Vec<_> = tally.growth().collect();
    assert!(growth.iter().map(|&(length, _)| length).eq(3..=16));
    assert!(growth.is_sorted_by(|shorter, longer| shorter.1 < longer.1));
    assert_eq!((growth[0].1, growth[13].1), (0.0, tally.mean_moves().unwrap()));
}

#[test]
fn merging_is_the_same_as_adding() {
    let games = [won(1), dead(), won(2), stalled(), won(1), dead()];
    let mut merged = tally_of(&games[3..]);
    merged.merge(&tally_of(&games[..3]));
    assert_eq!(merged, tally_of(&games));
}
