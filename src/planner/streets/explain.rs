//! What the planner shows of its plan.

use super::{params::PARAMS, safety::map::Map};
use crate::{
    planner::explanation::{Explanation, Mark, Marking, Reason},
    rules::{Cell, Direction, Position},
    typed::Named,
};

/// Explains `route`, and marks the streets. They bind once the snake `has_joined` them, except in
/// the opening and while the route leaves them.
pub fn explain(map: &Map, position: &Position, route: &[Cell], has_joined: bool) -> Explanation {
    let board = position.board();
    let mut explanation = Explanation::of_route(position, route, Reason::OnStreets);
    let obeys = |&Marking { from, to, .. }: &Marking| {
        board.direction(from, to).is_some_and(|direction| map.has_street(from, direction))
    };
    let exemption = if !has_joined {
        Some(Reason::Surviving)
    } else if PARAMS.may_roam(map, position) {
        Some(Reason::Opening)
    } else {
        (!explanation.markings.iter().all(obeys)).then_some(Reason::ProvedDetour)
    };
    if let Some(reason) = exemption.filter(|_| explanation.has_move()) {
        explanation.reason = reason;
    }

    let mark = if exemption.is_some() { Mark::IdleStreet } else { Mark::Street };
    for cell in board.cells() {
        for &direction in Direction::ALL.iter().filter(|&&way| map.has_street(cell, way)) {
            explanation.mark_way(mark, cell, board.neighbour(cell, direction).as_slice());
        }
    }
    explanation
}
