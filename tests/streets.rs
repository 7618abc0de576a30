//! The `streets` planner wins on every kind of board, from its own positions and from others'.

mod common;

use std::iter::repeat;

use common::{board, draw, grid};
use wasm_snake::{
    planner::{Mark, Marking, Planner, PlannerKind, Trial},
    random::{Random, Stream},
    rules::{
        Cell, Direction, Edges, Foods, Grid, Mode, Moves, Obstacles, Position, Rules, STALL_LAPS,
        Step, Variant,
    },
    typed::Named,
};

const LOW_EFFORT: f32 = 0.01;

/// Where the food appears.
#[derive(Clone, Copy, Debug)]
enum Food {
    Anywhere,
    /// In the head's way, so that the tail stands still.
    Nearest,
    Farthest,
    /// Where an odd×odd board's streets have two lanes.
    Diagonal,
}

const FOODS: [Food; 4] = [Food::Anywhere, Food::Nearest, Food::Farthest, Food::Diagonal];

/// A game whose food may be hostile.
#[derive(Clone)]
struct Table {
    position: Position,
    food: Food,
    random: Random,
}

impl Table {
    fn new(position: Position, food: Food, seed: u32) -> Self {
        let mut table = Self { position, food, random: Random::new(Stream::Food, seed) };
        if table.position.food().is_none() {
            table.serve();
        }
        table
    }

    /// The start of a game of `variant`.
    fn start(variant: Variant, food: Food, seed: u32) -> Self {
        let mut table = Self::new(variant.mode().start(variant.board(seed)), food, seed);
        (1..variant.rules().foods.count()).for_each(|_| table.serve());
        table
    }

    fn serve(&mut self) {
        let (position, head) = (&self.position, self.position.head());
        let is_empty = |cell: &Cell| position.is_free(*cell) && !position.foods().contains(cell);
        let ranked = position.board().cells().filter(is_empty).map(|cell| {
            let rank = match self.food {
                Food::Anywhere => 0,
                Food::Nearest => position.board().distance(cell, head),
                Food::Farthest => usize::MAX - position.board().distance(cell, head),
                Food::Diagonal => usize::from(cell.x != cell.y),
            };
            ((rank, self.random.bits()), cell)
        });
        if let Some((_, cell)) = ranked.min_by_key(|&(rank, _)| rank) {
            self.position.place_food(cell);
        }
    }

    fn step(&mut self, planner: &mut dyn Planner) -> Step {
        self.make(decide(planner, &self.position))
    }

    fn make(&mut self, direction: Direction) -> Step {
        let reverse = self.position.heading().opposite();
        assert_ne!(direction, reverse, "reversed in\n{}", draw(&self.position));
        let step = self.position.advance(direction);
        if step == Step::Ate {
            self.serve();
        }
        step
    }

    /// Plays until the snake has this `length`, and says whether it got there.
    /// Panics if it did not, after the planner said that the win was assured.
    fn grow(&mut self, planner: &mut dyn Planner, length: usize) -> bool {
        let (mut assured, mut hungry_moves) = (false, 0);
        while self.position.length() < length {
            let step = self.step(planner);
            assert!(planner.is_assured() || !assured, "no longer assured");
            assured = planner.is_assured();
            hungry_moves = if step == Step::Ate { 0 } else { hungry_moves + 1 };
            if step == Step::Crashed || hungry_moves == STALL_LAPS * self.position.board().area() {
                assert!(!assured, "lost an assured game in\n{}", draw(&self.position));
                return false;
            }
        }
        true
    }

    fn wins_with(mut self, planner: &mut dyn Planner) -> bool {
        self.grow(planner, self.position.board().area())
    }
}

fn streets(position: &Position, effort: f32) -> Box<dyn Planner> {
    PlannerKind::Streets.build(position.board(), effort)
}

