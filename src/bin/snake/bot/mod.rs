//! Lets any program play, over its standard input and output. See `docs/bots.md`.

mod process;
mod program;
mod protocol;

pub use self::program::{CommandLine, Program};
