//! The rules: drawn cases, and a comparison with a naive model.

mod common;

use common::{board, directions, every_rules, grid, rules, torus};
use proptest::{collection::vec, prelude::*, sample::select};
use wasm_snake::{
    planner::{Autopilot, Planner, PlannerKind, Trial, milestones},
    rules::{
        Board, Cell, Direction, Edges, Game, Grid, Mode, Obstacles, Outcome, Position, STALL_LAPS,
        Step, Variant,
    },
    typed::Named,
};

/// Checks the result of the last of `moves`, and the board afterwards.
#[track_caller]
fn check(before: &str, moves: &str, step: Step, after: &str) {
    check_on(board, before, moves, step, after);
}

#[track_caller]
fn check_on(board: fn(&str) -> Position, before: &str, moves: &str, step: Step, after: &str) {
    let mut position = board(before);
    assert_eq!(directions(moves).map(|direction| position.advance(direction)).last(), Some(step));
    assert_eq!(common::draw(&position), common::draw(&board(after)));
}

#[test]
fn the_body_follows_the_head() {
    let before = ">>@.
                  ....
                  ....
                  *...";
    let after = "..v.
                 .@<.
                 ....
                 *...";
    check(before, "DL", Step::Moved, after);
}

#[test]
fn the_snake_grows_on_the_move_that_eats() {
    check(">>@* .... .... ....", "R", Step::Ate, ">>>@ .... .... ....");
}

#[test]
fn every_wall_kills() {
    let top_left = "@... .... .... ....";
    let bottom_right = ".... .... .... ...@";
    for (drawing, way) in
        [(top_left, "U"), (top_left, "L"), (bottom_right, "D"), (bottom_right, "R")]
    {
        check(drawing, way, Step::Crashed, drawing);
    }
}

#[test]
fn the_body_kills() {
    let hook = ">>v.
                .@<.
                ....
                ....";
    check(hook, "U", Step::Crashed, hook);
    check(hook, "R", Step::Crashed, hook);
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
    let before = ">v..
                  @<..
                  ....
                  ....";
    let after = "@v..
                 ^<..
                 ....
                 ....";
    check(before, "U", Step::Moved, after);
}

#[test]
fn a_wrapping_edge_leads_to_the_opposite_one() {
    check_on(torus, ">>>@ .... .... ....", "DR", Step::Moved, "..>v @..> .... ....");
    check_on(torus, "@<.. .... .... ....", "L", Step::Moved, "<..@ .... .... ....");
    check_on(torus, ".@.. .^.. .... .*..", "U", Step::Ate, ".^.. .^.. .... .@..");
    check_on(torus, ".... .... .v.. .@..", "D", Step::Moved, ".@.. .... .... .v..");
}

#[test]
fn what_lies_across_an_edge_kills_unless_it_is_the_tail() {
    for drawing in [">>>@ ^... .... ....", "##>@ ##.. .... ...."] {
        check_on(torus, drawing, "R", Step::Crashed, drawing);
    }
    check_on(torus, ">>>@ .... .... ....", "R", Step::Moved, "@>>> .... .... ....");
}

#[test]
fn an_obstacle_kills() {
    let drawing = ">@## ..## .... ....";
    check(drawing, "R", Step::Crashed, drawing);
}

#[test]
fn a_meal_leaves_the_other_foods_in_their_order() {
    let mut position = board("*... >@*. .... ...*");
    assert_eq!(position.advance(Direction::Right), Step::Ate);
    position.place_food(Cell::new(1, 0));
    assert_eq!(position.foods(), [Cell::new(0, 0), Cell::new(3, 3), Cell::new(1, 0)]);
}

#[test]
fn legal_moves_neither_crash_nor_reverse() {
    for (position, legal) in [
        (board(".... .@.. .... ...."), "URD"),
        (board("@<.. .... .... ...."), "D"),
        (torus("@<.. .... .... ...."), "UDL"),
        (board(">v.. @<.. .... ...."), "UD"),
        (board(">@## ..## .... ...."), "D"),
        (torus(">@.. .... ##.. ##.."), "RD"),
        (board("@<.. >^.. ^... ...."), ""),
    ] {
        let moves: Vec<_> = position.legal_moves().collect();
        assert!(moves.iter().map(|it| it.direction).eq(directions(legal)), "{moves:?}");
        for legal in moves {
            let mut after = position.clone();
            assert_eq!((after.advance(legal.direction), after.head()), (Step::Moved, legal.cell));
        }
    }
}

#[test]
fn a_body_must_be_a_chain_of_distinct_cells_on_the_board() {
    let bodies: [&[(u8, u8)]; 5] =
        [&[], &[(4, 0)], &[(0, 0), (1, 1)], &[(0, 0), (1, 0), (3, 0)], &[(0, 0), (1, 0), (0, 0)]];
    for body in bodies {
        let cells: Vec<_> = body.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        assert_eq!(Position::new(grid("4x4"), &cells), None, "{body:?}");
    }
}

#[test]
fn each_mode_has_its_start() {
    assert_eq!(Mode::Pixel.start(grid("4x4")), board(">>@. .... .... ...."));
    assert_eq!(Mode::Classic.start(grid("4x4")), board("@... .... .... ...."));
}

