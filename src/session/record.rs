//! Games as a store keeps them.

use std::fmt::Write;

use super::{daily::Daily, ghost::Rival, medal::Medal};
use crate::{
    replay::{Player, Replay},
    rules::{Game, Outcome, Pace, Rules, Variant},
    typed::Named,
};

/// Tells the games of one session apart. A game keeps it when it comes back by an undo.
pub type GameId = u32;

/// What has become of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is on the board, or was set aside for another.
    Unfinished,
    /// The player restarted it, or handed it to autoplay.
    GivenUp,
    /// It ended.
    Finished,
    /// It was a copy of another game, and came to nothing.
    Withdrawn,
}

impl Standing {
    /// `unfinished`, `given-up`, `finished` or `withdrawn`.
    pub fn name(self) -> &'static str {
        ["unfinished", "given-up", "finished", "withdrawn"][self as usize]
    }
}

/// All that it takes to list a game, and to bring it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Which game it is.
    pub id: GameId,
    /// The game itself.
    pub replay: Replay,
    /// Whether autoplay was steering.
    pub autoplay: bool,
    /// Whom it was racing.
    pub rival: Option<Rival>,
    /// What has become of it.
    pub standing: Standing,
    /// Whether its length is now a score.
    pub scores: bool,
    /// How far it got.
    pub summary: Summary,
}

/// How far a game got, and under what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The kind of game.
    pub variant: Variant,
    /// The pace that it was set to.
    pub pace: Pace,
    /// The seed.
    pub seed: u32,
    /// Whose game it is.
    pub player: Player,
    /// The snake's length.
    pub length: usize,
    /// The length that wins.
    pub cells: usize,
    /// The number of moves.
    pub moves: usize,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
}

impl Summary {
    pub(super) fn of(game: &Game, pace: Pace, player: Player) -> Self {
        Self {
            variant: game.variant(),
            pace,
            seed: game.seed(),
            player,
            length: game.position().length(),
            cells: game.position().board().area(),
            moves: game.moves().len(),
            outcome: game.outcome(),
        }
    }

    /// The day whose game it is, if any.
    pub fn daily(&self) -> Option<Daily> {
        Daily::of(self.variant, self.pace, self.seed)
    }

    /// As [`Medal::earned`].
    pub fn medals(&self) -> (Option<Medal>, Option<(Medal, usize)>) {
        Medal::earned(self.variant.mode().start_length().into(), self.length, self.cells)
    }

    /// The name of the games that share a best score, such as `pixel:10x10:fast:edges=wrap`.
    /// Stores use it as a key, so rules at their defaults are left out for good.
    pub fn category(&self) -> String {
        let (variant, rules, plain) = (self.variant, self.variant.rules(), Rules::default());
        let mut name = format!("{}:{}:{}", variant.mode().name(), variant.grid(), self.pace.name());
        for (setting, value, default) in [
            ("edges", rules.edges.name(), plain.edges.name()),
            ("obstacles", rules.obstacles.name(), plain.obstacles.name()),
            ("foods", &rules.foods.to_string(), &plain.foods.to_string()),
        ] {
            if value != default {
                _ = write!(name, ":{setting}={value}");
            }
        }
        name
    }
}
