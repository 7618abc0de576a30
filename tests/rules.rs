//! The rules: drawn cases, and a comparison with a naive model.

mod common;

use common::{board, directions, grid};
use proptest::{collection::vec, prelude::*, sample::select};
use wasm_snake::{
    planner::{Autopilot, Planner, PlannerKind, Trial, milestones},
    rules::{Cell, Direction, Game, Grid, Mode, Outcome, Position, STALL_LAPS, Step, Variant},
    typed::Named,
};

/// Checks the result of the last of `moves`, and the board afterwards.
#[track_caller]
fn check(before: &str, moves: &str, step: Step, after: &str) {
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
fn food_is_uniform_over_the_free_cells() {
    const EXPECTED: u32 = 1000;
    let grid = grid("5x4");
    let mut counts = vec![0_u32; grid.area()];
    for seed in 0..17 * EXPECTED {
        counts[grid.index(
            Game::new(Variant::plain(Mode::Pixel, grid), seed).position().food().unwrap(),
        )] += 1;
    }
    let (on_body, free) = counts.split_at(3);
    assert_eq!(on_body, [0; 3]);
    let squares: u32 = free.iter().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    // A fair draw passes this chi-squared test (16 degrees of freedom) 999 times in 1,000.
    assert!(squares < 39 * EXPECTED, "{free:?}");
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

    fn route(&self) -> Vec<Cell> {
        Vec::new()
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
        let on_board = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        (on_board && !self.body[..self.body.len() - 1].contains(&(x, y))).then_some((x, y))
    }

    fn step(&mut self, direction: Direction, food: (i32, i32)) -> Step {
        let Some(head) = self.target(direction) else { return Step::Crashed };
        self.body.insert(0, head);
        if head == food {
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
        mode in select(Mode::ALL),
        seed: u32,
        wishes in vec((select(Direction::ALL), prop::bool::weighted(0.995)), 0..600),
    ) {
        let grid = Grid::new(width, height).unwrap();
        let mut game = Game::new(Variant::plain(mode, grid), seed);
        let body = game.position().body().iter().copied().map(pair).collect();
        let mut model = Model { width: width.into(), height: height.into(), body };
        for (wish, careful) in wishes {
            let food = pair(game.position().food().unwrap());
            prop_assert!(!model.body.contains(&food));
            // Dodging most crashes lets the snake grow long.
            let mut ways = [wish].into_iter().chain(Direction::ALL.iter().copied());
            let direction = ways.find(|&way| !careful || model.target(way).is_some()).unwrap_or(wish);
            let step = model.step(direction, food);
            prop_assert_eq!(game.step(direction), Some(step));

            let position = game.position();
            prop_assert!(position.body().iter().copied().map(pair).eq(model.body.iter().copied()));
            for cell in grid.cells() {
                prop_assert_eq!(position.is_free(cell), !model.body.contains(&pair(cell)));
            }
            prop_assert_eq!(position.food().map(pair) == Some(food), step != Step::Ate);
            let outcome = match step {
                Step::Crashed => Some(Outcome::Dead),
                _ => (model.body.len() == grid.area()).then_some(Outcome::Won),
            };
            prop_assert_eq!(game.outcome(), outcome);
            if outcome.is_some() {
                break;
            }
        }
    }
}