#[test]
fn the_last_free_cells_are_numbered_in_reading_order() {
    let position = board(
        ">>>v
         .v<<
         .>>v
         .@<<",
    );
    let free = [0, 1, 2, 3].map(|n| position.nth_empty(n));
    assert_eq!(free, [Some(Cell::new(0, 1)), Some(Cell::new(0, 2)), Some(Cell::new(0, 3)), None]);
}

#[test]
fn food_comes_at_once_until_the_full_board_wins() {
    for size in ["4x4", "64x4"] {
        let grid = grid(size);
        let trial = Trial {
            planner: PlannerKind::Cruise,
            variant: Variant::plain(Mode::Classic, grid),
            effort: 1.0,
        };
        let mut game = trial.play(1).unwrap();
        let hungry: Vec<_> = milestones(&game).filter(|it| it.food.is_none()).collect();
        assert_eq!(hungry.iter().map(|it| it.length).collect::<Vec<_>>(), [grid.area()]);
        assert_eq!(game.step(Direction::Up), None);
        game.stall();
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn each_food_is_uniform_over_the_empty_cells() {
    const EXPECTED: u32 = 1000;
    let grid = grid("5x4");
    let variant = Variant::new(Mode::Pixel, grid, rules(Edges::Walls, Obstacles::None, 5)).unwrap();
    // For each food in turn, how often it took the first empty cell, the second, and so on.
    let mut counts: Vec<_> = (13..=17).rev().map(|empty| vec![0_u32; empty]).collect();
    for seed in 0..17 * EXPECTED {
        let game = Game::new(variant, seed);
        let mut empty: Vec<_> = grid.cells().skip(3).collect();
        for (food, counts) in game.position().foods().iter().zip(&mut counts) {
            let place = empty.iter().position(|cell| cell == food).expect("an empty cell");
            empty.remove(place);
            counts[place] += 1;
        }
    }
    for counts in counts {
        let expected = 17 * EXPECTED / counts.len() as u32;
        let squares: u32 = counts.iter().map(|count| count.abs_diff(expected).pow(2)).sum();
        // A fair draw passes this chi-squared test (at most 16 degrees of freedom) 999 times in 1,000.
        assert!(squares < 39 * expected, "{counts:?}");
    }
}

#[test]
fn foods_run_short_only_when_the_empty_cells_do() {
    let rules = rules(Edges::Walls, Obstacles::None, 5);
    let variant = Variant::new(Mode::Classic, grid("4x4"), rules).unwrap();
    let trial = Trial { planner: PlannerKind::Cruise, variant, effort: 1.0 };
    let (mut game, mut autopilot) = trial.start(1).unwrap();
    while autopilot.drive(&mut game).is_some() {
        assert_eq!(game.position().foods().len(), game.position().free_count().min(5));
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

/// Whether a cycle can pass through every open cell. It can if the board is made of whole blocks,
/// 2×2 or stretched to 3 at the end of an odd side, and those hang together: each has a ring, and
/// the rings of neighbours merge.
fn is_whole_blocks_in_one_piece(board: &Board) -> bool {
    let grid = board.grid();
    let corner = |at: u8, side: u8| at.min(side / 2 * 2 - 1) & !1;
    let block = |Cell { x, y }| Cell::new(corner(x, grid.width()), corner(y, grid.height()));
    let mut unreached = vec![true; grid.area()];
    let mut open = vec![Cell::new(0, 0)];
    while let Some(cell) = open.pop() {
        if std::mem::take(&mut unreached[grid.index(cell)]) {
            open.extend(Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way)));
        }
    }
    grid.cells().all(|cell| {
        board.is_open(cell) == board.is_open(block(cell))
            && board.is_open(cell) != unreached[grid.index(cell)]
    })
}

#[test]
fn obstacles_take_their_share_and_leave_a_clear_start_and_a_board_to_fill() {
    let sizes = Grid::SIDES.flat_map(|width| Grid::SIDES.map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(sizes) {
        let grid = Grid::new(width, height).unwrap();
        for (obstacles, percent) in [(Obstacles::Few, 8), (Obstacles::Many, 16)] {
            let variant = Variant::new(Mode::Pixel, grid, rules(Edges::Walls, obstacles, 1));
            let has_room = grid.area().is_multiple_of(2) && width.min(height) >= 8;
            assert_eq!(variant.is_ok(), has_room, "{grid}");
            let Ok(board) = variant.map(|variant| variant.board(seed)) else { continue };
            let covered = board.obstacles().count();
            assert!((100 * covered).abs_diff(percent * grid.area()) <= 200, "{covered} of {grid}");
            assert!(board.obstacles().all(|cell| cell.y >= 2), "{grid}");
            assert!(is_whole_blocks_in_one_piece(&board), "{grid}, seed {seed}");
        }
    }
}

#[test]
fn the_seed_lays_the_obstacles_out() {
    let rules = rules(Edges::Walls, Obstacles::Many, 1);
    let variant = Variant::new(Mode::Pixel, grid("10x10"), rules).unwrap();
    assert_eq!(variant.board(1), variant.board(1));
    assert_ne!(variant.board(1), variant.board(2));
}

/// Goes round the four cells in the top left corner.
struct Circling;

impl Planner for Circling {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        Some(match position.head() {
            Cell { x: 0, y: 0 } => Direction::Right,
            Cell { y: 0, .. } => Direction::Down,
            Cell { x: 1, .. } => Direction::Left,
            _ => Direction::Up,
        })
    }
}

#[test]
fn a_circling_planner_stalls_twenty_laps_after_its_last_meal() {
    let grid = grid("4x5");
    let mut games_with_a_meal = 0;
    for seed in 0..20 {
        let mut game = Game::new(Variant::plain(Mode::Classic, grid), seed);
        let mut autopilot = Autopilot::new(Box::new(Circling));
        while autopilot.drive(&mut game).is_some() {}
        let last_meal = milestones(&game).last().unwrap().moves;
        assert_eq!(game.outcome(), Some(Outcome::Stalled));
        assert_eq!(game.moves().len() - last_meal, STALL_LAPS * grid.area());
        games_with_a_meal += usize::from(last_meal > 0);
    }
    assert!(games_with_a_meal > 0);
}

/// The rules at their plainest, sharing no code with the real ones.
struct Model {
    width: i32,
    height: i32,
    wraps: bool,
    obstacles: Vec<(i32, i32)>,
    body: Vec<(i32, i32)>,
}

impl Model {
    fn target(&self, direction: Direction) -> Option<(i32, i32)> {
        let (x, y) = self.body[0];
        let (x, y) = match direction {
            Direction::Up => (x, y - 1),
            Direction::Right => (x + 1, y),
            Direction::Down => (x, y + 1),
            Direction::Left => (x - 1, y),
        };
        let (x, y) = match self.wraps {
            true => (x.rem_euclid(self.width), y.rem_euclid(self.height)),
            false => (x, y),
        };
        let on_board = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let mut solid = self.body[..self.body.len() - 1].iter().chain(&self.obstacles);
        (on_board && solid.all(|&cell| cell != (x, y))).then_some((x, y))
    }

    fn step(&mut self, direction: Direction, foods: &mut Vec<(i32, i32)>) -> Step {
        let Some(head) = self.target(direction) else { return Step::Crashed };
        self.body.insert(0, head);
        if foods.contains(&head) {
            foods.retain(|&food| food != head);
            return Step::Ate;
        }
        self.body.pop();
        Step::Moved
    }
}

fn pair(cell: Cell) -> (i32, i32) {
    (cell.x.into(), cell.y.into())
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn games_agree_with_the_model(
        width in prop_oneof![4 => 4..=6_u8, 1 => Just(64)],
        height in 4..=6_u8,
        rules in select(Vec::from_iter(every_rules())),
        mode in select(Mode::ALL),
        seed: u32,
        wishes in vec((select(Direction::ALL), prop::bool::weighted(0.995)), 0..600),
    ) {
        let (width, height) = match rules.obstacles {
            Obstacles::None => (width, height),
            _ => (width.max(8), height + 4),
        };
        let grid = Grid::new(width, height).unwrap();
        let mut game = Game::new(Variant::new(mode, grid, rules).unwrap(), seed);
        let mut model = Model {
            width: width.into(),
            height: height.into(),
            wraps: rules.edges == Edges::Wrap,
            obstacles: game.position().board().obstacles().map(pair).collect(),
            body: game.position().body().iter().copied().map(pair).collect(),
        };
        let foods_of = |game: &Game| Vec::from_iter(game.position().foods().iter().copied().map(pair));
        for (wish, careful) in wishes {
            let mut foods = foods_of(&game);
            let free = grid.area() - model.obstacles.len() - model.body.len();
            prop_assert_eq!(foods.len(), free.min(rules.foods.count().into()));
            for (index, food) in foods.iter().enumerate() {
                let taken = [&model.body, &model.obstacles, &foods[..index]];
                prop_assert!(taken.iter().all(|cells| !cells.contains(food)));
            }
            // Dodging most crashes lets the snake grow long.
            let mut ways = [wish].into_iter().chain(Direction::ALL.iter().copied());
            let direction = ways.find(|&way| !careful || model.target(way).is_some()).unwrap_or(wish);
            let step = model.step(direction, &mut foods);
            prop_assert_eq!(game.step(direction), Some(step));

            let position = game.position();
            prop_assert!(position.body().iter().copied().map(pair).eq(model.body.iter().copied()));
            for cell in grid.cells() {
                let taken = model.body.contains(&pair(cell)) || model.obstacles.contains(&pair(cell));
                prop_assert_eq!(position.is_free(cell), !taken);
            }
            prop_assert!(foods_of(&game).starts_with(&foods));
            let outcome = match step {
                Step::Crashed => Some(Outcome::Dead),
                _ => (model.body.len() + model.obstacles.len() == grid.area()).then_some(Outcome::Won),
            };
            prop_assert_eq!(game.outcome(), outcome);
            if outcome.is_some() {
                break;
            }
        }
    }
}
