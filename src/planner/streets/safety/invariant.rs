//! Checks the argument for safety in every position on the streets of the smallest boards.

use super::{
    distance_field::{DistanceField, SURE_LAPS},
    lanes, loops,
    map::{CellIndex, Map, Route},
    trail::Trail,
};
use crate::{
    random::{Random, Stream},
    rules::{
        Board, Cell, Direction, Edges, Grid, Mode, Moves, Obstacles, Position, Rules, Step, Variant,
    },
    typed::Named,
};

/// A board with a 2×2 obstacle at each of these top left `corners`.
fn board(size: &str, edges: Edges, corners: &[(u8, u8)]) -> Board {
    let block = |&(x, y)| [0, 1, 2, 3].map(|i| Cell::new(x + i % 2, y + i / 2));
    Board::new(size.parse().unwrap(), edges, &Vec::from_iter(corners.iter().flat_map(block)))
}

/// Calls `check` with each snake that is on the streets and ends in `body`, which is head first.
fn for_each_snake(trail: &mut Trail, body: &[Cell], check: &mut impl FnMut(&mut Trail, Position)) {
    let board = trail.map.board().clone();
    let Some(position) = Position::new(board.clone(), body) else { return };
    trail.load(&position);
    if trail.moves_to_streets() > 0 {
        return;
    }
    check(trail, position);
    for head in Direction::ALL.iter().filter_map(|&way| board.neighbour(body[0], way)) {
        for_each_snake(trail, &[&[head], body].concat(), check);
    }
}

/// Calls `check` with `position` and each set of 1 to `most` more foods on `cells`.
fn for_each_menu(
    position: &Position,
    cells: &[Cell],
    most: usize,
    check: &mut impl FnMut(&Position),
) {
    for (skipped, &food) in cells.iter().enumerate().filter(|_| most > 0) {
        let mut position = position.clone();
        position.place_food(food);
        check(&position);
        for_each_menu(&position, &cells[skipped + 1..], most - 1, check);
    }
}

/// Drives `route` by the game's own rules, and checks that it ends in a meal, still on the streets.
fn referee(trail: &mut Trail, mut position: Position, route: Route) {
    assert!(route.len() <= SURE_LAPS * trail.map.area(), "too slow in {position:?}");
    for (moves, &cell) in (1..).zip(&route) {
        let direction = position.board().direction(position.head(), trail.map.cell(cell)).unwrap();
        assert!(trail.map.has_street(position.head(), direction));
        assert!(position.legal_move(direction).is_some());
        let step = if moves == route.len() { Step::Ate } else { Step::Moved };
        assert_eq!(position.advance(direction), step, "in {position:?}");
    }
    trail.load(&position);
    assert!(trail.is_on_streets(), "off the streets in {position:?}");
}

fn assert_every_snake_eats(board: &Board, most_foods: usize) {
    assert_snakes_eat_on(Map::new(board), 2, most_foods);
}

fn assert_snakes_eat_on(map: Map, least_length: usize, most_foods: usize) {
    let board = &map.board().clone();
    let (mut trail, mut field) = (Trail::new(map), DistanceField::new(board.grid()));
    let mut longest = 0;
    let mut check = |trail: &mut Trail, snake: Position| {
        if snake.length() < least_length {
            return;
        }
        longest = longest.max(snake.length());
        let free = Vec::from_iter(board.cells().filter(|&cell| snake.is_free(cell)));
        for_each_menu(&snake, &free, most_foods, &mut |position| {
            trail.load(position);
            field.drive_surely(trail);
            let route = trail.route().collect();
            referee(trail, position.clone(), route);
        });
    };
    for _orientation in 0..2 {
        board.cells().for_each(|tail| for_each_snake(&mut trail, &[tail], &mut check));
        trail.map.reverse();
    }
    assert_eq!(longest, board.area(), "the check did not reach a full board");
}

#[test]
fn every_snake_on_the_streets_reaches_every_food() {
    for size in ["4x4", "4x5", "5x4", "5x5", "6x4", "6x5", "5x7", "7x5"] {
        assert_every_snake_eats(&board(size, Edges::Walls, &[]), 1);
    }
}

#[test]
fn so_does_every_snake_on_a_torus() {
    for size in ["4x4", "4x5", "5x4", "5x5"] {
        assert_every_snake_eats(&board(size, Edges::Wrap, &[]), 1);
    }
}

#[test]
fn so_does_every_snake_among_obstacles() {
    assert_every_snake_eats(&board("6x6", Edges::Walls, &[(2, 2)]), 1);
    assert_every_snake_eats(&board("6x6", Edges::Walls, &[(2, 2), (2, 4)]), 1);
    assert_every_snake_eats(&board("7x4", Edges::Walls, &[(2, 2)]), 1);
    assert_every_snake_eats(&board("6x4", Edges::Wrap, &[(2, 2)]), 1);
}

#[test]
fn so_does_every_snake_among_several_foods() {
    assert_every_snake_eats(&board("4x4", Edges::Walls, &[]), 5);
    assert_every_snake_eats(&board("5x5", Edges::Walls, &[]), 3);
    assert_every_snake_eats(&board("4x4", Edges::Wrap, &[]), 2);
}

