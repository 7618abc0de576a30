//! A* from the head to the nearest food, with the body moving during the search.

use std::collections::VecDeque;

use super::reach::{moves_to_food, tail_in_reach_after};
use crate::{
    rules::{Board, Cell, Direction, Grid, Position},
    typed::Named,
};

/// A cell's place in reading order. The one past the last stands for every wall and obstacle.
type Index = u16;

/// What the search knows about one cell. Times are moves from now.
#[derive(Clone, Copy)]
struct Visit {
    /// When the body has left the cell.
    opens: u16,
    /// The earliest arrival found.
    arrival: u16,
}

const UNVISITED: Visit = Visit { opens: 0, arrival: u16::MAX };
const WALL: Visit = Visit { opens: u16::MAX, ..UNVISITED };
const UNKNOWN: u16 = u16::MAX;

/// What outlasts one search. A snake with no safe route searches again at every move.
#[derive(Clone, Copy)]
struct Site {
    cell: Cell,
    /// In the order of [`Direction`].
    neighbours: [Index; 4],
    /// The least moves to a food, once they have been needed.
    to_food: u16,
}

/// The search's memory, kept so that no move allocates.
pub struct FoodSearch {
    sites: Vec<Site>,
    /// The foods that the sites were measured for.
    foods: Vec<Cell>,
    visits: Vec<Visit>,
    /// The cell before each on the earliest way found.
    from: Vec<Index>,
    /// The cells to go on from, with their times, by how far their estimate of the whole way is
    /// above the least. A step adds at most 2 to it.
    open: [VecDeque<(Index, u16)>; 3],
    /// The shortest route that cut off the tail in the last search, if one did.
    rejected: Vec<Cell>,
}

impl FoodSearch {
    pub fn new(board: &Board) -> Self {
        let grid = board.grid();
        let site = |cell| {
            let neighbours = std::array::from_fn(|way| {
                let next = board.neighbour(cell, Direction::ALL[way]);
                next.map_or(grid.area(), |next| grid.index(next)) as Index
            });
            Site { cell, neighbours, to_food: UNKNOWN }
        };
        Self {
            sites: grid.cells().map(site).collect(),
            foods: Vec::new(),
            visits: vec![UNVISITED; grid.area() + 1],
            from: vec![0; grid.area()],
            open: Default::default(),
            rejected: Vec::new(),
        }
    }

    /// Sets `route` to a short way to a food that leaves the tail in reach, or empties it.
    /// Only the shortest way to each side of a food is tried.
    pub fn find(&mut self, position: &Position, route: &mut Vec<Cell>) {
        self.start(position);
        while let Some((index, time)) = self.pop() {
            if time > self.visits[usize::from(index)].arrival {
                continue;
            }
            let Site { neighbours, to_food, .. } = self.sites[usize::from(index)];
            let arrival = time + 1;
            for (&way, next) in Direction::ALL.iter().zip(neighbours) {
                let visit = &mut self.visits[usize::from(next)];
                let is_earlier = (visit.opens..visit.arrival).contains(&arrival);
                if !is_earlier || time == 0 && !position.heading().allows(way) {
                    continue;
                }
                self.from[usize::from(next)] = index;
                let site = &mut self.sites[usize::from(next)];
                if site.to_food == UNKNOWN {
                    site.to_food = moves_to_food(position, site.cell) as u16;
                }
                if site.to_food > 0 {
                    visit.arrival = arrival;
                    match 1 + site.to_food - to_food {
                        0 => self.open[0].push_front((next, arrival)),
                        added => self.open[usize::from(added)].push_back((next, arrival)),
                    }
                } else if self.try_meal(position, next, arrival, route) {
                    return;
                }
            }
        }
        route.clear();
    }

    /// Sets `route` to the `moves` that have led to `food`, and says whether it is safe.
    #[inline(never)]
    fn try_meal(
        &mut self,
        position: &Position,
        food: Index,
        moves: u16,
        route: &mut Vec<Cell>,
    ) -> bool {
        let mut index = usize::from(food);
        route.resize(moves.into(), position.head());
        for place in route.iter_mut().rev() {
            *place = self.sites[index].cell;
            index = self.from[index].into();
        }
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
        if self.foods != position.foods() {
            position.foods().clone_into(&mut self.foods);
            self.sites.iter_mut().for_each(|site| site.to_food = UNKNOWN);
        }
        self.visits.fill(UNVISITED);
        self.visits[grid.area()] = WALL;
        self.rejected.clear();
        for (&cell, opens) in position.body().iter().rev().zip(1..) {
            self.visits[grid.index(cell)].opens = opens;
        }
        let head = grid.index(position.head());
        self.visits[head].arrival = 0;
        self.sites[head].to_food = moves_to_food(position, position.head()) as u16;
        self.open.iter_mut().for_each(VecDeque::clear);
        self.open[0].push_back((head as Index, 0));
    }

    fn pop(&mut self) -> Option<(Index, u16)> {
        for _ in 0..self.open.iter().position(|cells| !cells.is_empty())? {
            self.open.swap(0, 1);
            self.open.swap(1, 2);
        }
        self.open[0].pop_front()
    }
}
