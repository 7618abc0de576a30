//! Brings a snake that someone else has steered onto the streets. Nothing here is trusted.
//! `docs/takeovers.md` describes the method.

mod beam;
mod clutter;
mod fit;
pub mod takeover;
mod target;
