//! What the planner asks of a search.

use crate::{
    planner::streets::safety::{map::Map, plan::Plan},
    rules::Position,
};

/// Proposes a plan for each meal. It is lent nothing that it could change.
pub trait Search {
    /// Starts on `position`, for which the `sure` plan is known.
    fn begin(&mut self, map: &Map, position: &Position, sure: &Plan);

    /// Does one slice of work, and returns its proposal once it has finished.
    fn resume(&mut self) -> Option<Plan>;
}
