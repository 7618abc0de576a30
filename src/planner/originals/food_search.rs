//! A* from the head to the nearest food, with the body moving during the search.

use std::collections::VecDeque;

use super::reach::{moves_to_food, tail_in_reach_after};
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
    /// The cells to visit, by how far their estimate of the whole way is above the least.
    /// A step adds at most 2 to it.
    open: [VecDeque<(Cell, u16)>; 3],
    /// The shortest route that cut off the tail in the last search, if one did.
    rejected: Vec<Cell>,
}

impl FoodSearch {
    pub fn new(grid: Grid) -> Self {
        Self {
            visits: vec![UNVISITED; grid.area()],
            open: Default::default(),
            rejected: Vec::new(),
        }
    }

    /// Sets `route` to a short way to a food that leaves the tail in reach, or empties it.
    /// Only the shortest way to each side of a food is tried.
    pub fn find(&mut self, position: &Position, route: &mut Vec<Cell>) {
        self.start(position);
        while let Some((cell, time)) = self.pop() {
            if time > self.visits[position.grid().index(cell)].arrival {
                continue;
            }
            for &direction in Direction::ALL {
                if self.step(position, cell, time, direction, route) {
                    return;
                }
            }
        }
        route.clear();
    }

    /// Goes on from `cell`, reached at `time`. Says whether that has made `route` a safe one.
    // Inlined, it would be in the module once for each direction.
    #[inline(never)]
    fn step(
        &mut self,
        position: &Position,
        cell: Cell,
        time: u16,
        direction: Direction,
        route: &mut Vec<Cell>,
    ) -> bool {
        let allowed = time > 0 || position.legal_move(direction).is_some();
        let Some(next) = position.board().neighbour(cell, direction).filter(|_| allowed) else {
            return false;
        };
        let (grid, arrival) = (position.grid(), time + 1);
        let visit = &mut self.visits[grid.index(next)];
        if position.foods().contains(&next) {
            visit.from = cell;
            self.trace(grid, next, arrival, route);
            if tail_in_reach_after(position, route) {
                return true;
            }
            if self.rejected.is_empty() {
                std::mem::swap(&mut self.rejected, route);
            }
        } else if (visit.opens..visit.arrival).contains(&arrival) {
            (visit.arrival, visit.from) = (arrival, cell);
            match 1 + moves_to_food(position, next) - moves_to_food(position, cell) {
                0 => self.open[0].push_front((next, arrival)),
                added => self.open[added].push_back((next, arrival)),
            }
        }
        false
    }

    /// The cells of the shortest route that the last search turned down.
    pub fn rejected(&self) -> &[Cell] {
        &self.rejected
    }

    /// Whether the last search reached `cell`.
    pub fn reached(&self, grid: Grid, cell: Cell) -> bool {
        self.visits[grid.index(cell)].arrival != UNVISITED.arrival
    }

    fn start(&mut self, position: &Position) {
        let grid = position.grid();
        self.visits.fill(UNVISITED);
        self.rejected.clear();
        for (&cell, opens) in position.body().iter().rev().zip(1..) {
            self.visits[grid.index(cell)].opens = opens;
        }
        self.visits[grid.index(position.head())].arrival = 0;
        self.open.iter_mut().for_each(VecDeque::clear);
        self.open[0].push_back((position.head(), 0));
    }

    fn pop(&mut self) -> Option<(Cell, u16)> {
        for _ in 0..self.open.iter().position(|cells| !cells.is_empty())? {
            self.open.swap(0, 1);
            self.open.swap(1, 2);
        }
        self.open[0].pop_front()
    }

    fn trace(&self, grid: Grid, end: Cell, moves: u16, route: &mut Vec<Cell>) {
        route.resize(moves.into(), end);
        let mut cell = end;
        for place in route.iter_mut().rev() {
            *place = cell;
            cell = self.visits[grid.index(cell)].from;
        }
    }
}
