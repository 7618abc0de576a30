//! What a replay tells of a game, beyond the game itself.

use crate::{
    rules::{Moves, Pace},
    typed::Named,
};

/// Whose game it is. A game only ever moves down this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Player {
    /// A person's, from the first move. Only such a game scores.
    #[default]
    Person,
    /// A person's, who went on from the middle of a replay.
    Practice,
    /// A planner or a bot made at least one move.
    Autoplay,
}

impl Named for Player {
    const SETTING: &'static str = "player";
    const ALL: &'static [Self] = &[Self::Person, Self::Practice, Self::Autoplay];

    fn name(self) -> &'static str {
        ["person", "practice", "autoplay"][self as usize]
    }
}

/// How a game was played, and how it was to go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The pace that it was set to.
    pub pace: Pace,
    /// Whose it is.
    pub player: Player,
    /// Whether the snake was holding still until a person's direction.
    pub waiting: bool,
    /// The lines of play from the last position that assured the win. They are unchecked, and
    /// are not saved if there are over [`MAX_PROOF_LINES`](crate::replay::MAX_PROOF_LINES).
    pub proof: Vec<Moves>,
}

impl Notes {
    /// The notes of a person's game that waits for its first direction.
    pub fn fresh(pace: Pace) -> Self {
        Self { pace, waiting: true, ..Self::default() }
    }

    /// The notes of a game that a planner played to its end.
    pub fn autoplay() -> Self {
        Self { player: Player::Autoplay, ..Self::default() }
    }
}
