//! The forms of output that commands share.

use std::io::{self, Write};

use serde::Serialize;
use wasm_snake::{
    rules::{Game, Outcome, Rules},
    typed::Named,
};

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
