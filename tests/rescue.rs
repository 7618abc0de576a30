//! The `streets` planner takes over crowded games, and no other planner wins more of them.

mod common;
mod sloppy;

use std::time::Duration;

use common::{board, draw, grid};
use cpu_time::ThreadTime;
use sloppy::Player;
use wasm_snake::{
    planner::{Autopilot, Mark, PlannerKind},
    replay::Replay,
    rules::{Edges, Foods, Game, Mode, Obstacles, Outcome, Position, Rules, Step, Variant},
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

/// The variant with these rules. `obstacles` stands for many.
fn ruled(size: &str, edges: Edges, obstacles: bool, foods: u8) -> Variant {
    let obstacles = if obstacles { Obstacles::Many } else { Obstacles::None };
    let rules = Rules { edges, obstacles, foods: Foods::new(foods).unwrap() };
    Variant::new(Mode::Classic, grid(size), rules).unwrap()
}

/// Small boards of each parity, under each rule and all at once.
fn other_variants() -> [Variant; 9] {
    [
        plain("11x10"),
        plain("11x11"),
        ruled("10x10", Edges::Wrap, false, 1),
        ruled("11x10", Edges::Wrap, false, 1),
        ruled("9x9", Edges::Wrap, false, 1),
        ruled("10x10", Edges::Walls, true, 1),
        ruled("10x10", Edges::Walls, false, 5),
        ruled("9x9", Edges::Walls, false, 5),
        ruled("10x10", Edges::Wrap, true, 3),
    ]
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
fn wins_no_fewer_games_than_any_other_planner() {
    for variant in other_variants() {
        let games = crowded(&CAREFUL, variant, 90, 4);
        let (won, rival) = (count_wins(PlannerKind::Streets, &games), best_rival(&games));
        assert!(won >= rival, "{won} against {rival} on {variant:?}");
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
    let others = other_variants().map(|variant| crowded(&CAREFUL[..2], variant, 88, 1));
    let (mut on_usual_streets, mut on_fitted_streets) = (0, 0);
    for mut game in others.concat().into_iter().chain([saved]) {
        let mut rescuer = autopilot(PlannerKind::Streets, game.position());
        while game.outcome().is_none() {
            if rescuer.planner().is_assured() {
                // Each move is made by a planner that knows only what the one before it saved.
                let proof = rescuer.planner().proof(game.position());
                rescuer = autopilot(PlannerKind::Streets, game.position());
                rescuer.adopt(game.position(), &proof);
                assert!(rescuer.planner().is_assured(), "in\n{}", draw(game.position()));
                assert!(!rescuer.planner().explain(game.position()).cells(Mark::Route).is_empty());
                let has_loops = proof.len() > 1
                    && proof.last().unwrap().len() == game.position().board().area();
                *if has_loops { &mut on_fitted_streets } else { &mut on_usual_streets } += 1;
            }
            while rescuer.drive(&mut game).is_none() {}
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
    assert!(on_usual_streets > 100 && on_fitted_streets > 100);
}

/// What it took to assure a win, or to lose.
#[derive(Default)]
struct Cost {
    cpu: Duration,
    is_assured_at_once: bool,
    /// The most slices of thought before one move, and the most CPU.
    longest_hold: (usize, Duration),
}

fn cost_of_rescue(game: &Game) -> Cost {
    let (before, mut game, mut cost) = (game.moves().len(), game.clone(), Cost::default());
    let mut autopilot = autopilot(PlannerKind::Streets, game.position());
    while game.outcome().is_none() && !autopilot.planner().is_assured() {
        let start = ThreadTime::now();
        let slices = (1..).find(|_| autopilot.drive(&mut game).is_some()).unwrap();
        let (most, longest) = cost.longest_hold;
        cost.longest_hold = (most.max(slices), longest.max(start.elapsed()));
        cost.cpu += start.elapsed();
    }
    cost.is_assured_at_once = autopilot.planner().is_assured() && game.moves().len() == before + 1;
    cost
}

#[test]
fn moves_on_after_a_bounded_number_of_slices_on_the_largest_board() {
    let game = &crowded(&[Player::Planner(PlannerKind::Astar)], plain("64x64"), 25, 1)[0];
    let (slices, _) = cost_of_rescue(game).longest_hold;
    assert!((10..=70).contains(&slices), "{slices} slices");
}

#[test]
#[ignore = "measures the table in docs/takeovers.md, which takes minutes"]
fn takeover_rates() {
    let mut rows =
        Vec::from([50, 75, 90].map(|percent| (plain("10x10"), &CAREFUL[..], percent, 200)));
    rows.extend([75, 90].map(|percent| (plain("20x20"), &CAREFUL[..], percent, 20)));
    rows.extend(other_variants().map(|variant| (variant, &CAREFUL[..], 90, 40)));
    rows.extend([
        (plain("21x21"), &CAREFUL[..], 90, 5),
        (ruled("20x20", Edges::Wrap, true, 3), &CAREFUL, 90, 5),
        (plain("10x10"), &[Player::Blundering], 50, 200),
    ]);
    for (variant, players, percent, each) in rows {
        let games = crowded(players, variant, percent, each);
        let (won, rival) = (count_wins(PlannerKind::Streets, &games), best_rival(&games));
        println!("{} {:?} at {percent}%, by {players:?}", variant.grid(), variant.rules());
        println!("  won {won} of {}, best other {rival}, {}", games.len(), summary(&games));
    }
    let largest = crowded(&[Player::Planner(PlannerKind::Astar)], plain("64x64"), 50, 2);
    println!("64x64 at 50%, by astar\n  {}", summary(&largest));
}

fn summary(games: &[Game]) -> String {
    let costs: Vec<_> = games.iter().map(cost_of_rescue).collect();
    let cpu = costs.iter().map(|it| it.cpu).sum::<Duration>() / games.len() as u32;
    let hold = costs.iter().map(|it| it.longest_hold.1).max().unwrap();
    let at_once = costs.iter().filter(|it| it.is_assured_at_once).count();
    format!("assured at once {at_once}, CPU {cpu:.1?}, longest hold {hold:.0?}")
}
