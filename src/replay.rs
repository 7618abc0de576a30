//! The saved form of a game: its settings, its seed and its moves. See `docs/replays.md`.

mod bookmarks;
mod envelope;

use serde::{Deserialize, Serialize};

use self::bookmarks::Bookmarks;
use crate::{
    error::Error,
    rules::{Game, Grid, Mode, Moves, Outcome, Pace},
    typed::Named,
};

/// The longest text that is read or written. The slowest possible `cruise` game on 64×64 takes
/// 2,800,000 bytes.
pub const MAX_TEXT_BYTES: usize = 4_000_000;

const TOO_LARGE: Error = Error::ReplayTooLarge { megabytes: MAX_TEXT_BYTES / 1_000_000 };
const VERSION: u8 = 1;

/// A game that can be played again. It may be unfinished, and it has no move after its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    mode: Mode,
    grid: Grid,
    pace: Pace,
    seed: u32,
    assisted: bool,
    stalled: bool,
    moves: Moves,
    bookmarks: Bookmarks,
}

/// A replay as it is stored, unchecked. Changing a field or the order needs a new [`VERSION`].
#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u8,
    mode: u8,
    width: u8,
    height: u8,
    pace: u8,
    seed: u32,
    assisted: bool,
    stalled: bool,
    move_count: usize,
    packed_moves: &'a [u8],
}

impl Replay {
    /// The replay of `game` so far.
    pub fn of(game: &Game, pace: Pace, assisted: bool) -> Self {
        Self {
            mode: game.mode(),
            grid: game.position().grid(),
            pace,
            seed: game.seed(),
            assisted,
            stalled: game.outcome() == Some(Outcome::Stalled),
            moves: game.moves().clone(),
            bookmarks: Bookmarks::default(),
        }
    }

    /// The pace that the game was set to.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether autoplay helped.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    /// Every move.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The game before its first move.
    pub fn start(&self) -> Game {
        Game::new(self.mode, self.grid, self.seed)
    }

    /// The game after its last move.
    pub fn end(&self) -> Game {
        let mut game = self.start();
        self.seek(&mut game, self.moves.len());
        game
    }

    /// Brings `game`, which must come from this replay, to the point after `moves` moves, or to
    /// the end if there are fewer.
    pub fn seek(&self, game: &mut Game, moves: usize) {
        if moves < game.moves().len() {
            *game = self.start();
        }
        if let Some(nearer) = self.bookmarks.between(game.moves().len(), moves, &self.moves) {
            *game = nearer;
        }
        for direction in (game.moves().len()..moves).map_while(|index| self.moves.get(index)) {
            if game.step(direction).is_none() {
                break;
            }
        }
        if self.stalled && moves >= self.moves.len() {
            game.stall();
        }
    }

    /// The replay as one URL-safe word.
    ///
    /// # Errors
    /// When that would be longer than [`MAX_TEXT_BYTES`].
    pub fn encode(&self) -> Result<String, Error> {
        let record = Record {
            version: VERSION,
            mode: self.mode as u8,
            width: self.grid.width(),
            height: self.grid.height(),
            pace: self.pace as u8,
            seed: self.seed,
            assisted: self.assisted,
            stalled: self.stalled,
            move_count: self.moves.len(),
            packed_moves: self.moves.packed(),
        };
        // Writing these fields can fail only for want of room.
        envelope::seal(postcard::to_allocvec(&record).map_err(|_| TOO_LARGE)?)
    }

    /// Reads the word that [`Self::encode`] wrote, or a link that ends in `#replay=` and that word.
    /// White space, byte order marks and surrounding prose are ignored.
    ///
    /// # Errors
    /// Says whether the text is too large, cut short, altered, from a newer version or no replay.
    pub fn decode(text: &str) -> Result<Self, Error> {
        let payload = envelope::open(text)?;
        if payload.first().is_some_and(|&version| version > VERSION) {
            return Err(Error::ReplayNewer);
        }
        Self::from_payload(&payload).ok_or(Error::ReplayAltered)
    }

    fn from_payload(payload: &[u8]) -> Option<Self> {
        let Ok((record @ Record { version: VERSION, .. }, [])) = postcard::take_from_bytes(payload)
        else {
            return None;
        };
        let mut replay = Self {
            mode: *Mode::ALL.get(usize::from(record.mode))?,
            grid: Grid::new(record.width, record.height)?,
            pace: *Pace::ALL.get(usize::from(record.pace))?,
            seed: record.seed,
            assisted: record.assisted,
            stalled: record.stalled,
            moves: Moves::from_packed(record.packed_moves.to_vec(), record.move_count)?,
            bookmarks: Bookmarks::default(),
        };
        let mut game = replay.start();
        for moves in (0..replay.moves.len()).step_by(bookmarks::SPACING).skip(1) {
            replay.seek(&mut game, moves);
            if game.moves().len() < moves {
                return None;
            }
            replay.bookmarks.push(&game);
        }
        replay.seek(&mut game, usize::MAX);
        // Playing it shows up moves after the end, and a stall claimed for a game that had ended.
        (Self::of(&game, replay.pace, replay.assisted) == replay).then_some(replay)
    }
}
