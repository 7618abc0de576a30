//! A snake whose moves can be tried and taken back.
//!
//! The functions that run for every move are inlined by force, since calls cost most in wasm.

use std::ops::{Deref, Range};

use super::{
    footprints::{Footprints, Time},
    lanes,
    map::{CellIndex, Map},
};
use crate::{random::Random, rules::Position};

/// A snake on a map, with a route from the position that was loaded. It reads as its [`Footprints`].
pub struct Trail {
    pub map: Map,
    footprints: Footprints,
    /// The length before the food is eaten.
    length: Time,
    /// The time at which the route begins.
    start: Time,
    food: CellIndex,
}

impl Deref for Trail {
    type Target = Footprints;

    fn deref(&self) -> &Footprints {
        &self.footprints
    }
}

impl Trail {
    /// A trail that is of no use until a position is loaded.
    pub fn new(map: Map) -> Self {
        Self {
            footprints: Footprints::new(&map),
            map,
            length: 0,
            start: 0,
            food: CellIndex::NOWHERE,
        }
    }

    /// Starts again from `position`, with an empty route.
    pub fn load(&mut self, position: &Position) {
        // Time 0 gives a lone head a neck, so that it too cannot turn back.
        let head = self.map.index(position.head());
        let neck = self.map.neighbours(head)[position.heading().opposite() as usize];
        self.footprints.restart(neck);
        self.length = position.length() as Time;
        self.start = self.length;
        self.food = position.food().map_or(CellIndex::NOWHERE, |food| self.map.index(food));
        for &cell in position.body().iter().rev() {
            self.advance(self.map.index(cell));
        }
    }

    pub fn food(&self) -> CellIndex {
        self.food
    }

    pub fn has_eaten(&self) -> bool {
        self.head() == self.food
    }

    /// The length now, with the food if the head is on it.
    pub fn length(&self) -> Time {
        self.length + Time::from(self.has_eaten())
    }

    /// The number of cells that the body does not cover.
    pub fn free_count(&self) -> Time {
        self.map.grid().area() as Time - self.length()
    }

    /// When the head was where the tail is.
    pub fn tail_time(&self) -> Time {
        self.now() + 1 - self.length()
    }

    /// The time at which the route begins.
    pub fn start(&self) -> Time {
        self.start
    }

    /// The cells entered since the position was loaded.
    pub fn route(&self) -> impl ExactSizeIterator<Item = CellIndex> {
        self.since(self.start + 1)
    }

    /// The number of moves since the position was loaded.
    pub fn moves(&self) -> usize {
        (self.now() - self.start) as usize
    }

    /// The cells of the diagonal that can be the spare.
    pub fn spares(&self) -> Range<usize> {
        lanes::spares(&self.map, self, self.tail_time())
    }

    /// One of the [`Self::spares`], or 0 if there is none.
    pub fn spare(&self) -> usize {
        self.spares().next().unwrap_or(0)
    }

    /// How many more street moves it takes to have the whole body on the streets.
    pub fn moves_to_streets(&self) -> Time {
        self.last_stray().saturating_sub(self.tail_time())
    }

    /// Whether the body lies along the streets and can go on along them, as all but a lone head can.
    pub fn is_on_streets(&self) -> bool {
        self.moves_to_streets() == 0
            && (self.length() > 1 || self.has_move(false, CellIndex::NOWHERE))
    }

    /// Whether the head, which has not eaten, can go on to `cell` without crashing or turning back.
    #[inline(always)]
    pub fn can_enter(&self, cell: CellIndex) -> bool {
        let now = self.now();
        self.entered(cell) <= now + 1 - self.length && cell != self.at(now - 1)
    }

    /// The street exit with the lowest `rank`, of those that the head can take.
    #[inline(always)]
    pub fn best_exit<R: Ord>(&self, rank: impl Fn(CellIndex) -> R) -> Option<CellIndex> {
        let [first, second] = self.map.exits(self.head());
        match (self.can_take(first), self.can_take(second)) {
            (true, true) => Some(if rank(second) < rank(first) { second } else { first }),
            (true, false) => Some(first),
            (false, open) => open.then_some(second),
        }
    }

    /// Whether the head can go anywhere but to `shunned`. It may leave the streets if `roam` is set.
    pub fn has_move(&self, roam: bool, shunned: CellIndex) -> bool {
        self.first_move(roam, shunned, 0).is_some()
    }

    /// A random one of the moves that [`Self::has_move`] looks for.
    pub fn any_move(
        &self,
        roam: bool,
        shunned: CellIndex,
        random: &mut Random,
    ) -> Option<CellIndex> {
        self.first_move(roam, shunned, random.below(4))
    }

    #[inline(always)]
    fn first_move(&self, roam: bool, shunned: CellIndex, skip: usize) -> Option<CellIndex> {
        if roam {
            let neighbours = self.map.neighbours(self.head());
            (skip..skip + 4)
                .map(|i| neighbours[i % 4])
                .find(|&it| it != shunned && self.can_enter(it))
        } else {
            let exits = self.map.exits(self.head());
            (skip..skip + 2).map(|i| exits[i % 2]).find(|&it| it != shunned && self.can_take(it))
        }
    }

    /// Whether a move to `cell` is a turn.
    pub fn turns_to(&self, cell: CellIndex) -> bool {
        self.head().is_corner(self.at(self.now() - 1), cell)
    }

    /// Whether the head can enter `exit`, and would be in a lane that it may use.
    #[inline(always)]
    pub fn can_take(&self, exit: CellIndex) -> bool {
        self.can_enter(exit) && self.is_lane_clear(exit)
    }

    #[inline(always)]
    fn is_street_to(&self, cell: CellIndex) -> bool {
        let [first, second] = self.map.exits(self.head());
        (cell == first) | (cell == second) && self.is_lane_clear(cell)
    }

    #[inline(always)]
    fn is_lane_clear(&self, cell: CellIndex) -> bool {
        let is_plain =
            !self.map.has_spare() || self.map.lane(cell).or(self.map.lane(self.head())).is_none();
        is_plain || lanes::allow(&self.map, self, self.length(), cell, cell == self.food)
    }

    /// Moves the head to `cell`. It does not check that the head [can enter](Self::can_enter) it.
    #[inline(always)]
    pub fn advance(&mut self, cell: CellIndex) {
        self.footprints.push(cell, self.is_street_to(cell));
    }

    /// Makes each move of `route`, as unchecked as [`Self::advance`].
    pub fn follow(&mut self, route: &[CellIndex]) {
        route.iter().for_each(|&cell| self.advance(cell));
    }

    /// Takes back all but the first `moves` of the route.
    pub fn rewind(&mut self, moves: usize) {
        self.footprints.truncate(self.start as usize + 1 + moves);
    }

    /// Moves the head to `cell` as if food were there, and begins the route anew. Fails unless the
    /// cell is free.
    pub fn grow(&mut self, cell: CellIndex) -> Option<()> {
        (self.entered(cell) < self.tail_time()).then(|| {
            self.length += 1;
            self.advance(cell);
            self.start = self.now();
        })
    }

    /// Shows `explore` the snake that has just eaten, as if it had been loaded with no food.
    pub fn after_meal<T>(&mut self, explore: impl FnOnce(&mut Self) -> T) -> T {
        let (before, moves) = ((self.length, self.start, self.food), self.moves());
        (self.length, self.start, self.food) = (self.length(), self.now(), CellIndex::NOWHERE);
        let result = explore(self);
        (self.length, self.start, self.food) = before;
        self.rewind(moves);
        result
    }
}
