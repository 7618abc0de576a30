//! Lets a bot stand in for the planner.

use super::Session;
use crate::{error::Error, planner::BotMaker};

impl Session {
    /// Has a bot play whenever autoplay is on, or with `None` the planner of the settings again.
    pub fn set_bot(&mut self, bot: Option<BotMaker>) {
        let had_bot = std::mem::replace(&mut self.bot, bot).is_some();
        if (had_bot || self.bot.is_some()) && self.live.planner().is_some() {
            self.engage_planner();
        }
    }

    /// Why the bot was stopped, if it has been since the last call.
    pub fn take_bot_failure(&mut self) -> Option<Error> {
        self.bot_failure.take()
    }

    /// A bot that has failed loses the controls, and its game is paused as it stands.
    pub(super) fn stop_failed_bot(&mut self) {
        if let Err(failure) = self.live.check_driver() {
            self.bot_failure = Some(failure);
            self.set_autoplay(false);
            self.pause();
        }
    }
}
