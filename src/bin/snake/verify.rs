//! `snake verify`: checks a replay by playing it.

use std::{io::Write, path::PathBuf};

use clap::Args;
use wasm_snake::{replay::Player, typed::Named};

use crate::{failure::Failure, output::write_summary, source};

#[derive(Args)]
pub struct Verify {
    /// A .snake file of up to 4 MB, a replay link, a replay's text, or - for standard input.
    /// A link is never fetched
    #[arg(value_name = "FILE_OR_LINK")]
    source: PathBuf,
}

impl Verify {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let replay = source::open(&self.source)?;
        let notes = replay.notes();
        write_summary(out, &replay.end())?;
        writeln!(out, "pace:     {}", notes.pace.name())?;
        writeln!(out, "autoplay: {}", if notes.player == Player::Autoplay { "yes" } else { "no" })?;
        if notes.player == Player::Practice {
            writeln!(out, "practice: yes")?;
        }
        Ok(())
    }
}