/// Every mix of the rules that `size` allows, with 1, 2 and 5 foods, but for the plain one.
fn variants(mode: Mode, size: &str) -> Vec<Variant> {
    let mut variants = Vec::new();
    for (&edges, &obstacles) in Edges::ALL.iter().flat_map(|it| repeat(it).zip(Obstacles::ALL)) {
        for foods in [1, 2, 5].map(|count| Foods::new(count).unwrap()) {
            variants.extend(Variant::new(mode, grid(size), Rules { edges, obstacles, foods }));
        }
    }
    variants.split_off(1)
}

fn decide(planner: &mut dyn Planner, position: &Position) -> Direction {
    std::iter::repeat_with(|| planner.think(position)).flatten().next().unwrap()
}

fn assert_assured_and_won(mut table: Table, effort: f32) {
    let mut planner = streets(&table.position, effort);
    table.step(&mut *planner);
    assert!(planner.is_assured(), "not assured in\n{}", draw(&table.position));
    assert!(table.wins_with(&mut *planner));
}

#[test]
fn wins_small_boards_against_hostile_food() {
    for (width, height) in (4..=11).flat_map(|width| (4..=11).map(move |height| (width, height))) {
        let grid = Grid::new(width, height).unwrap();
        for (seed, effort) in [(1, 0.0), (2, LOW_EFFORT), (3, 0.05)] {
            for (&mode, food) in Mode::ALL.iter().flat_map(|mode| FOODS.map(|food| (mode, food))) {
                assert_assured_and_won(Table::new(mode.start(grid), food, seed), effort);
            }
        }
    }
}

#[test]
fn wins_under_every_rule_against_hostile_food() {
    for size in ["4x4", "5x4", "4x7", "5x5", "7x5", "7x9", "8x8", "9x8", "8x11", "10x10"] {
        for variant in Mode::ALL.iter().flat_map(|&mode| variants(mode, size)) {
            for (seed, food) in (1..).zip(FOODS) {
                assert_assured_and_won(Table::start(variant, food, seed), 0.0);
                assert_assured_and_won(Table::start(variant, food, seed + 4), 0.03);
            }
        }
    }
}

#[test]
fn wins_large_and_thin_boards_under_all_the_rules_at_once() {
    for size in ["64x64", "64x4", "4x64", "8x63", "33x33", "32x31"] {
        let variant = variants(Mode::Pixel, size).pop().unwrap();
        assert_assured_and_won(Table::start(variant, Food::Anywhere, 1), 0.0);
    }
}

#[test]
fn wins_the_largest_and_thinnest_boards() {
    for size in ["64x64", "63x63", "64x4", "4x64", "5x63", "63x5", "33x33", "32x31"] {
        assert_assured_and_won(Table::new(Mode::Pixel.start(grid(size)), Food::Anywhere, 1), 0.0);
    }
}

#[test]
fn resumes_its_own_games_from_any_move() {
    let (mut resumed, mut assured_at_once) = (0, 0);
    for (size, food) in ["6x6", "7x7", "10x9"].iter().flat_map(|size| FOODS.map(|it| (size, it))) {
        let mut table = Table::new(Mode::Classic.start(grid(size)), food, 1);
        let mut planner = streets(&table.position, 0.1);
        while table.position.food().is_some() {
            let (mut saved, mut fresh) = (table.clone(), streets(&table.position, 0.0));
            saved.step(&mut *fresh);
            resumed += 1;
            assured_at_once += usize::from(fresh.is_assured());
            assert!(saved.wins_with(&mut *fresh), "lost from\n{}", draw(&table.position));
            table.step(&mut *planner);
        }
    }
    assert!(assured_at_once * 100 >= resumed * 99, "{assured_at_once} of {resumed}");
}

/// A new planner that has taken up `proof`, and must be assured by it.
fn heir(position: &Position, proof: &[Moves]) -> Box<dyn Planner> {
    let mut heir = streets(position, 0.0);
    heir.adopt(position, proof);
    assert!(
        heir.is_assured() && !heir.explain(position).cells(Mark::Route).is_empty(),
        "not assured in\n{}",
        draw(position)
    );
    heir
}