/// A random move out of each cell. If the loops `have_spare`, the cells (1, 1) and (2, 2) are lanes.
fn random_loops(board: &Board, have_spare: bool, random: &mut Random) -> Option<Moves> {
    let mut entered =
        Vec::from_iter(have_spare.then_some([(1, 1), (2, 2), (1, 2)]).into_iter().flatten());
    let choose = |cell: Cell| match (cell.x, cell.y) {
        (2, 1) | (2, 2) if have_spare => Some(Direction::Left),
        (1, 1) if have_spare => Some(Direction::Down),
        _ => {
            let first = random.below(4);
            (first..first + 4).map(|way| Direction::ALL[way % 4]).find(|&way| {
                let to = board.neighbour(cell, way).map(|to| (to.x, to.y));
                to.filter(|to| !entered.contains(to)).inspect(|&to| entered.push(to)).is_some()
            })
        }
    };
    board.cells().map(choose).collect()
}

/// A snake of `length` in the top row.
fn snake(board: &Board, length: usize) -> Position {
    Position::new(board.clone(), &Vec::from_iter(board.cells().take(length))).unwrap()
}

#[test]
fn so_does_every_snake_on_the_streets_of_any_loops() {
    let mut random = Random::new(Stream::Planner, 1);
    for (board, have_spare) in [
        (board("4x4", Edges::Walls, &[]), false),
        (board("5x4", Edges::Walls, &[]), false),
        (board("5x5", Edges::Walls, &[]), true),
        (board("5x4", Edges::Wrap, &[]), false),
        (board("5x4", Edges::Wrap, &[]), true),
        (board("6x4", Edges::Wrap, &[(2, 2)]), false),
    ] {
        let snake = snake(&board, loops::LEAST_LENGTH);
        let covers = std::iter::repeat_with(|| random_loops(&board, have_spare, &mut random));
        for map in covers.filter_map(|loops| loops::streets(&snake, &loops?)).take(10) {
            assert_eq!(map.has_spare(), have_spare);
            assert_balanced(&map, 0);
            assert_snakes_eat_on(map, loops::LEAST_LENGTH, 1);
        }
    }
}

#[test]
fn only_loops_that_can_be_connected_make_streets() {
    let makes_streets = |length, rows: &str| {
        let ways = rows.chars().filter_map(|it| Some(Direction::ALL["^>v<".find(it)?]));
        loops::streets(&snake(&board("4x4", Edges::Walls, &[]), length), &ways.collect()).is_some()
    };
    assert!(makes_streets(4, ">v>v ^<^< >v>v ^<^<"));
    assert!(!makes_streets(3, ">v>v ^<^< >v>v ^<^<"), "the snake is too short");
    assert!(!makes_streets(4, ">v>v ^<^< >v>v ^<^"), "a cell has no move");
    assert!(!makes_streets(4, ">v>v ^<^< >v>v ^<^>"), "a move hits the wall");
    assert!(!makes_streets(4, ">v>v ^<^< >v>v ^<<<"), "a cell is on no loop, and is no lane");
    assert!(!makes_streets(4, ">>>v ^>vv ^^<v ^<<<"), "the two loops run the same way");
}

/// The streets are the edges of an Eulerian graph if cells that share an exit share both, and if
/// each such junction has as many ways in as out.
#[test]
fn every_junction_of_every_board_is_balanced() {
    let sizes = Grid::SIDES.flat_map(|width| Grid::SIDES.map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(sizes) {
        let grid = Grid::new(width, height).unwrap();
        for &edges in Edges::ALL {
            let rules = Rules { edges, obstacles: Obstacles::Many, ..Rules::default() };
            let with_obstacles = Variant::new(Mode::Pixel, grid, rules).map(|it| it.board(seed));
            for board in with_obstacles.into_iter().chain([Board::new(grid, edges, &[])]) {
                let map = Map::new(&board);
                (0..map.diagonal().len().max(1)).for_each(|spare| assert_balanced(&map, spare));
            }
        }
    }
}

fn assert_balanced(map: &Map, spare: usize) {
    let is_used = |cell| cell != CellIndex::NOWHERE && map.lane(cell) != Some(spare);
    let is_open = |from, to| is_used(from) && is_used(to) && lanes::is_open(map, from, to, spare);
    let exits = |from| map.exits(from).into_iter().filter(move |&to| is_open(from, to));
    let entrances = |to| map.entrances(to).into_iter().filter(move |&from| is_open(from, to));
    for cell in map.board().cells().map(|cell| map.index(cell)).filter(|&cell| is_used(cell)) {
        let ins = || entrances(exits(cell).next().expect("a way out"));
        assert_eq!(ins().count(), exits(cell).count(), "{:?} on {}", map.cell(cell), map.grid());
        assert!(ins().any(|other| other == cell));
        assert!(ins().flat_map(exits).all(|out| exits(cell).any(|own| own == out)));
    }
}
