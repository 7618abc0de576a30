//! `snake verify`: checks a replay by playing it.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use wasm_snake::{
    error::Error,
    replay::{MAX_TEXT_BYTES, Player, Replay},
    typed::Named,
};

use crate::{Failure, output::write_summary};

#[derive(Args)]
pub struct Verify {
    /// A .snake file of up to 4 MB, a replay link or a replay's text. A link is never fetched
    #[arg(value_name = "FILE_OR_LINK")]
    source: PathBuf,
}

impl Verify {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let replay = self.replay()?;
        write_summary(out, &replay.end())?;
        writeln!(out, "pace:     {}", replay.notes().pace.name())?;
        writeln!(
            out,
            "autoplay: {}",
            if replay.notes().player == Player::Autoplay { "yes" } else { "no" }
        )?;
        Ok(())
    }

    fn replay(&self) -> Result<Replay, Failure> {
        let cause = match read_capped(&self.source) {
            Ok(bytes) => return Ok(Replay::decode(&String::from_utf8_lossy(&bytes))?),
            Err(cause) => cause,
        };
        let text = self.source.to_string_lossy();
        match Replay::decode(&text) {
            Err(Error::NotAReplay) if !text.contains("://") => {
                Err(Failure::Input { path: self.source.clone(), cause })
            }
            decoded => Ok(decoded?),
        }
    }
}

/// Reads no more of a file than it takes to see that it is too large.
fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
