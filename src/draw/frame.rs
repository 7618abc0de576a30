//! What there is to paint.

use crate::{planner::Planner, rules::Game};

/// A game at one moment.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// The game.
    pub game: &'a Game,
    /// The rival's game in a race. It has the same start, and at most as many moves.
    pub ghost: Option<&'a Game>,
    /// The planner, while it is steering.
    pub planner: Option<&'a dyn Planner>,
    /// Moves a second, or 0 while the snake stands still.
    pub rate: f64,
    /// How much of the wait for the next move has passed, from 0 to 1.
    pub progress: f64,
}
