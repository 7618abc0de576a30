//! The four planners that come from the original games.

mod common;

use common::{board, every_rules, grid, torus};
use wasm_snake::{
    planner::{
        Mark,
        PlannerKind::{self, Astar, AstarCruise, Cruise, TailChase},
        Tally, Trial,
    },
    random::{Random, Stream},
    rules::{
        Board, Cell, Direction, Edges, Mode, Obstacles, Outcome, Position, STALL_LAPS, Step,
        Variant,
    },
    typed::Named,
};

const ORIGINALS: [PlannerKind; 4] = [Astar, AstarCruise, Cruise, TailChase];

fn tally(planner: PlannerKind, variant: Variant, games: u32) -> Tally {
    let trial = Trial { planner, variant, effort: PlannerKind::DEFAULT_EFFORT };
    let mut tally = Tally::default();
    (0..games).for_each(|seed| tally.add(&trial.play(seed).unwrap(), 0.0));
    tally
}

fn first_move(planner: PlannerKind, position: &Position) -> Direction {
    planner.build(position.board(), 1.0).think(position).unwrap()
}

/// Plays on from `position`, and checks the planner's route and promise at every move.
fn take_over(kind: PlannerKind, mut position: Position, random: &mut Random) -> Outcome {
    let mut planner = kind.build(position.board(), 1.0);
    let mut promised = false;
    let mut hungry_moves = 0;
    let outcome = loop {
        if position.food().is_none() {
            let Some(cell) = position.nth_empty(random.below(position.free_count())) else {
                break Outcome::Won;
            };
            position.place_food(cell);
            hungry_moves = 0;
        }
        hungry_moves += 1;
        if hungry_moves > STALL_LAPS * position.grid().area() {
            break Outcome::Stalled;
        }
        let direction = planner.think(&position).unwrap();
        assert_ne!(direction, position.heading().opposite(), "{kind:?} reversed");
        let route = planner.explain(&position).cells(Mark::Route);
        promised |= planner.is_assured();
        if position.advance(direction) == Step::Crashed {
            break Outcome::Dead;
        }
        assert_eq!(route[0], position.head());
        assert!(route.windows(2).all(|pair| position.board().distance(pair[0], pair[1]) == 1));
    };
    assert!(!promised || outcome == Outcome::Won, "{kind:?} broke its promise");
    outcome
}

/// A snake of at most `length` cells that has wandered at random, perhaps into a trap.
fn wanderer(board: &Board, length: usize, random: &mut Random) -> Position {
    let mut body = vec![board.cells().nth(random.below(board.area())).unwrap()];
    for _ in 0..8 * length {
        let next = board.neighbour(body[0], Direction::ALL[random.below(4)]);
        if let Some(next) = next.filter(|next| body.len() < length && !body.contains(next)) {
            body.insert(0, next);
        }
    }
    Position::new(board.clone(), &body).unwrap()
}

#[test]
fn each_wins_at_least_as_often_as_its_original_and_never_dies() {
    // The least wins are the originals' rates, or every game where that is the promise.
    for (planner, mode, size, games, least_wins) in [
        (Astar, Mode::Classic, "10x10", 200, 79),
        (Astar, Mode::Classic, "20x20", 50, 7),
        (AstarCruise, Mode::Classic, "10x10", 200, 200),
        (AstarCruise, Mode::Classic, "20x20", 50, 50),
        (Cruise, Mode::Classic, "10x10", 200, 200),
        (Cruise, Mode::Classic, "20x20", 50, 50),
        (TailChase, Mode::Pixel, "10x10", 200, 156),
    ] {
        let tally = tally(planner, Variant::plain(mode, grid(size)), games);
        assert!(tally.wins() >= least_wins, "{planner:?} won {} on {size}", tally.wins());
        assert_eq!(tally.deaths(), 0, "{planner:?} on {size}");
    }
}

