//! A* from the head to the food, with the body moving during the search.

use std::{collections::VecDeque, iter::successors};

use super::reach::tail_in_reach_after;
use crate::{
    rules::{Cell, Direction, Grid, Position},
    typed::Named,
};

/// What the search knows about one cell. Times are moves from now.
#[derive(Clone, Copy)]
struct Visit {
    /// When the body has left the cell.
    opens: u16,
    /// The earliest arrival found.
    arrival: u16,
    /// The cell before it on that way.
    from: Cell,
}

const UNVISITED: Visit = Visit { opens: 0, arrival: u16::MAX, from: Cell::new(0, 0) };

/// The search's memory, kept so that no move allocates.
pub struct FoodSearch {
    visits: Vec<Visit>,
    /// A step changes the estimate of the whole way by 0 or 2, so a deque keeps this in order.
    open: VecDeque<(Cell, u16)>,
}

impl FoodSearch {
    pub fn new(grid: Grid) -> Self {
        Self { visits: vec![UNVISITED; grid.area()], open: VecDeque::new() }
    }

    /// Sets `route` to a short way to `food` that leaves the tail in reach, or empties it.
    /// Only the shortest way to each side of the food is tried.
    pub fn find(&mut self, position: &Position, food: Cell, route: &mut VecDeque<Cell>) {
        let grid = position.grid();
        self.start(position);
        while let Some((cell, time)) = self.open.pop_front() {
            if time > self.visits[grid.index(cell)].arrival {
                continue;
            }
            for &direction in Direction::ALL {
                let allowed = time > 0 || position.legal_move(direction).is_some();
                let Some(next) = grid.neighbour(cell, direction).filter(|_| allowed) else {
                    continue;
                };
                let arrival = time + 1;
                let visit = &mut self.visits[grid.index(next)];
                if next == food {
                    visit.from = cell;
                    self.trace(grid, food, arrival, route);
                    if tail_in_reach_after(position, route.make_contiguous()) {
                        return;
                    }
                } else if (visit.opens..visit.arrival).contains(&arrival) {
                    (visit.arrival, visit.from) = (arrival, cell);
                    if next.distance(food) < cell.distance(food) {
                        self.open.push_front((next, arrival));
                    } else {
                        self.open.push_back((next, arrival));
                    }
                }
            }
        }
        route.clear();
    }

    fn start(&mut self, position: &Position) {
        let grid = position.grid();
        self.visits.fill(UNVISITED);
        for (&cell, opens) in position.body().iter().rev().zip(1..) {
            self.visits[grid.index(cell)].opens = opens;
        }
        self.visits[grid.index(position.head())].arrival = 0;
        self.open.clear();
        self.open.push_back((position.head(), 0));
    }

    fn trace(&self, grid: Grid, end: Cell, moves: u16, route: &mut VecDeque<Cell>) {
        route.clear();
        successors(Some(end), |&cell| Some(self.visits[grid.index(cell)].from))
            .take(moves.into())
            .for_each(|cell| route.push_front(cell));
    }
}
