//! What the original planners' explanations share.

use super::reach::{tail_in_reach_after, way_to_tail_after};
use crate::{
    planner::explanation::{Explanation, Mark, Reason},
    rules::{Cell, Position},
};

/// As [`Explanation::of_route`]. A route that is not safe was a last resort, whatever was wanted.
pub fn explain_route(position: &Position, route: &[Cell], reason: Reason) -> Explanation {
    let mut explanation = Explanation::of_route(position, route, reason);
    if explanation.has_move() && !tail_in_reach_after(position, &explanation.cells(Mark::Route)) {
        explanation.reason = Reason::LargestRoom;
    }
    explanation
}

/// Marks the way to the tail from the end of the route that `explanation` has.
pub fn mark_tail_way(position: &Position, explanation: &mut Explanation) {
    let route = explanation.cells(Mark::Route);
    if let Some(&end) = route.last() {
        explanation.mark_way(Mark::TailWay, end, &way_to_tail_after(position, &route));
    }
}
