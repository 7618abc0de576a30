//! The table that names the planners.

use super::{explanation::Mark, interface::Planner, originals, streets};
use crate::{
    error::Error,
    rules::{Board, Obstacles, Variant},
    typed::Named,
};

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

    /// Checks that the planner can play `variant`.
    ///
    /// # Errors
    /// A fixed cycle allows no obstacles, and one that is followed from the start needs an even side.
    pub fn check(self, variant: Variant) -> Result<(), Error> {
        let (planner, grid) = (self.name(), variant.grid());
        if self == Self::Cruise && grid.area() % 2 == 1 {
            return Err(Error::NeedsEvenSide { planner, board: grid.to_string() });
        }
        let cruises = matches!(self, Self::Cruise | Self::AstarCruise);
        if cruises && variant.rules().obstacles != Obstacles::None {
            return Err(Error::NeedsClearBoard { planner });
        }
        Ok(())
    }

    /// The marks that its explanations can have, in the order of a legend.
    pub fn marks(self) -> &'static [Mark] {
        use Mark::{Cycle, IdleStreet, Rejected, Route, Safe, Searched, Street, TailWay, Unsafe};
        match self {
            Self::Streets => &[Route, Street, IdleStreet],
            Self::Astar => &[Route, TailWay, Rejected, Searched],
            Self::AstarCruise => &[Route, TailWay, Rejected, Searched, Cycle, Unsafe],
            Self::Cruise => &[Route, Unsafe, Cycle],
            Self::TailChase => &[Route, TailWay, Safe, Unsafe],
        }
    }

    /// A planner for one game on `board`, whose variant has passed [`Self::check`].
    pub fn build(self, board: &Board, effort: f32) -> Box<dyn Planner> {
        match self {
            Self::Streets => Box::new(streets::Streets::new(board, effort)),
            Self::Astar => Box::new(originals::Astar::new(board)),
            Self::AstarCruise => Box::new(originals::AstarCruise::new(board)),
            Self::Cruise => Box::new(originals::Cruise::new(board.grid())),
            Self::TailChase => Box::new(originals::TailChase::new()),
        }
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
