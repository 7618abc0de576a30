//! Opens the replay that an argument names.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use wasm_snake::{
    error::Error,
    replay::{MAX_TEXT_BYTES, Replay},
};

use crate::failure::Failure;

/// The replay in the file `source`, on standard input if that is `-`, or else in its own text.
pub fn open(source: &Path) -> Result<Replay, Failure> {
    let text = source.to_string_lossy();
    let contents = match &*text {
        "-" => read_text(io::stdin()),
        _ => File::open(source).and_then(read_text),
    };
    match contents {
        Ok(contents) => Ok(Replay::decode(&contents)?),
        Err(cause) => match Replay::decode(&text) {
            Err(Error::NotAReplay) if !text.contains("://") => {
                Err(Failure::Input { path: source.into(), cause })
            }
            decoded => Ok(decoded?),
        },
    }
}

/// Reads no more than it takes to see that a replay is too large, even in UTF-16 with its mark.
fn read_text(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    input.take(2 * (MAX_TEXT_BYTES as u64 + 2)).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