/// Hands the proof on after every slice of work, and twice over, until the game is won.
fn assert_always_inherited(mut table: Table) {
    let mut planner = streets(&table.position, 0.1);
    while table.position.food().is_some() {
        let position = table.position.clone();
        let mut decided = None;
        let mut last = None;
        loop {
            if planner.is_assured() {
                let first = heir(&position, &planner.proof(&position));
                last = Some(heir(&position, &first.proof(&position)));
            }
            if decided.is_some() {
                break;
            }
            decided = planner.think(&position);
        }
        if let Some(mut last) = last.filter(|_| table.random.below(8) == 0) {
            assert!(table.clone().wins_with(&mut *last));
        }
        assert_ne!(table.make(decided.unwrap()), Step::Crashed);
    }
}

#[test]
fn hands_an_assured_win_on_at_any_moment() {
    for (size, food) in ["6x6", "7x7", "10x9"].iter().flat_map(|size| FOODS.map(|it| (size, it))) {
        for seed in 1..=4 {
            let mut table = Table::new(Mode::Classic.start(grid(size)), food, seed);
            if seed > 2 {
                let mut other = PlannerKind::Astar.build(table.position.board(), 0.0);
                table.grow(&mut *other, grid(size).area() / 3);
            }
            assert_always_inherited(table);
        }
    }
    for (seed, variant) in (0..).zip(["5x7", "8x8"].iter().flat_map(|it| variants(Mode::Pixel, it)))
    {
        assert_always_inherited(Table::start(variant, FOODS[seed as usize % 4], seed));
    }
}

#[test]
fn adopts_a_damaged_proof_only_if_it_still_holds() {
    let (mut random, mut verdicts) = (Random::new(Stream::Planner, 1), [0; 2]);
    for (size, food) in ["6x6", "7x7"].iter().flat_map(|size| FOODS.map(|it| (size, it))) {
        let mut table = Table::new(Mode::Classic.start(grid(size)), food, 1);
        let mut planner = streets(&table.position, 0.1);
        table.step(&mut *planner);
        while table.position.food().is_some() {
            let mut proof = planner.proof(&table.position);
            let line = proof.swap_remove(random.below(proof.len()));
            let mut line: Vec<_> = line.iter().take(random.below(2 * line.len() + 1)).collect();
            for _ in 0..random.below(3) {
                line.insert(random.below(line.len() + 1), Direction::ALL[random.below(4)]);
            }
            proof.push(line.into_iter().collect());
            let mut fresh = streets(&table.position, 0.0);
            fresh.adopt(&table.position, &proof);
            verdicts[usize::from(fresh.is_assured())] += 1;
            if fresh.is_assured() {
                assert!(table.clone().wins_with(&mut *fresh));
            }
            table.step(&mut *planner);
        }
    }
    assert!(verdicts.iter().all(|&count| count > 200), "refused and adopted: {verdicts:?}");
}

#[test]
fn ignores_a_proof_that_is_empty_or_endless() {
    let position = Table::new(Mode::Classic.start(grid("8x8")), Food::Farthest, 1).position;
    let circles = |laps: usize| common::directions(&"RDLU".repeat(laps)).collect::<Moves>();
    let is_adopted = |proof: &[Moves]| {
        let mut planner = streets(&position, 0.0);
        planner.adopt(&position, proof);
        planner.is_assured()
    };
    assert!(is_adopted(&[circles(1)]));
    assert!(!is_adopted(&[]));
    assert!(!is_adopted(&[circles(STALL_LAPS * 16)]));
    assert!(!is_adopted(&vec![circles(1); 10_000]));
}

/// The rules let a snake of one or two cells reverse, and the planner must not rely on that.
#[test]
fn takes_over_every_shortest_snake() {
    let grid = grid("5x5");
    for (neck, &direction) in
        grid.cells().flat_map(|it| Direction::ALL.iter().map(move |way| (it, way)))
    {
        let mut lone = Position::new(grid, &[neck]).unwrap();
        if lone.advance(direction) == Step::Crashed {
            continue;
        }
        for snake in [Position::new(grid, &[lone.head(), neck]).unwrap(), lone] {
            for food in grid.cells().filter(|&cell| snake.is_free(cell)) {
                let mut position = snake.clone();
                position.place_food(food);
                assert_assured_and_won(Table::new(position, Food::Nearest, 1), 0.0);
            }
        }
    }
}

