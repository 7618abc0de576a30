//! A whole game: a position, seeded food, the moves so far and how it ended.

use crate::{
    random::{Random, Stream},
    rules::{Direction, Grid, Mode, Moves, Position, Step},
};

/// A planner that goes this many times the board's cells without eating has stalled.
pub const STALL_LAPS: usize = 20;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The snake fills the board.
    Won,
    /// The snake hit a wall or itself.
    Dead,
    /// A planner went too long without eating.
    Stalled,
}

impl Outcome {
    /// `won`, `dead` or `stalled`.
    pub fn name(self) -> &'static str {
        ["won", "dead", "stalled"][self as usize]
    }
}

/// A game that its mode, board, seed and moves fully determine.
#[derive(Clone, Debug)]
pub struct Game {
    mode: Mode,
    seed: u32,
    position: Position,
    food_numbers: Random,
    moves: Moves,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game before its first move, with the first food placed.
    pub fn new(mode: Mode, grid: Grid, seed: u32) -> Self {
        let mut game = Self {
            mode,
            seed,
            position: mode.start(grid),
            food_numbers: Random::new(Stream::Food, seed),
            moves: Moves::default(),
            outcome: None,
        };
        game.serve_food();
        game
    }

    /// The mode whose start the game had.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The seed of the food.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The board as it is now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move so far, a fatal one included.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How many times the snake has eaten.
    pub fn meals(&self) -> usize {
        self.position.length() - usize::from(self.mode.start_length())
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Makes one move, unless the game is over.
    pub fn step(&mut self, direction: Direction) -> Option<Step> {
        if self.outcome.is_some() {
            return None;
        }
        self.moves.push(direction);
        let step = self.position.advance(direction);
        match step {
            Step::Moved => {}
            Step::Ate => self.serve_food(),
            Step::Crashed => self.outcome = Some(Outcome::Dead),
        }
        Some(step)
    }

    /// Ends the game as stalled, unless it is over already.
    pub fn stall(&mut self) {
        self.outcome.get_or_insert(Outcome::Stalled);
    }

    /// The game with another record of its `moves`, so that a copy need not hold them.
    pub(crate) fn with_moves(&self, moves: Moves) -> Self {
        Self {
            moves,
            position: self.position.clone(),
            food_numbers: self.food_numbers.clone(),
            ..*self
        }
    }

    fn serve_food(&mut self) {
        let pick = self.food_numbers.below(self.position.free_count());
        match self.position.nth_free(pick) {
            Some(cell) => self.position.place_food(cell),
            None => self.outcome = Some(Outcome::Won),
        }
    }
}