#[test]
fn each_serves_every_parity_from_both_starts() {
    const GAMES: u32 = 10;
    let sizes = ["4x4", "4x5", "5x4", "5x5", "6x7", "7x6", "7x9", "8x8", "64x4", "4x64"];
    for (grid, &mode) in
        sizes.map(grid).into_iter().flat_map(|it| [it; 2].into_iter().zip(Mode::ALL))
    {
        for planner in ORIGINALS
            .into_iter()
            .filter(|planner| planner.check(Variant::plain(Mode::Classic, grid)).is_ok())
        {
            let tally = tally(planner, Variant::plain(mode, grid), GAMES);
            assert_eq!(tally.deaths(), 0, "{planner:?} on {grid}");
            if matches!(planner, Cruise | AstarCruise) {
                assert_eq!(tally.wins(), GAMES as usize, "{planner:?} on {grid}");
            }
        }
    }
}

#[test]
fn only_cruise_refuses_two_odd_sides() {
    for planner in ORIGINALS {
        let refusal = planner
            .check(Variant::plain(Mode::Classic, grid("5x7")))
            .err()
            .map(|error| error.code());
        assert_eq!(refusal, (planner == Cruise).then_some("needs-even-side"));
    }
}

#[test]
fn each_takes_over_any_position_and_the_cruisers_win_most() {
    let random = &mut Random::new(Stream::Scenery, 1);
    for planner in ORIGINALS {
        let mut outcomes = Vec::new();
        for grid in ["4x4", "6x5", "5x6", "7x7", "8x8"].map(grid) {
            for length in (1..grid.area() / 2)
                .filter(|_| planner.check(Variant::plain(Mode::Classic, grid)).is_ok())
            {
                outcomes.push(take_over(planner, wanderer(&grid.into(), length, random), random));
            }
        }
        let count = |outcome| outcomes.iter().filter(|&&it| it == outcome).count();
        if matches!(planner, Cruise | AstarCruise) {
            assert!(
                count(Outcome::Won) > 20 * count(Outcome::Stalled),
                "{planner:?}: {outcomes:?}"
            );
        }
        assert!(count(Outcome::Won) > outcomes.len() / 2, "{planner:?}: {outcomes:?}");
    }
}

#[test]
fn each_plays_every_rule_that_it_accepts_and_never_dies() {
    const GAMES: u32 = 6;
    for planner in ORIGINALS {
        let (mut games, mut wins) = (0, 0);
        for (size, mode) in [("8x8", Mode::Pixel), ("9x8", Mode::Classic), ("5x7", Mode::Classic)] {
            let variants = every_rules().filter_map(|it| Variant::new(mode, grid(size), it).ok());
            for variant in variants.filter(|&variant| planner.check(variant).is_ok()) {
                let tally = tally(planner, variant, GAMES);
                assert_eq!(tally.deaths(), 0, "{planner:?} on {variant:?}");
                (games, wins) = (games + tally.games(), wins + tally.wins());
            }
        }
        let least_percent = match planner {
            Cruise => 100,
            AstarCruise => 97,
            TailChase => 50,
            _ => 20,
        };
        assert!(100 * wins >= least_percent * games, "{planner:?} won {wins} of {games}");
    }
}

#[test]
fn only_the_cruisers_refuse_obstacles() {
    for (planner, rules) in every_rules().flat_map(|rules| ORIGINALS.map(|it| (it, rules))) {
        let variant = Variant::new(Mode::Pixel, grid("8x8"), rules).unwrap();
        let refuses = matches!(planner, Cruise | AstarCruise) && rules.obstacles != Obstacles::None;
        let refusal = planner.check(variant).err().map(|error| error.code());
        assert_eq!(refusal, refuses.then_some("needs-clear-board"));
    }
}

#[test]
fn each_takes_over_a_snake_that_lies_across_the_edges() {
    let random = &mut Random::new(Stream::Scenery, 1);
    let board = Board::new(grid("7x6"), Edges::Wrap, &[]);
    for planner in ORIGINALS {
        let won = |&length: &usize| {
            take_over(planner, wanderer(&board, length, random), random) == Outcome::Won
        };
        let wins = (1..=20).filter(won).count();
        assert!(wins > 10, "{planner:?} won {wins}");
    }
}

