//! A* from the head to the nearest food, with the body moving during the search.

use std::collections::VecDeque;

use super::reach::{moves_to_food, tail_in_reach_after};
use crate::rules::{Cell, Direction, Grid, Position};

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

impl Visit {
    /// Whether the cell is free at `time`, and was not reached as early.
    fn admits(self, time: u16) -> bool {
        (self.opens..self.arrival).contains(&time)
    }
}

/// A cell that the search has reached, and has yet to go on from.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    time: u16,
    /// The least moves that remain.
    to_food: u16,
}

const UNVISITED: Visit = Visit { opens: 0, arrival: u16::MAX, from: Cell::new(0, 0) };

/// The search's memory, kept so that no move allocates.
pub struct FoodSearch {
    visits: Vec<Visit>,
    /// The cells to visit, by how far their estimate of the whole way is above the least.
    /// A step adds at most 2 to it.
    open: [VecDeque<Node>; 3],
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
        let grid = position.grid();
        self.start(position);
        while let Some(node @ Node { cell, time, .. }) = self.pop() {
            if time > self.visits[grid.index(cell)].arrival {
                continue;
            }
            // A loop over the directions is not unrolled in wasm, and takes 40% longer.
            if self.step(position, node, Direction::Up, route)
                || self.step(position, node, Direction::Right, route)
                || self.step(position, node, Direction::Down, route)
                || self.step(position, node, Direction::Left, route)
            {
                return;
            }
        }
        route.clear();
    }

    /// [Enters](Self::enter) the cell that lies this `way` from `node`, if that can be done.
    #[inline(always)]
    fn step(
        &mut self,
        position: &Position,
        node: Node,
        way: Direction,
        route: &mut Vec<Cell>,
    ) -> bool {
        let Some(next) = position.board().neighbour(node.cell, way) else { return false };
        (node.time > 0 || position.heading().allows(way))
            && self.visits[position.grid().index(next)].admits(node.time + 1)
            && self.enter(position, node, next, route)
    }

    /// Goes on from `node` to `cell`, and says whether that has made `route` a safe one.
    // Inlined, it would be in the module once for each direction.
    #[inline(never)]
    fn enter(
        &mut self,
        position: &Position,
        node: Node,
        cell: Cell,
        route: &mut Vec<Cell>,
    ) -> bool {
        let (grid, time) = (position.grid(), node.time + 1);
        let to_food = moves_to_food(position, cell) as u16;
        let visit = &mut self.visits[grid.index(cell)];
        visit.from = node.cell;
        if to_food > 0 {
            visit.arrival = time;
            match 1 + to_food - node.to_food {
                0 => self.open[0].push_front(Node { cell, time, to_food }),
                added => self.open[usize::from(added)].push_back(Node { cell, time, to_food }),
            }
            return false;
        }
        self.trace(grid, cell, time, route);
        let is_safe = tail_in_reach_after(position, route);
        if !is_safe && self.rejected.is_empty() {
            std::mem::swap(&mut self.rejected, route);
        }
        is_safe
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
        let to_food = moves_to_food(position, position.head()) as u16;
        self.open[0].push_back(Node { cell: position.head(), time: 0, to_food });
    }

    fn pop(&mut self) -> Option<Node> {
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
