//! Checks the argument for safety in every position on the streets of the smallest boards.

use super::{
    distance_field::{DistanceField, SURE_LAPS},
    lanes,
    map::{CellIndex, Map, Route},
    trail::Trail,
};
use crate::{
    rules::{Board, Cell, Direction, Edges, Grid, Mode, Obstacles, Position, Rules, Step, Variant},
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
    if body.len() > 1 {
        check(trail, position);
    }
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
    let (mut trail, mut field) = (Trail::new(Map::new(board)), DistanceField::new(board.grid()));
    let mut longest = 0;
    let mut check = |trail: &mut Trail, snake: Position| {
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
