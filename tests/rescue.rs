//! The `streets` planner takes over crowded games, and wins more of them than any other planner.

mod common;
mod sloppy;

use std::time::Duration;

use common::{board, draw, grid};
use cpu_time::ThreadTime;
use sloppy::Player;
use wasm_snake::{
    planner::{Autopilot, Mark, PlannerKind},
    replay::Replay,
    rules::{Game, Mode, Outcome, Position, Step, Variant},
    typed::Named,
};

/// The players that keep their tails in reach.
const CAREFUL: [Player; 5] = [
    Player::Greedy,
    Player::Shaky,
    Player::Lazy,
    Player::Planner(PlannerKind::Astar),
    Player::Planner(PlannerKind::TailChase),
];

fn plain(size: &str) -> Variant {
    Variant::plain(Mode::Classic, grid(size))
}

/// So many games of `each` of the `players`, with `percent` of the board full.
fn crowded(players: &[Player], variant: Variant, percent: usize, each: usize) -> Vec<Game> {
    players.iter().flat_map(|player| player.games(variant, percent).take(each)).collect()
}

/// The effort has no part in a takeover, and at 0 the rest of the game is quickest to play.
fn autopilot(planner: PlannerKind, position: &Position) -> Autopilot {
    Autopilot::new(planner.build(position.board(), 0.0))
}

/// Whether `planner` wins `game`. Panics if it takes back a promise to.
fn wins(planner: PlannerKind, game: &Game) -> bool {
    let (mut autopilot, mut game) = (autopilot(planner, game.position()), game.clone());
    let mut was_assured = false;
    while game.outcome().is_none() {
        autopilot.drive(&mut game);
        let is_assured = autopilot.planner().is_assured();
        assert!(is_assured || !was_assured, "no longer assured in\n{}", draw(game.position()));
        was_assured = is_assured;
    }
    let won = game.outcome() == Some(Outcome::Won);
    assert!(won || !was_assured, "lost an assured game in\n{}", draw(game.position()));
    won
}

fn count_wins(planner: PlannerKind, games: &[Game]) -> usize {
    games.iter().filter(|game| wins(planner, game)).count()
}

/// The most of `games` that any other planner wins.
fn best_rival(games: &[Game]) -> usize {
    let plays =
        |it: &&PlannerKind| **it != PlannerKind::Streets && it.check(games[0].variant()).is_ok();
    PlannerKind::ALL.iter().filter(plays).map(|&rival| count_wins(rival, games)).max().unwrap()
}

#[test]
fn wins_every_game_up_to_three_quarters_full() {
    for (size, each) in [("10x10", 10), ("11x9", 10), ("4x16", 5), ("20x20", 1)] {
        for percent in [25, 50, 75] {
            let games = crowded(&CAREFUL, plain(size), percent, each);
            assert_eq!(
                count_wins(PlannerKind::Streets, &games),
                games.len(),
                "{size} at {percent}%"
            );
        }
    }
}

#[test]
fn wins_nearly_every_game_from_nine_tenths_full() {
    for (size, each) in [("10x10", 20), ("20x20", 2)] {
        let games = crowded(&CAREFUL, plain(size), 90, each);
        let won = count_wins(PlannerKind::Streets, &games);
        assert!(won * 100 >= games.len() * 98, "{won} of {} on {size}", games.len());
    }
}

#[test]
fn wins_more_games_than_any_other_planner() {
    let variants = [plain("9x9"), plain("7x10")];
    for variant in variants {
        let games = crowded(&CAREFUL, variant, 90, 6);
        let (won, rival) = (count_wins(PlannerKind::Streets, &games), best_rival(&games));
        assert!(won > rival, "{won} against {rival} on {variant:?}");
    }
}

#[test]
fn frees_more_snakes_that_have_cut_off_their_tails() {
    let games = crowded(&[Player::Blundering], plain("10x10"), 50, 100);
    let (won, rival) = (count_wins(PlannerKind::Streets, &games), best_rival(&games));
    assert!(won > rival, "{won} against {rival}");
}

#[test]
fn a_hopeless_position_is_never_assured() {
    let mut position = board(
        "@<<<.
         >>v^.
         ^.>^.
         ^...*",
    );
    let mut planner = PlannerKind::Streets.build(position.board(), 1.0);
    let direction = (0..10).find_map(|_| planner.think(&position)).unwrap();
    assert!(!planner.is_assured());
    assert_eq!(position.advance(direction), Step::Crashed);
}

#[test]
fn an_assured_rescue_survives_a_reload_at_any_move() {
    let saved = Replay::decode(include_str!("inputs/assured-then-reloaded.snake")).unwrap().end();
    let others = ["10x10", "9x9"].map(|size| crowded(&CAREFUL, plain(size), 90, 1));
    for mut game in others.concat().into_iter().chain([saved]) {
        let mut rescuer = autopilot(PlannerKind::Streets, game.position());
        let mut reloads = 0;
        while game.outcome().is_none() {
            if rescuer.planner().is_assured() {
                // Each move is made by a planner that knows only what the one before it saved.
                let proof = rescuer.planner().proof(game.position());
                rescuer = autopilot(PlannerKind::Streets, game.position());
                rescuer.adopt(game.position(), &proof);
                assert!(rescuer.planner().is_assured(), "in\n{}", draw(game.position()));
                assert!(!rescuer.planner().explain(game.position()).cells(Mark::Route).is_empty());
                reloads += 1;
            }
            while rescuer.drive(&mut game).is_none() {}
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
        assert!(reloads > 0);
    }
}

/// What it took to assure a win, or to lose.
#[derive(Default)]
struct Cost {
    cpu: Duration,
    /// The most slices of thought before one move, and the most CPU.
    longest_hold: (usize, Duration),
}

fn cost_of_rescue(game: &Game) -> Cost {
    let (mut game, mut cost) = (game.clone(), Cost::default());
    let mut autopilot = autopilot(PlannerKind::Streets, game.position());
    while game.outcome().is_none() && !autopilot.planner().is_assured() {
        let start = ThreadTime::now();
        let slices = (1..).find(|_| autopilot.drive(&mut game).is_some()).unwrap();
        let (most, longest) = cost.longest_hold;
        cost.longest_hold = (most.max(slices), longest.max(start.elapsed()));
        cost.cpu += start.elapsed();
    }
    cost
}

#[test]
fn moves_on_after_a_bounded_number_of_slices_on_the_largest_board() {
    let game = &crowded(&[Player::Planner(PlannerKind::Astar)], plain("64x64"), 25, 1)[0];
    let (slices, _) = cost_of_rescue(game).longest_hold;
    assert!((10..=110).contains(&slices), "{slices} slices");
}

#[test]
#[ignore = "measures the table in docs/takeovers.md, which takes minutes"]
fn takeover_rates() {
    let rows = [(plain("10x10"), &CAREFUL[..], &[50, 75, 90][..], 200)];
    for (variant, players, percents, each) in rows {
        for &percent in percents {
            let games = crowded(players, variant, percent, each);
            let (won, rival) = (count_wins(PlannerKind::Streets, &games), best_rival(&games));
            let costs: Vec<_> = games.iter().map(cost_of_rescue).collect();
            let cpu = costs.iter().map(|it| it.cpu).sum::<Duration>() / games.len() as u32;
            let hold = costs.iter().map(|it| it.longest_hold.1).max().unwrap();
            println!(
                "{} {:?} at {percent}%: {won} of {}, best other {rival}, CPU {cpu:.1?}, hold {hold:.0?}",
                variant.grid(),
                variant.rules(),
                games.len()
            );
        }
    }
}
