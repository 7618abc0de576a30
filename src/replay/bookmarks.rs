//! Copies of a long game at even intervals, so that no seek has far to play.

use crate::rules::{Game, Moves};

/// The moves from one bookmark to the next: about a millisecond's worth, and whole bytes.
pub const SPACING: usize = 1 << 16;

/// The game after each [`SPACING`] moves, without its moves.
#[derive(Clone, Debug, Default)]
pub struct Bookmarks(Vec<Game>);

impl Bookmarks {
    /// Adds `game`, which is [`SPACING`] moves after the last bookmark.
    pub fn push(&mut self, game: &Game) {
        self.0.push(game.with_moves(Moves::default()));
    }

    /// The latest bookmarked game that has made more than `after` of `moves`, and at most `until`.
    pub fn between(&self, after: usize, until: usize, moves: &Moves) -> Option<Game> {
        let count = (until / SPACING).min(self.0.len());
        let made = Some(count * SPACING).filter(|&made| made > after)?;
        let moves = Moves::from_packed(moves.packed()[..made / 4].to_vec(), made)?;
        Some(self.0[count - 1].with_moves(moves))
    }
}

/// Bookmarks only save time, so they never tell two replays apart.
impl PartialEq for Bookmarks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Bookmarks {}
