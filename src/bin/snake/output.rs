//! The forms of output that commands share.

use std::{
    borrow::Borrow,
    io::{self, Write},
};

use serde::Serialize;
use wasm_snake::{
    rules::{Cell, Game, Outcome, Position, Rules},
    typed::Named,
};

/// The letter of each direction, in their order.
pub const MOVE_LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// A cell as `[x, y]`.
pub type Pair = [u8; 2];

/// A board and its snake, in JSON.
#[derive(Serialize)]
pub struct Layout {
    width: u8,
    height: u8,
    edges: &'static str,
    obstacles: Vec<Pair>,
    body: Vec<Pair>,
}

impl Layout {
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        Self {
            width: board.grid().width(),
            height: board.grid().height(),
            edges: board.edges().name(),
            obstacles: pairs(board.obstacles()),
            body: pairs(position.body()),
        }
    }
}

pub fn pairs(cells: impl IntoIterator<Item: Borrow<Cell>>) -> Vec<Pair> {
    cells.into_iter().map(|cell| [cell.borrow().x, cell.borrow().y]).collect()
}

/// Writes `value` as one line of JSON.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

/// Writes how `game` stands and how it was set up, a fact to a line.
pub fn write_summary(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let position = game.position();
    writeln!(out, "outcome:  {}", outcome_name(game))?;
    writeln!(out, "length:   {} of {}", position.length(), position.board().area())?;
    writeln!(out, "moves:    {}", game.moves().len())?;
    writeln!(out, "mode:     {}", game.mode().name())?;
    writeln!(out, "board:    {}", position.grid())?;
    let rules @ Rules { edges, obstacles, foods } = game.variant().rules();
    if rules != Rules::default() {
        let (edges, obstacles) = (edges.name(), obstacles.name());
        writeln!(out, "rules:    edges={edges} obstacles={obstacles} foods={foods}")?;
    }
    writeln!(out, "seed:     {}", game.seed())
}

/// `won`, `dead`, `stalled` or `unfinished`.
pub fn outcome_name(game: &Game) -> &'static str {
    game.outcome().map_or("unfinished", Outcome::name)
}