#[test]
fn astar_takes_the_shortest_way_under_each_rule() {
    for (position, direction) in [
        (torus(">>@... ...... ...... ...... ..*..."), Direction::Up),
        (torus("v..... v..... @....* ...... ......"), Direction::Left),
        (board(".....* .>>@.. ...... ...*.. ......"), Direction::Down),
        (board(".##*.. .##... >>@... ...... *....."), Direction::Right),
        (board(".*..... .#####. ..@.... ..^.... ..^...."), Direction::Left),
    ] {
        assert_eq!(first_move(Astar, &position), direction, "{}", common::draw(&position));
    }
}

#[test]
fn tail_chase_measures_the_way_across_edges_and_round_obstacles() {
    assert_eq!(first_move(TailChase, &torus(">>@... ...... ...... ..*...")), Direction::Up);
    assert_eq!(first_move(TailChase, &board("*..... >>@... ..*... ......")), Direction::Down);
    let pocket = board(
        "..*....
         .#####.
         .#...#.
         ..@....
         ..^....
         ..^....",
    );
    assert_eq!(first_move(TailChase, &pocket), Direction::Left);
}

#[test]
fn the_way_to_the_tail_may_cross_an_edge() {
    let drawing = "*@....
                   >^....
                   ^<<<..
                   ......";
    assert_eq!(first_move(Astar, &torus(drawing)), Direction::Left);
}

#[test]
fn none_reverses_a_short_snake() {
    let mut lone_head = board("*.@. .... .... ....");
    for planner in ORIGINALS {
        assert_ne!(first_move(planner, &lone_head), Direction::Left, "{planner:?}");
        assert_ne!(first_move(planner, &board("..@< ...* .... ....")), Direction::Right);
    }
    lone_head.advance(Direction::Left);
    assert_ne!(first_move(Cruise, &lone_head), Direction::Right);
}

#[test]
fn none_takes_food_in_a_dead_end() {
    let position = board(
        "*@....
         >^....
         ^<<<..
         ......",
    );
    for planner in ORIGINALS {
        assert_eq!(first_move(planner, &position), Direction::Right, "{planner:?}");
    }
}

#[test]
fn a_walled_in_snake_takes_the_larger_room_and_survives() {
    let position = board(
        "..@.....
         ..^.....
         >>^.....
         ^<<<<<<<
         .......^
         *......^",
    );
    let random = &mut Random::new(Stream::Scenery, 1);
    for planner in ORIGINALS {
        assert_eq!(first_move(planner, &position), Direction::Right, "{planner:?}");
        assert_ne!(take_over(planner, position.clone(), random), Outcome::Dead, "{planner:?}");
    }
}

#[test]
fn astar_routes_through_cells_that_the_body_will_have_left() {
    let position = board(
        ".v..
         .v..
         .v..
         @<.*",
    );
    let mut planner = Astar.build(position.board(), 1.0);
    planner.think(&position);
    let route = planner.explain(&position).cells(Mark::Route);
    assert_eq!((route.len(), route.last()), (7, Some(&Cell::new(3, 3))));
}

#[test]
fn tail_chase_goes_straight_when_that_is_as_near_as_turning() {
    assert_eq!(first_move(TailChase, &board(">>@. .... .... ...*")), Direction::Right);
    assert_eq!(first_move(TailChase, &board(">>@. .... .... ..*.")), Direction::Down);
}

#[test]
fn cruise_is_assured_only_on_its_cycle() {
    for (drawing, assured) in [
        (">>@. .... .... ...*", true),
        ("v<.. >@.. .... ...*", true),
        ("v... v... >@.. ...*", false),
    ] {
        let position = board(drawing);
        let mut planner = Cruise.build(position.board(), 1.0);
        planner.think(&position);
        assert_eq!(planner.is_assured(), assured, "{drawing}");
    }
}
