//! The search for loops that cover the board, with the body on one of them.

use crate::{
    planner::streets::safety::map::{CellIndex, Map, PerCell},
    random::Random,
    rules::{Board, Edges, Grid, Moves, Position},
};

const NOWHERE: CellIndex = CellIndex::NOWHERE;

/// Whether a snake can lie so that any loops leave a cell out.
pub fn may_need_spare(board: &Board) -> bool {
    let (width, height) = (board.grid().width(), board.grid().height());
    let odd_sides = width % 2 + height % 2;
    odd_sides == 2 || odd_sides == 1 && board.edges() == Edges::Wrap
}

/// Matches the head and each free cell with a neighbour to move to: the tail or a free cell.
pub struct Fitter {
    can_enter: PerCell<bool>,
    next: PerCell<CellIndex>,
    previous: PerCell<CellIndex>,
    /// The cell from which the search for an augmenting path came to each.
    reached_from: PerCell<CellIndex>,
}

impl Fitter {
    pub fn new(grid: Grid) -> Self {
        let none = || PerCell::new(grid, NOWHERE);
        Self {
            can_enter: PerCell::new(grid, false),
            next: none(),
            previous: none(),
            reached_from: none(),
        }
    }

    /// Loops that cover the board and the body, and follow the streets of `map` where they can.
    /// The position must have a free cell.
    pub fn fit(&mut self, map: &Map, position: &Position, random: &mut Random) -> Option<Moves> {
        let board = position.board();
        let mut free = Vec::new();
        for &cell in map.indices() {
            self.can_enter[cell] = position.is_free(map.cell(cell));
            if self.can_enter[cell] {
                free.push(cell);
            }
        }
        let has_spare = match board.edges() {
            Edges::Walls => map.has_spare(),
            // A loop has an odd length if it goes round an odd side an odd number of times.
            Edges::Wrap => may_need_spare(board) && random.below(2) == 0,
        };
        let spare = has_spare.then(|| free.swap_remove(random.below(free.len())));
        self.can_enter[map.index(position.tail())] = true;
        self.can_enter[spare.unwrap_or(NOWHERE)] = false;
        free.push(map.index(position.head()));
        self.next.fill(NOWHERE);
        self.previous.fill(NOWHERE);
        for &from in &free {
            let is_vacant = |&to: &CellIndex| self.can_enter[to] && self.previous[to] == NOWHERE;
            if let Some(to) = map.exits(from).into_iter().rfind(is_vacant) {
                self.link(from, to);
            }
        }
        for &from in &free {
            if self.next[from] == NOWHERE {
                self.augment(map, from)?;
            }
        }
        let body = position.body();
        (1..body.len()).for_each(|it| self.link(map.index(body[it]), map.index(body[it - 1])));
        if let Some(spare) = spare {
            self.next[spare] = self.after_second_lane(map, spare)?;
        }
        let mut loops = Moves::default();
        for &cell in map.indices() {
            loops.push(map.direction(cell, self.next[cell])?);
        }
        Some(loops)
    }

    fn link(&mut self, from: CellIndex, to: CellIndex) {
        (self.next[from], self.previous[to]) = (to, from);
    }

    /// Gives `start` a next cell, by changing those of others if it must.
    fn augment(&mut self, map: &Map, start: CellIndex) -> Option<()> {
        self.reached_from.fill(NOWHERE);
        let (mut queue, mut tried) = (vec![start], 0);
        let mut vacant = loop {
            let from = *queue.get(tried / 4)?;
            let to = map.neighbours(from)[tried % 4];
            tried += 1;
            if self.can_enter[to] && self.reached_from[to] == NOWHERE {
                self.reached_from[to] = from;
                match self.previous[to] {
                    NOWHERE => break to,
                    holder => queue.push(holder),
                }
            }
        };
        while vacant != NOWHERE {
            let from = self.reached_from[vacant];
            let given_up = self.next[from];
            self.link(from, vacant);
            vacant = given_up;
        }
        Some(())
    }

    /// Where a loop goes on that could pass through `spare` instead of the cell up and to the left
    /// of it, or down and to the right.
    fn after_second_lane(&self, map: &Map, spare: CellIndex) -> Option<CellIndex> {
        let [up, right, down, left] = map.neighbours(spare);
        let turns = [(up, left), (left, up), (down, right), (right, down)];
        let passes =
            |&(before, after): &(_, _)| after != NOWHERE && self.next[self.next[before]] == after;
        turns.into_iter().find(passes).map(|(_, after)| after)
    }
}
