//! Checks the argument for safety in every position on the streets of the smallest boards.

use super::{
    distance_field::{DistanceField, SURE_LAPS},
    lanes,
    map::{CellIndex, Map, Route},
    trail::Trail,
};
use crate::{
    rules::{Cell, Direction, Grid, Position, Step},
    typed::Named,
};

/// Calls `check` with each snake that is on the streets and ends in `body`, which is head first.
fn for_each_snake(trail: &mut Trail, body: &[Cell], check: &mut impl FnMut(&mut Trail, Position)) {
    let grid = trail.map.grid();
    let Some(position) = Position::new(grid, body) else { return };
    trail.load(&position);
    if trail.moves_to_streets() > 0 {
        return;
    }
    if body.len() > 1 {
        check(trail, position);
    }
    for head in Direction::ALL.iter().filter_map(|&way| grid.neighbour(body[0], way)) {
        for_each_snake(trail, &[&[head], body].concat(), check);
    }
}

/// Drives `route` by the game's own rules, and checks that it ends in a meal, still on the streets.
fn referee(trail: &mut Trail, mut position: Position, route: Route) {
    assert!(route.len() <= SURE_LAPS * position.grid().area(), "too slow in {position:?}");
    for (index, &cell) in route.iter().enumerate() {
        let direction = position.head().direction_to(trail.map.cell(cell)).unwrap();
        assert!(trail.map.has_street(position.head(), direction));
        assert_ne!(direction, position.heading().opposite());
        let step = if index + 1 == route.len() { Step::Ate } else { Step::Moved };
        assert_eq!(position.advance(direction), step, "in {position:?}");
    }
    trail.load(&position);
    assert!(trail.is_on_streets(), "off the streets in {position:?}");
}

#[test]
fn every_snake_on_the_streets_reaches_every_food() {
    for size in ["4x4", "4x5", "5x4", "5x5", "6x4", "6x5", "5x7", "7x5"] {
        let grid: Grid = size.parse().unwrap();
        let (mut trail, mut field) = (Trail::new(Map::new(grid)), DistanceField::new(grid));
        let mut longest = 0;
        let mut check = |trail: &mut Trail, snake: Position| {
            longest = longest.max(snake.length());
            for food in grid.cells().filter(|&cell| snake.is_free(cell)) {
                let mut position = snake.clone();
                position.place_food(food);
                trail.load(&position);
                field.drive_surely(trail);
                let route = trail.route().collect();
                referee(trail, position, route);
            }
        };
        for _orientation in 0..2 {
            grid.cells().for_each(|tail| for_each_snake(&mut trail, &[tail], &mut check));
            trail.map.reverse();
        }
        assert_eq!(longest, grid.area(), "the check did not reach a full board");
    }
}

/// The streets are the edges of an Eulerian graph if cells that share an exit share both, and if
/// each such junction has as many ways in as out.
#[test]
fn every_junction_of_every_board_is_balanced() {
    for (width, height) in Grid::SIDES.flat_map(|width| Grid::SIDES.map(move |it| (width, it))) {
        let map = Map::new(Grid::new(width, height).unwrap());
        (0..map.diagonal().len().max(1)).for_each(|spare| assert_balanced(&map, spare));
    }
}

fn assert_balanced(map: &Map, spare: usize) {
    let is_used = |cell| cell != CellIndex::NOWHERE && map.lane(cell) != Some(spare);
    let is_open = |from, to| is_used(from) && is_used(to) && lanes::is_open(map, from, to, spare);
    let exits = |from| map.exits(from).into_iter().filter(move |&to| is_open(from, to));
    let entrances = |to| map.entrances(to).into_iter().filter(move |&from| is_open(from, to));
    for cell in map.grid().cells().map(|cell| map.index(cell)).filter(|&cell| is_used(cell)) {
        let ins = || entrances(exits(cell).next().expect("a way out"));
        assert_eq!(ins().count(), exits(cell).count(), "{:?} on {}", map.cell(cell), map.grid());
        assert!(ins().any(|other| other == cell));
        assert!(ins().flat_map(exits).all(|out| exits(cell).any(|own| own == out)));
    }
}
