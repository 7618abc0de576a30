//! Checks by the game's own rules that lines of play assure the win, whoever found them.
//!
//! The checks use a trail only to see whether a body is on the streets, and leave any position in it.

use super::{
    map::{CellIndex, Map, PerCell, Route},
    plan::{self, PLAN_LAPS, Plan, RAMP_LAPS},
    trail::Trail,
};
use crate::rules::{Move, Moves, Position, Step};

/// The most lines in a proof, which bounds the time to check one.
const MOST_LINES: usize = 64;

/// The legal move that leads to `cell`.
fn move_to(map: &Map, position: &Position, cell: CellIndex) -> Option<Move> {
    position.legal_move(map.direction(map.index(position.head()), cell)?)
}

/// Whether the route of `plan` is legal and ends at its first meal, and the ramps hold after it.
pub fn is_sound(trail: &mut Trail, position: &Position, plan: &Plan) -> bool {
    let mut position = position.clone();
    drive(&trail.map, &mut position, &plan.route) == Some(End::Meal(plan.route.len()))
        && ramps_hold(trail, position, &plan.ramps)
}

/// Whether [`Plan::sure`] can rely on `lines` in `position`, which has all its food.
pub fn holds(trail: &mut Trail, position: &Position, lines: &[Route]) -> bool {
    if lines.is_empty() || position.food().is_none() {
        return false;
    }
    trail.load(position);
    let (line, mut fed) = (plan::line_to_take(trail, lines), position.clone());
    match drive(&trail.map, &mut fed, line) {
        Some(End::Meal(moves)) => {
            lines.iter().all(|other| other.starts_with(&line[..moves]))
                && ramps_hold(trail, fed, &plan::after(lines, moves))
        }
        _ => is_ramp(trail, position, line),
    }
}

/// `lines` as moves from the head of `position`.
pub fn write(map: &Map, position: &Position, lines: &[Route]) -> Vec<Moves> {
    let step = |head: &mut CellIndex, &cell: &CellIndex| {
        map.direction(std::mem::replace(head, cell), cell)
    };
    let write_line = |line: &Route| line.iter().scan(map.index(position.head()), step).collect();
    lines.iter().map(write_line).collect()
}

/// Undoes [`write`], unless the lines leave the board or are larger than any proof.
pub fn read(map: &Map, position: &Position, lines: &[Moves]) -> Option<Vec<Route>> {
    let longest = 2 * PLAN_LAPS * position.board().area();
    if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > longest) {
        return None;
    }
    let mut routes = Vec::new();
    for line in lines {
        let (mut route, mut head) = (Route::new(), position.head());
        for direction in line.iter() {
            head = position.board().neighbour(head, direction)?;
            route.push(map.index(head));
        }
        routes.push(route);
    }
    Some(routes)
}

#[derive(PartialEq)]
enum End {
    /// The snake ate on this move, counted from 1, and went no further.
    Meal(usize),
    Hungry,
}

/// Drives `route` up to its first meal, unless a move is illegal or the meal takes too long.
fn drive(map: &Map, position: &mut Position, route: &[CellIndex]) -> Option<End> {
    let longest = PLAN_LAPS * position.board().area();
    for (moves, &cell) in (1..).zip(route) {
        let next = move_to(map, position, cell).filter(|_| moves <= longest)?;
        if position.advance(next.direction) == Step::Ate {
            return Some(End::Meal(moves));
        }
    }
    Some(End::Hungry)
}

fn is_ramp(trail: &mut Trail, position: &Position, route: &[CellIndex]) -> bool {
    let mut position = position.clone();
    route.len() <= (1 + RAMP_LAPS) * position.board().area()
        && drive(&trail.map, &mut position, route) == Some(End::Hungry)
        && {
            trail.load(&position);
            trail.is_on_streets()
        }
}

/// Whether `ramps` are as a [`Plan`] needs them, for a snake that waits for its next food.
///
/// Any snake in the corridor lies between one that eats nothing there and one that eats on every
/// cell. The first leaves the most cells for food to appear on, and the second has the least room.
fn ramps_hold(trail: &mut Trail, position: Position, ramps: &[Route]) -> bool {
    if position.free_count() == 0 {
        return true;
    }
    if !(1..=MOST_LINES).contains(&ramps.len())
        || !ramps.iter().all(|ramp| is_ramp(trail, &position, ramp))
    {
        return false;
    }
    let unavoidable = unavoidable(&trail.map, ramps);
    let (mut fasting, mut feasting, mut corridor) = (position.clone(), position, 0);
    while unavoidable
        .iter()
        .any(|&(cell, until)| until > corridor && fasting.is_free(trail.map.cell(cell)))
    {
        let cell = ramps[0][corridor];
        let is_shared = ramps.iter().all(|ramp| ramp[corridor] == cell);
        let Some(next) = move_to(&trail.map, &feasting, cell) else { return false };
        if !is_shared || !feasting.is_free(next.cell) {
            return false;
        }
        feasting.place_food(next.cell);
        feasting.advance(next.direction);
        fasting.advance(next.direction);
        corridor += 1;
    }
    // The meal that wins may take any lane, so such a snake shows nothing about shorter ones.
    if feasting.free_count() == 0 && trail.map.has_spare() {
        return false;
    }
    corridor == 0 || ramps.iter().all(|ramp| is_ramp(trail, &feasting, &ramp[corridor..]))
}

/// The cells that all `ramps` enter, each with the first move after which one never does again.
fn unavoidable(map: &Map, ramps: &[Route]) -> Vec<(CellIndex, usize)> {
    let mut cells: Vec<_> = ramps[0].iter().map(|&cell| (cell, usize::MAX)).collect();
    if cells.is_empty() {
        return cells;
    }
    let mut last_visit = PerCell::new(map.grid(), 0);
    for ramp in ramps {
        last_visit.fill(0_u32);
        (1..).zip(ramp).for_each(|(moves, &cell)| last_visit[cell] = moves);
        cells.retain_mut(|(cell, until)| {
            *until = (*until).min(last_visit[*cell] as usize);
            *until > 0
        });
    }
    cells
}
