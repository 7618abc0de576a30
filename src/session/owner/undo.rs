//! Taking back a restart, or the handover of a person's game.

use super::Session;
use crate::{
    replay::{Player, Replay},
    session::{event::Event, ghost::Rival, play::Play, record::Standing},
};

/// An autoplay game that has run for less than this was passed over by a double tap.
const GLIMPSE_MS: f64 = 2000.0;

impl Session {
    /// Whether [`Self::undo`] would bring a game back.
    pub fn can_undo(&self) -> bool {
        self.undo.is_some() && self.watched.is_none()
    }

    /// Brings back, paused, the game that was restarted or handed to autoplay.
    pub fn undo(&mut self) {
        let is_idle = self.is_handover_idle();
        let Some(mut play) = self.undo.take_if(|_| self.watched.is_none()) else { return };
        play.pause();
        if !is_idle {
            self.take_up_settings_of(&play);
        }
        self.replace_live(play, if is_idle { Standing::Withdrawn } else { Standing::GivenUp });
        self.events.push(Event::Recorded(self.live.record().into()));
    }

    /// Makes a saved game the one that an undo brings back, as it was before a reload.
    pub fn load_undo(&mut self, saved: &Replay, autoplay: bool, rival: Option<Rival>) {
        self.undo = Some(self.reopened(saved, autoplay, rival));
    }

    /// Whether the live game is under way, and autoplay has made no move in it.
    pub(super) fn is_own_game_at_stake(&self) -> bool {
        self.live.is_under_way() && self.live.player() != Player::Autoplay
    }

    /// A slip that follows a slip must not bury the game that the first one cost.
    pub(super) fn offer_undo_of_restart(&mut self, left: Play) {
        let was_glimpsed = !left.has_person() && left.running_ms < GLIMPSE_MS;
        let is_slip = self.undo.is_some() && (left.game().meals() == 0 || was_glimpsed);
        if left.is_under_way() && !is_slip {
            self.undo = Some(left);
        }
    }

    /// Has autoplay go on with a copy of a person's game.
    pub(super) fn keep_original_for_undo(&mut self) {
        // A game that has not eaten is worth less than the one that it replaced.
        if self.is_own_game_at_stake() && (self.live.game().meals() > 0 || self.undo.is_none()) {
            let copy = Play::new(self.next_id(), self.live.game().clone(), self.live.notes());
            let play = self.swap_live(copy.against(self.live.rival()), Standing::GivenUp, false);
            self.undo = Some(play);
        }
    }

    /// Undoes a handover after which autoplay has made no move.
    pub(super) fn undo_idle_handover(&mut self) {
        if self.is_handover_idle() {
            self.undo();
        }
    }

    /// Whether the live game is still a mere copy of the one that an undo would bring back.
    fn is_handover_idle(&self) -> bool {
        self.is_own_game_at_stake()
            && self.undo.as_ref().is_some_and(|original| original.game() == self.live.game())
    }

    /// A person who eats in the next game has plainly moved on. Says whether that just happened.
    pub(super) fn expire_undo(&mut self) -> bool {
        let game = self.live.game();
        let has_eaten = game.meals() > 0 && game.last_meal() == game.moves().len();
        self.undo.take_if(|_| has_eaten && self.live.is_person_moving()).is_some()
    }
}
