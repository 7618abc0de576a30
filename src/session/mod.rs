//! Games in time. The [`Session`] owns which one is on the board, and reports what happens to it.

mod clock;
mod daily;
mod dash;
mod event;
mod ghost;
mod medal;
mod owner;
mod person;
mod play;
mod record;
mod settings;
mod speed;

pub use self::{
    daily::Daily,
    event::Event,
    ghost::{Race, Rival},
    medal::Medal,
    owner::Session,
    play::{Play, Status},
    record::{GameId, Record, Standing, Summary},
    settings::{Change, Setting, Settings},
    speed::Speed,
};
