//! Games that begin from another: races, and practice from the middle of a replay.

use super::Session;
use crate::{
    replay::{Notes, Player},
    session::{ghost::Rival, play::Play},
};

impl Session {
    /// Sets the live game aside for a race from the rival's start. The autoplayer is raced from the
    /// start of the game on show.
    pub fn race(&mut self, rival: Rival) {
        let (game, pace) = match &rival {
            Rival::Recorded(replay) => (replay.start(), replay.notes().pace),
            Rival::Autoplayer => (self.shown().game().restarted(), self.shown().pace()),
        };
        let play = Play::new(self.next_id(), game, Notes::fresh(pace)).against(Some(rival));
        self.switch_to(play);
    }

    /// Sets the live game aside, and lets a person go on from the replay as it is shown. From its
    /// end they get the last position that has a way out. The game does not score.
    pub fn play_from_here(&mut self) {
        let Some(replay) = self.shown().watched() else { return };
        let mut game = self.shown().game().clone();
        while game.outcome().is_some() || game.position().legal_moves().next().is_none() {
            match game.moves().len().checked_sub(1) {
                Some(earlier) => replay.seek(&mut game, earlier),
                None => game = replay.start(),
            }
        }
        let Notes { pace, player, .. } = *replay.notes();
        let notes = Notes { player: player.max(Player::Practice), ..Notes::fresh(pace) };
        let play = Play::new(self.next_id(), game, notes);
        self.switch_to(play);
    }
}
