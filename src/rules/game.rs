//! A whole game: a position, seeded food, the moves so far and how it ended.

use super::{
    blocks,
    board::Board,
    grid::{Cell, Direction},
    mode::Mode,
    moves::Moves,
    obstacles::Obstacles,
    position::{Position, Step},
    variant::Variant,
};
use crate::random::{Random, Stream};

/// A planner that goes this many times the board's open cells without eating has stalled.
pub const STALL_LAPS: usize = 20;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The snake fills the board.
    Won,
    /// The snake hit a wall, an obstacle or itself.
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

/// A game that its variant, obstacles, seed and moves fully determine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    seed: u32,
    position: Position,
    food_numbers: Random,
    moves: Moves,
    last_meal: usize,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game before its first move, with its food placed.
    pub fn new(variant: Variant, seed: u32) -> Self {
        Self::on(variant.board(seed), variant, seed)
    }

    /// As [`Self::new`], with these `obstacles` instead of the seed's. There is no such game if the
    /// variant has none, if they cover the start, or if the rest cannot be filled.
    pub fn with_obstacles(variant: Variant, obstacles: &[Cell], seed: u32) -> Option<Self> {
        let board = Board::new(variant.grid(), variant.rules().edges, obstacles);
        let possible = obstacles.is_empty() == (variant.rules().obstacles == Obstacles::None)
            && (0..variant.mode().start_length()).all(|x| board.is_open(Cell::new(x, 0)))
            && blocks::is_fillable(&board);
        possible.then(|| Self::on(board, variant, seed))
    }

    /// This game as it was before its first move.
    pub fn restarted(&self) -> Self {
        Self::on(self.position.board().clone(), self.variant, self.seed)
    }

    fn on(board: Board, variant: Variant, seed: u32) -> Self {
        let mut game = Self {
            variant,
            seed,
            position: variant.mode().start(board),
            food_numbers: Random::new(Stream::Food, seed),
            moves: Moves::default(),
            last_meal: 0,
            outcome: None,
        };
        game.serve_food();
        game
    }

    /// The kind of game.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The mode whose start the game had.
    pub fn mode(&self) -> Mode {
        self.variant.mode()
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
        self.position.length() - usize::from(self.mode().start_length())
    }

    /// The number of moves up to and including the latest meal, or 0 before the first.
    pub fn last_meal(&self) -> usize {
        self.last_meal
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
            Step::Ate => {
                self.last_meal = self.moves.len();
                self.serve_food();
            }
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
        let missing = usize::from(self.variant.rules().foods.count()) - self.position.foods().len();
        for _ in 0..missing {
            let pick = self.food_numbers.below(self.position.empty_count());
            if let Some(cell) = self.position.nth_empty(pick) {
                self.position.place_food(cell);
            }
        }
        if self.position.free_count() == 0 {
            self.outcome = Some(Outcome::Won);
        }
    }
}
