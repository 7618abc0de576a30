//! A planner at the controls of a game.

use super::{
    bot::{Bot, BotPlanner},
    interface::Planner,
};
use crate::{
    error::Error,
    rules::{Direction, Game, Moves, Position, STALL_LAPS, Step},
};

/// Lets a planner think ahead of its move, and ends the game if it stops eating.
pub struct Autopilot {
    planner: Box<dyn Planner>,
    decided: Option<Direction>,
    hungry_moves: usize,
}

impl Autopilot {
    /// Hands the controls to `planner`, which must make every move from here on.
    pub fn new(planner: Box<dyn Planner>) -> Self {
        Self { planner, decided: None, hungry_moves: 0 }
    }

    /// Hands the controls of `game` to `bot`. Once that has failed, no more moves are made:
    /// see [`Self::check`].
    pub fn for_bot(bot: Box<dyn Bot>, game: &Game) -> Self {
        Self::new(Box::new(BotPlanner::new(bot, game.moves().len())))
    }

    /// Checks that `game` can be driven on.
    ///
    /// # Errors
    /// When a bot is at the controls, and has failed.
    pub fn check(&self, game: &Game) -> Result<(), Error> {
        let blame = |cause| Err(Error::bot_failed(game.seed(), game.moves().len(), cause));
        self.planner.fault().map_or(Ok(()), blame)
    }

    /// The planner.
    pub fn planner(&self) -> &dyn Planner {
        &*self.planner
    }

    /// Offers the planner a saved game's proof, as [`Planner::adopt`] does.
    pub fn adopt(&mut self, position: &Position, proof: &[Moves]) {
        self.planner.adopt(position, proof);
    }

    /// Does one slice of work towards the next move, and says whether that move is decided.
    pub fn think(&mut self, position: &Position) -> bool {
        if self.decided.is_none() && position.food().is_some() {
            self.decided = self.planner.think(position);
        }
        self.decided.is_some()
    }

    /// Does one slice of work, and makes the next move if it is decided.
    pub fn drive(&mut self, game: &mut Game) -> Option<Step> {
        if game.outcome().is_some() {
            return None;
        }
        self.think(game.position());
        let step = game.step(self.decided.take()?)?;
        self.hungry_moves = if step == Step::Ate { 0 } else { self.hungry_moves + 1 };
        if self.hungry_moves >= STALL_LAPS * game.position().board().area() {
            game.stall();
        }
        Some(step)
    }

    /// Plays `game` to its end.
    ///
    /// # Errors
    /// As [`Self::check`].
    pub fn finish(&mut self, game: &mut Game) -> Result<(), Error> {
        while game.outcome().is_none() {
            if self.drive(game).is_none() {
                self.check(game)?;
            }
        }
        Ok(())
    }
}
