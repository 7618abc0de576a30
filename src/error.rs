//! Everything that a user can get wrong, with a message that names the cause.

/// A refused input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A setting or an argument has a value that it cannot take.
    #[error("\"{value}\" is not a valid {}. Allowed: {allowed}.", noun(name))]
    BadValue {
        /// The setting, as a URL parameter spells it.
        name: &'static str,
        /// What was given, cut short if long.
        value: String,
        /// The values that it can take, in no particular language.
        allowed: String,
    },
    /// The planner needs a cycle through every cell, and the board has none.
    #[error("The {planner} planner cannot play on {board}: it needs a board with an even side.")]
    NeedsEvenSide {
        /// The planner's name.
        planner: &'static str,
        /// The board, as `WxH`.
        board: String,
    },
    /// The planner's strategy does not allow for obstacles.
    #[error("The {planner} planner cannot play with obstacles: its cycle needs every cell.")]
    NeedsClearBoard {
        /// The planner's name.
        planner: &'static str,
    },
    /// The board is too small for obstacles, or could not be filled around them.
    #[error(
        "{board} cannot have obstacles: they need an even side, and no side under {least_side}."
    )]
    NoRoomForObstacles {
        /// The board, as `WxH`.
        board: String,
        /// The shortest side that will do.
        least_side: u8,
    },
    /// A bot gave no move.
    #[error("The bot failed at move {at_move} of seed {seed}: it {cause}.")]
    BotFailed {
        /// The game's seed.
        seed: u32,
        /// The move that it was asked for, from 1.
        at_move: usize,
        /// What it did instead.
        cause: String,
    },
    /// A replay's text is over the limit.
    #[error("The replay is too large: the limit is {megabytes} MB.")]
    ReplayTooLarge {
        /// The limit.
        megabytes: usize,
    },
    /// A replay's text ends early.
    #[error("The replay is cut short. Copy the whole link, or share it as a file.")]
    ReplayTruncated,
    /// A replay fails its checksum, has trailing data, or describes an impossible game.
    #[error("The replay has been damaged or altered since it was saved.")]
    ReplayAltered,
    /// A replay is intact, in a format that came after this program.
    #[error("The replay is from a newer version of the game. Update the game to open it.")]
    ReplayNewer,
    /// The text is empty, or something else.
    #[error("This is not a Snake replay. Use a replay link or a .snake file.")]
    NotAReplay,
}

/// What one value of a setting is called.
fn noun(setting: &str) -> &str {
    match setting {
        "edges" => "kind of edges",
        "obstacles" => "amount of obstacles",
        "foods" => "number of foods",
        "daily" => "daily date",
        other => other,
    }
}

impl Error {
    /// A stable name for the cause, by which the page translates the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadValue { .. } => "bad-value",
            Self::NeedsEvenSide { .. } => "needs-even-side",
            Self::NeedsClearBoard { .. } => "needs-clear-board",
            Self::NoRoomForObstacles { .. } => "no-room-for-obstacles",
            Self::BotFailed { .. } => "bot-failed",
            Self::ReplayTooLarge { .. } => "replay-too-large",
            Self::ReplayTruncated => "replay-truncated",
            Self::ReplayAltered => "replay-altered",
            Self::ReplayNewer => "replay-newer",
            Self::NotAReplay => "not-a-replay",
        }
    }

    /// Refuses `value` for the setting `name`.
    pub fn bad_value(name: &'static str, value: &str, allowed: impl Into<String>) -> Self {
        Self::BadValue { name, value: excerpt(value), allowed: allowed.into() }
    }

    /// Blames a bot that was asked for a move after `moves` moves of the game with this `seed`.
    pub fn bot_failed(seed: u32, moves: usize, cause: impl Into<String>) -> Self {
        Self::BotFailed { seed, at_move: moves + 1, cause: cause.into() }
    }
}

/// As much of somebody's `text` as a message has room for.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    shown
}
