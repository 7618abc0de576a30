//! The rival in a race: a game of its own, from the same start, that keeps step with the player's.

use std::cmp::{Ordering, Reverse};

use crate::{
    error::Error,
    planner::{Autopilot, PlannerKind},
    replay::{Player, Replay},
    rules::Game,
};

/// A ghost that is thinking falls a few moves behind. After a load it has a whole game to make up.
const MOST_MOVES_BEHIND: usize = 10;

/// Whom a race is against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    /// A game that has been played.
    Recorded(Box<Replay>),
    /// The default planner, which plays as the race goes.
    Autoplayer,
}

impl Rival {
    const AUTOPLAYER: &str = "autoplay";

    /// `autoplay`, or a replay's text.
    ///
    /// # Errors
    /// As [`Replay::encode`].
    pub fn encode(&self) -> Result<String, Error> {
        match self {
            Self::Recorded(replay) => replay.encode(),
            Self::Autoplayer => Ok(Self::AUTOPLAYER.into()),
        }
    }

    /// Reads what [`Self::encode`] wrote.
    ///
    /// # Errors
    /// As [`Replay::decode`].
    pub fn decode(text: &str) -> Result<Self, Error> {
        if text == Self::AUTOPLAYER {
            return Ok(Self::Autoplayer);
        }
        Ok(Self::Recorded(Replay::decode(text)?.into()))
    }
}

/// How a race stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// Whose game the ghost's is.
    pub rival: Player,
    /// By how many cells the player's snake is longer than the ghost, unless that is catching up.
    pub lead: Option<isize>,
    /// The length at which the ghost ends.
    pub length: usize,
    /// The moves that it takes, once they are known.
    pub moves: Option<usize>,
    /// How the player's game compares with that, once it has ended.
    pub result: Option<Ordering>,
}

pub(super) struct Ghost {
    pub game: Game,
    pub rival: Rival,
    autopilot: Option<Autopilot>,
    /// The length and moves of a recorded game.
    end: Option<(usize, usize)>,
}

impl Ghost {
    /// A ghost with the start of `game`, unless the `rival` had another.
    pub fn new(game: &Game, rival: Rival) -> Option<Self> {
        let game = game.restarted();
        let (autopilot, end) = match &rival {
            Rival::Recorded(replay) if replay.start() != game => return None,
            Rival::Recorded(replay) => (None, Some(score(&replay.end()))),
            Rival::Autoplayer => {
                let board = game.position().board();
                let planner = PlannerKind::default().build(board, PlannerKind::DEFAULT_EFFORT);
                (Some(Autopilot::new(planner)), None)
            }
        };
        Some(Self { game, rival, autopilot, end })
    }

    /// Does one slice of work towards having made so many `moves`, and says whether more is left.
    pub fn work(&mut self, moves: usize) -> bool {
        if let Rival::Recorded(replay) = &self.rival {
            replay.seek(&mut self.game, moves);
        }
        let Some(autopilot) = self.autopilot.as_mut().filter(|_| self.game.outcome().is_none())
        else {
            return false;
        };
        if self.game.moves().len() >= moves {
            return !autopilot.think(self.game.position());
        }
        autopilot.drive(&mut self.game);
        true
    }

    /// The longer snake wins, and then the one with fewer moves.
    pub fn race(&self, player: &Game) -> Race {
        let end = self.end.or_else(|| self.game.outcome().map(|_| score(&self.game)));
        let length = end.map_or(self.game.position().board().area(), |(length, _)| length);
        let moves = end.map(|(_, moves)| moves);
        let (own_length, own_moves) = score(player);
        // An autoplayer that is still going after as many moves will need more.
        let is_decided =
            end.is_some() || own_length < length || self.game.moves().len() >= own_moves;
        let last_move = moves.unwrap_or(usize::MAX);
        let rivals = (length, Reverse(last_move));
        let is_in_step = self.game.moves().len() + MOST_MOVES_BEHIND >= own_moves.min(last_move);
        Race {
            rival: match &self.rival {
                Rival::Recorded(replay) => replay.notes().player,
                Rival::Autoplayer => Player::Autoplay,
            },
            lead: is_in_step.then(|| own_length as isize - self.game.position().length() as isize),
            length,
            moves,
            result: (player.outcome().is_some() && is_decided)
                .then(|| (own_length, Reverse(own_moves)).cmp(&rivals)),
        }
    }
}

fn score(game: &Game) -> (usize, usize) {
    (game.position().length(), game.moves().len())
}
