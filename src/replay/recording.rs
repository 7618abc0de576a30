//! A recorded game, which can be shown at any move.

use super::{
    bookmarks::{self, Bookmarks},
    envelope,
    format::{self, Contents},
    notes::Notes,
};
use crate::{
    error::Error,
    rules::{Game, Moves, Outcome},
};

/// A game that can be played again. It may be unfinished, and it has no move after its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    contents: Contents,
    bookmarks: Bookmarks,
}

impl Replay {
    /// The replay of `game` so far.
    pub fn of(game: &Game, notes: Notes) -> Self {
        let (start, moves) = (game.restarted(), game.moves().clone());
        let stalled = game.outcome() == Some(Outcome::Stalled);
        Self {
            contents: Contents { start, moves, stalled, notes },
            bookmarks: Bookmarks::default(),
        }
    }

    /// How the game was played.
    pub fn notes(&self) -> &Notes {
        &self.contents.notes
    }

    /// Every move.
    pub fn moves(&self) -> &Moves {
        &self.contents.moves
    }

    /// Whether this is the game of `earlier`, as it was or played on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let shared = self.moves().iter().take(earlier.moves().len());
        self.contents.start == earlier.contents.start
            && self.notes().player == earlier.notes().player
            && shared.eq(earlier.moves().iter())
    }

    /// The game before its first move.
    pub fn start(&self) -> Game {
        self.contents.start.clone()
    }

    /// The game after its last move.
    pub fn end(&self) -> Game {
        let mut game = self.start();
        self.seek(&mut game, usize::MAX);
        game
    }

    /// Brings `game`, which must come from this replay, to the point after `moves` moves, or to
    /// the end if there are fewer.
    pub fn seek(&self, game: &mut Game, moves: usize) {
        if moves < game.moves().len() {
            *game = self.start();
        }
        if let Some(nearer) = self.bookmarks.between(game.moves().len(), moves, self.moves()) {
            *game = nearer;
        }
        for direction in (game.moves().len()..moves).map_while(|index| self.moves().get(index)) {
            if game.step(direction).is_none() {
                break;
            }
        }
        if self.contents.stalled && moves >= self.moves().len() {
            game.stall();
        }
    }

    /// The replay as one URL-safe word.
    ///
    /// # Errors
    /// When that would be longer than [`MAX_TEXT_BYTES`](envelope::MAX_TEXT_BYTES).
    pub fn encode(&self) -> Result<String, Error> {
        envelope::seal(format::write(&self.contents))
    }

    /// Reads the word that [`Self::encode`] wrote, or a link that ends in `#replay=` and that word.
    /// White space, byte order marks, percent-encoding and surrounding prose are ignored.
    ///
    /// # Errors
    /// Says whether the text is too large, cut short, altered, from a newer version or no replay.
    pub fn decode(text: &str) -> Result<Self, Error> {
        let contents = format::read(&envelope::open(text)?)?;
        Self { contents, bookmarks: Bookmarks::default() }.checked().ok_or(Error::ReplayAltered)
    }

    /// Playing it shows up moves after the end, and a stall claimed for a game that had ended.
    fn checked(mut self) -> Option<Self> {
        let mut game = self.start();
        for moves in (0..self.moves().len()).step_by(bookmarks::SPACING).skip(1) {
            self.seek(&mut game, moves);
            if game.moves().len() < moves {
                return None;
            }
            self.bookmarks.push(&game);
        }
        self.seek(&mut game, usize::MAX);
        let stalled = game.outcome() == Some(Outcome::Stalled);
        (game.moves().len() == self.moves().len() && stalled == self.contents.stalled)
            .then_some(self)
    }
}
