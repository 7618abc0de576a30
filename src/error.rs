//! Everything that a user can get wrong, with a message that names the cause.

/// A refused input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A setting or an argument has a value that it cannot take.
    #[error("\"{value}\" is not a valid {name}. Allowed: {allowed}.")]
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
}

impl Error {
    /// Refuses `value` for the setting `name`.
    pub fn bad_value(name: &'static str, value: &str, allowed: impl Into<String>) -> Self {
        const LONGEST: usize = 40;
        let mut shown: String = value.chars().take(LONGEST).collect();
        if shown.len() < value.len() {
            shown.push('…');
        }
        Self::BadValue { name, value: shown, allowed: allowed.into() }
    }
}
