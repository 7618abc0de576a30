//! What a session reports.

use super::record::Record;
use crate::rules::Outcome;

/// Something that has happened. Loading a game and seeking in a replay make no meal and no ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another game has become the live one.
    NewGame,
    /// The snake on show ate, and has this length.
    Ate(usize),
    /// The game on show ended, with the snake at this length.
    Ended(Outcome, usize),
    /// A person's snake began to dash.
    Dashed,
    /// A game has ended, left the board or come back to it. This is the last word on it so far.
    Recorded(Box<Record>),
    /// With no command, the status changed or the win became assured.
    Changed,
}
