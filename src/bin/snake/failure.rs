//! Why a command stopped.

use std::{io, path::PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] wasm_snake::error::Error),
    #[error("Cannot read \"{}\": {cause}.", path.display())]
    Input { path: PathBuf, cause: io::Error },
    #[error("That game is over ({outcome}), and --from needs an unfinished one.")]
    GameOver { outcome: &'static str },
    #[error(
        "Cannot start the bot \"{program}\": {cause}. A script may need its interpreter, as in --bot \"python3 bot.py\"."
    )]
    BotStart { program: String, cause: io::Error },
    #[error("Cannot write the output: {0}.")]
    Output(#[from] io::Error),
}
