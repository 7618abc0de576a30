//! What the planners say about their moves, and what they mark on the board.

mod common;

use std::collections::BTreeSet;

use common::{board, grid, rules, torus};
use wasm_snake::{
    planner::{
        Explanation, Mark,
        PlannerKind::{self, Astar, AstarCruise, Cruise, Streets, TailChase},
        Reason, Trial,
    },
    rules::{Cell, Edges, Mode, Obstacles, Position, Step, Variant},
    typed::Named,
};

/// What a new planner says once it has decided its first move.
fn explain(kind: PlannerKind, position: &Position) -> Explanation {
    let mut planner = kind.build(position.board(), 0.1);
    while planner.think(position).is_none() {}
    planner.explain(position)
}

fn cells(pairs: &[(u8, u8)]) -> Vec<Cell> {
    pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

const DEAD_END: &str = "*@....
                        >^....
                        ^<<<..
                        ......";

const BLIND_ALLEY: &str = "*.@...
                           ##^...
                           ##^...
                           ......";

#[test]
fn each_rule_of_a_strategy_has_its_reason() {
    let walled_in = "..@..... ..^..... >>^..... ^<<<<<<< .......^ *......^";
    for (planner, drawing, reason) in [
        (Astar, ">>@. .... .... ...*", Reason::ShortestWay),
        (Astar, DEAD_END, Reason::OtherWay),
        (Astar, BLIND_ALLEY, Reason::CutsOffTail),
        (Astar, "*#.... ##.... >>@... ......", Reason::NoWay),
        (Astar, "@<.. >^.. ^... ...*", Reason::Trapped),
        (Cruise, ">>@. .... .... ...*", Reason::OnCycle),
        (TailChase, ">>@. .... .... ...*", Reason::StraightOn),
        (TailChase, ">>@. .... .... ..*.", Reason::NearestFood),
        (TailChase, ">>>@ .... .... ...*", Reason::StraightUnsafe),
        (TailChase, ">>>>v .v<<< .>@.. ..*..", Reason::OverHalfFull),
        (TailChase, walled_in, Reason::LargestRoom),
        (Streets, ">>@... ...... ...... ...... ...... .....*", Reason::Opening),
    ] {
        assert_eq!(explain(planner, &board(drawing)).reason, reason, "{planner:?} in {drawing}");
    }
}

#[test]
fn astar_shows_its_search_and_the_way_to_the_tail_after_the_meal() {
    let explanation = explain(Astar, &torus("@<<<.* ...... ...... ...... ...... ......"));
    assert_eq!(explanation.cells(Mark::Route), cells(&[(5, 0)]));
    assert_eq!(explanation.cells(Mark::TailWay), cells(&[(4, 0), (3, 0)]));
    assert_eq!(explanation.cells(Mark::Searched), cells(&[(0, 0), (0, 1), (0, 5)]));
    assert_eq!(explanation.cells(Mark::Rejected), []);
}

#[test]
fn astar_shows_the_route_that_it_rejected() {
    assert_eq!(explain(Astar, &board(BLIND_ALLEY)).cells(Mark::Rejected), cells(&[(1, 0), (0, 0)]));
}

#[test]
fn astar_shows_a_rejected_route_whenever_it_speaks_of_one() {
    let variant = Variant::plain(Mode::Classic, common::grid("10x10"));
    let (mut game, mut autopilot) =
        Trial { planner: Astar, variant, effort: 1.0 }.start(5).unwrap();
    let mut other_ways = 0;
    while game.moves().len() < 600 {
        while !autopilot.think(game.position()) {}
        let explanation = autopilot.planner().explain(game.position());
        if matches!(explanation.reason, Reason::OtherWay | Reason::CutsOffTail) {
            assert_ne!(explanation.cells(Mark::Rejected), [], "at move {}", game.moves().len());
        }
        other_ways += usize::from(explanation.reason == Reason::OtherWay);
        autopilot.drive(&mut game);
    }
    assert!(other_ways > 0);
}

#[test]
fn tail_chase_shows_which_moves_are_safe() {
    let explanation = explain(TailChase, &board(DEAD_END));
    assert_eq!(explanation.cells(Mark::Safe), cells(&[(2, 0)]));
    assert_eq!(explanation.cells(Mark::Unsafe), cells(&[(0, 0)]));
}

#[test]
fn cruise_shows_its_whole_cycle() {
    for (planner, size, length) in
        [(Cruise, "4x4", 16), (Cruise, "6x5", 30), (AstarCruise, "5x5", 24)]
    {
        let mut position = Mode::Pixel.start(grid(size));
        position.place_food(Cell::new(1, 1));
        let cycle = explain(planner, &position).cells(Mark::Cycle);
        let distinct: BTreeSet<_> = cycle.iter().map(|cell| (cell.x, cell.y)).collect();
        assert_eq!((cycle.len(), distinct.len()), (length, length), "{size}");
        assert_eq!(cycle.last(), Some(&Cell::new(0, 0)));
    }
}

#[test]
fn a_move_that_is_not_decided_has_no_reason_yet() {
    for &kind in PlannerKind::ALL {
        let mut position = board(">>@* .... .... ....");
        let mut planner = kind.build(position.board(), 0.1);
        assert_eq!(planner.explain(&position).reason, Reason::Thinking, "{kind:?}");
        while !planner.think(&position).is_some_and(|way| position.advance(way) == Step::Ate) {}
        position.place_food(position.nth_empty(0).unwrap());
        // A cycle decides every move in advance.
        let reason =
            if matches!(kind, Cruise | AstarCruise) { Reason::OnCycle } else { Reason::Thinking };
        assert_eq!(planner.explain(&position).reason, reason, "{kind:?}");
    }
}

/// Checks `explanation` against the rules: its route is legal, and its way leads to the tail.
fn check(kind: PlannerKind, position: &Position, explanation: &Explanation) {
    for marking in &explanation.markings {
        assert!(kind.marks().contains(&marking.mark), "{marking:?} is not in the legend");
        assert!(position.board().distance(marking.from, marking.to) <= 1);
    }
    let mut future = position.clone();
    for cell in explanation.cells(Mark::Route) {
        let direction = future.board().direction(future.head(), cell).unwrap();
        assert_ne!(future.advance(direction), Step::Crashed);
    }
    if let Some((&last, way)) = explanation.cells(Mark::TailWay).split_last() {
        assert!(last == future.tail() && way.iter().all(|&cell| future.is_free(cell)));
    }
    let binds = !explanation.cells(Mark::Street).is_empty();
    assert_eq!(binds, explanation.reason == Reason::OnStreets);
}

#[test]
fn every_move_of_a_game_is_explained_truly() {
    let (mut reasons, mut marks) = (BTreeSet::new(), BTreeSet::new());
    for &planner in PlannerKind::ALL {
        for (size, rules) in [
            ("8x8", rules(Edges::Walls, Obstacles::None, 1)),
            ("7x7", rules(Edges::Walls, Obstacles::None, 1)),
            ("7x7", rules(Edges::Wrap, Obstacles::None, 3)),
            ("8x8", rules(Edges::Wrap, Obstacles::Many, 1)),
        ] {
            let variant = Variant::new(Mode::Classic, grid(size), rules).unwrap();
            let trial = Trial { planner, variant, effort: 0.1 };
            let Ok((mut game, mut autopilot)) = trial.start(1) else { continue };
            while game.outcome().is_none() {
                while !autopilot.think(game.position()) {}
                let explanation = autopilot.planner().explain(game.position());
                check(planner, game.position(), &explanation);
                autopilot.drive(&mut game);
                assert_eq!(explanation.cells(Mark::Route)[0], game.position().head());
                reasons.insert(explanation.reason.name());
                marks.extend(explanation.markings.iter().map(|it| it.mark.name()));
            }
            assert!(game == trial.play(1).unwrap());
        }
    }
    assert_eq!(marks.len(), Mark::ALL.len());
    // A snake that a planner has steered from the start is never in such trouble.
    for reason in ["unknown", "thinking", "trapped", "largest-room", "surviving"] {
        assert!(!reasons.contains(reason), "{reason}");
    }
    for reason in ["other-way", "breaking-loop", "joining-cycle", "cycle-unsafe", "on-streets"] {
        assert!(reasons.contains(reason), "{reason}");
    }
}

#[test]
fn the_manual_has_every_reason_and_mark() {
    let names = Reason::ALL.iter().map(|it| it.name()).chain(Mark::ALL.iter().map(|it| it.name()));
    for name in names {
        assert!(include_str!("../docs/planners.md").contains(&format!("| `{name}` |")), "{name}");
    }
}