#[test]
fn shows_the_route_that_it_drives_and_the_streets_that_it_is_on() {
    // This snake obeys only the reversed streets.
    let start = board(
        "v<<<<<
         v....^
         v....^
         v..*.^
         v....^
         >>@..^",
    );
    let mut table = Table::new(start, Food::Anywhere, 1);
    let mut planner = streets(&table.position, 0.1);
    let mut heads = Vec::new();
    let mut step = table.step(&mut *planner);
    let explanation = planner.explain(&table.position);
    let route = [vec![table.position.head()], explanation.cells(Mark::Route)].concat();
    let street = |x| Marking { mark: Mark::Street, from: Cell::new(1, 0), to: Cell::new(x, 0) };
    assert!(
        explanation.markings.contains(&street(0)) && !explanation.markings.contains(&street(2))
    );
    while step != Step::Ate {
        heads.push(table.position.head());
        step = table.step(&mut *planner);
    }
    heads.push(Cell::new(3, 3));
    assert_eq!(route, heads);
}

#[test]
fn more_effort_takes_fewer_moves() {
    let mean_moves = |effort| {
        let (planner, mode) = (PlannerKind::Streets, Mode::Classic);
        let trial = Trial { planner, variant: Variant::plain(mode, grid("10x10")), effort };
        (1..=60).map(|seed| trial.play(seed).unwrap().moves().len()).sum::<usize>() / 60
    };
    let [none, low, usual] = [0.0, LOW_EFFORT, PlannerKind::DEFAULT_EFFORT].map(mean_moves);
    assert!(none > low && low > usual, "{none}, {low}, {usual}");
    assert!(usual < 870, "{usual} moves: do the weights need fitting again?");
}

#[test]
fn two_odd_sides_cost_few_moves() {
    let moves = |size| {
        let (planner, mode) = (PlannerKind::Streets, Mode::Classic);
        let trial = Trial { planner, variant: Variant::plain(mode, grid(size)), effort: 0.03 };
        (1..=100).map(|seed| trial.play(seed).unwrap().moves().len()).sum::<usize>()
    };
    let (odd, even) = (moves("11x11"), moves("10x12"));
    assert!(odd * 100 < even * 120, "{odd} moves against {even}");
}

#[test]
fn makes_use_of_the_seam_and_the_choice_of_food() {
    let (plain, foods) = (Rules::default(), |count| Foods::new(count).unwrap());
    for (size, rules, most_moves) in [
        ("10x10", Rules { edges: Edges::Wrap, ..plain }, 680),
        ("11x11", Rules { edges: Edges::Wrap, ..plain }, 1040),
        ("10x10", Rules { foods: foods(3), ..plain }, 480),
        ("10x10", Rules { foods: foods(5), ..plain }, 365),
        ("10x10", Rules { obstacles: Obstacles::Many, ..plain }, 810),
    ] {
        let variant = Variant::new(Mode::Classic, grid(size), rules).unwrap();
        let trial = Trial { planner: PlannerKind::Streets, variant, effort: 0.04 };
        let moves: usize = (1..=40).map(|seed| trial.play(seed).unwrap().moves().len()).sum();
        assert!(moves / 40 <= most_moves, "{} moves on {size} with {rules:?}", moves / 40);
    }
}

#[test]
fn leaves_the_streets_for_the_winning_meal() {
    // The streets would take the head round the whole board first.
    let position = board(
        "*>>>v
         >@v<v
         ^<<^v
         >>>^v
         ^<<<<",
    );
    let mut table = Table::new(position, Food::Anywhere, 1);
    let mut planner = streets(&table.position, 1.0);
    assert_eq!([table.step(&mut *planner), table.step(&mut *planner)], [Step::Moved, Step::Ate]);
    assert!(planner.is_assured());
}
