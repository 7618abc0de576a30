//! Lets somebody else's code play as a planner, whether it is a program or a function.

use super::interface::Planner;
use crate::rules::{Direction, Moves, Position};

/// A player that is not ours, and so may fail.
pub trait Bot {
    /// The next moves from `position`, which the game reached in `moves` moves.
    ///
    /// # Errors
    /// What the bot did instead, in words that follow "it".
    fn answer(&mut self, position: &Position, moves: usize) -> Result<Moves, String>;
}

/// Makes a bot for each game that it is handed.
pub type BotMaker = Box<dyn Fn() -> Box<dyn Bot>>;

/// Makes a bot's moves, and asks again when they run out or the snake has eaten.
pub struct BotPlanner {
    bot: Box<dyn Bot>,
    /// The game's moves, with the last one decided.
    moves: usize,
    answer: Moves,
    used: usize,
    length_when_asked: usize,
    fault: Option<String>,
}

impl BotPlanner {
    /// Takes over a game that has had `moves` moves.
    pub fn new(bot: Box<dyn Bot>, moves: usize) -> Self {
        Self { bot, moves, answer: Moves::default(), used: 0, length_when_asked: 0, fault: None }
    }

    fn next_move(&mut self, position: &Position) -> Result<Direction, String> {
        if self.used == self.answer.len() || position.length() != self.length_when_asked {
            self.answer = self.bot.answer(position, self.moves)?;
            (self.used, self.length_when_asked) = (0, position.length());
        }
        let direction = self.answer.get(self.used).ok_or("answered with no move")?;
        self.used += 1;
        self.moves += 1;
        Ok(direction)
    }
}

impl Planner for BotPlanner {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        if self.fault.is_some() {
            return None;
        }
        self.next_move(position).map_err(|fault| self.fault = Some(fault)).ok()
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }
}
