//! What tests share: chiefly boards drawn in ASCII.
//!
//! `.` is a free cell, `*` a food, `#` an obstacle and `@` the head. Every other cell of the snake
//! is one of `^ > v <`, and points to the next cell towards the head.

#![allow(dead_code, reason = "each test file compiles this module, and uses a part of it")]

use std::{collections::HashMap, iter::successors};

use proptest::test_runner::{Config, RngSeed};
use wasm_snake::{
    rules::{Board, Cell, Direction, Edges, Foods, Grid, Obstacles, Position, Rules},
    typed::Named,
};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// The board that `size` names, such as `"10x10"`.
pub fn grid(size: &str) -> Grid {
    size.parse().unwrap()
}

/// The rules with these settings.
pub fn rules(edges: Edges, obstacles: Obstacles, foods: u8) -> Rules {
    Rules { edges, obstacles, foods: Foods::new(foods).unwrap() }
}

/// Every combination of the edges and the obstacles, with one, three and five foods.
pub fn every_rules() -> impl Iterator<Item = Rules> {
    Edges::ALL.iter().flat_map(|&edges| {
        let with_foods = move |&obstacles| [1, 3, 5].map(|foods| rules(edges, obstacles, foods));
        Obstacles::ALL.iter().flat_map(with_foods)
    })
}

/// The position in `drawing`, whose rows are separated by white space.
pub fn board(drawing: &str) -> Position {
    drawn(drawing, Edges::Walls)
}

/// As [`board`], with edges that wrap around.
pub fn torus(drawing: &str) -> Position {
    drawn(drawing, Edges::Wrap)
}

fn drawn(drawing: &str, edges: Edges) -> Position {
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let grid = Grid::new(rows[0].len() as u8, rows.len() as u8).expect("a board of a legal size");
    let marks: HashMap<_, _> = grid.cells().zip(rows.concat().chars()).collect();
    let find = |mark| Vec::from_iter(grid.cells().filter(|cell| marks[cell] == mark));
    let board = Board::new(grid, edges, &find('#'));
    let follower = |&cell: &Cell| {
        Direction::ALL.iter().find_map(|&direction| {
            let behind = board.neighbour(cell, direction.opposite())?;
            (marks[&behind] == ARROWS[direction as usize]).then_some(behind)
        })
    };
    let body: Vec<_> = successors(find('@').pop(), follower).collect();
    let mut position = Position::new(board, &body).expect("a snake with a head");
    for food in find('*') {
        position.place_food(food);
    }
    assert_eq!(draw(&position), rows.join("\n"), "the drawing has stray marks");
    position
}

/// The drawing of `position`, a row to a line.
pub fn draw(position: &Position) -> String {
    let grid = position.grid();
    let mut marks = vec!['.'; grid.area()];
    for (&ahead, &cell) in position.body().iter().zip(position.body().range(1..)) {
        marks[grid.index(cell)] = ARROWS[position.board().direction(cell, ahead).unwrap() as usize];
    }
    marks[grid.index(position.head())] = '@';
    position.board().obstacles().for_each(|cell| marks[grid.index(cell)] = '#');
    for &food in position.foods() {
        marks[grid.index(food)] = '*';
    }
    let rows: Vec<_> = marks.chunks(grid.width().into()).map(String::from_iter).collect();
    rows.join("\n")
}

/// The moves that a string of `U`, `R`, `D` and `L` spells.
pub fn directions(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().map(|letter| Direction::ALL["URDL".find(letter).expect("U, R, D or L")])
}

/// Makes a property test try the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
