//! The saved form of a game: its variant, its seed and its moves. See `docs/replays.md`.

mod bookmarks;
mod envelope;
mod format;
mod notes;
mod recording;

pub use self::{
    envelope::MAX_TEXT_BYTES,
    format::MAX_PROOF_LINES,
    notes::{Notes, Player},
    recording::Replay,
};
