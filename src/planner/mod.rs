//! The autoplayers, and the table that names them.
//!
//! A planner sees a [`Position`], never the food's seed. Its budget is counted in work, not in
//! time, so one seed gives one game on every platform and at every speed.

mod astar;
mod astar_cruise;
mod choice;
mod cruise;
mod cycle;
mod food_search;
mod hunger;
mod reach;
pub mod streets;
mod tail_chase;

use crate::{
    error::Error,
    grid::{Cell, Direction, Grid},
    position::Position,
    typed::Named,
};

/// Steers one snake, from any position, for as long as every move is its own.
pub trait Planner {
    /// Does one short slice of work, and returns the next move once it is decided.
    ///
    /// The position has food. After `None` the caller asks again with the same position; after a
    /// move, with the position that the move led to.
    fn think(&mut self, position: &Position) -> Option<Direction>;

    /// The cells that the head is meant to enter, from the one that the last decided move leads to.
    fn route(&self) -> Vec<Cell>;

    /// Whether the game will be won wherever the food appears.
    fn is_assured(&self) -> bool {
        false
    }

    /// Whether the planner keeps to one-way streets, and one leaves `cell` in `direction`.
    fn has_street(&self, _cell: Cell, _direction: Direction) -> bool {
        false
    }
}

/// The planners to choose from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlannerKind {
    /// Searches one-way streets, on which it cannot lose.
    #[default]
    Streets,
    /// Takes the shortest way to the food that leaves the tail in reach.
    Astar,
    /// [`Self::Astar`], then [`Self::Cruise`] from three quarters full.
    AstarCruise,
    /// Follows one fixed cycle.
    Cruise,
    /// Heads for the food, one move at a time, while the tail is in reach.
    TailChase,
}

impl PlannerKind {
    /// The effort that the page uses. Effort scales the search of [`Self::Streets`].
    pub const DEFAULT_EFFORT: f32 = 1.0;

    /// Checks that the planner can play on `grid`.
    ///
    /// # Errors
    /// A fixed cycle needs an even side.
    pub fn check(self, grid: Grid) -> Result<(), Error> {
        if self == Self::Cruise && grid.area() % 2 == 1 {
            return Err(Error::NeedsEvenSide { planner: self.name(), board: grid.to_string() });
        }
        Ok(())
    }

    /// A planner for one game on `grid`.
    ///
    /// # Errors
    /// As [`Self::check`].
    pub fn build(self, grid: Grid, effort: f32) -> Result<Box<dyn Planner>, Error> {
        self.check(grid)?;
        Ok(match self {
            Self::Streets => Box::new(streets::Streets::new(grid, effort)),
            Self::Astar => Box::new(astar::Astar::new(grid)),
            Self::AstarCruise => Box::new(astar_cruise::AstarCruise::new(grid)),
            Self::Cruise => Box::new(cruise::Cruise::new(grid)),
            Self::TailChase => Box::new(tail_chase::TailChase::new()),
        })
    }
}

impl Named for PlannerKind {
    const SETTING: &'static str = "planner";
    const ALL: &'static [Self] =
        &[Self::Streets, Self::Astar, Self::AstarCruise, Self::Cruise, Self::TailChase];

    fn name(self) -> &'static str {
        ["streets", "astar", "astar-cruise", "cruise", "tail-chase"][self as usize]
    }
}
