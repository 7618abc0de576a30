//! A snake whose moves can be tried and taken back.
//!
//! The functions that run for every move are inlined by force, since calls cost most in wasm.

use std::ops::{Deref, Range};

use super::{
    footprints::{Footprints, Time},
    lanes,
    map::{CellIndex, Map, PerCell},
};
use crate::{random::Random, rules::Position};

/// Where a move must not go.
#[derive(Clone, Copy)]
pub struct Avoid {
    pub cell: CellIndex,
    pub foods: bool,
}

impl Avoid {
    pub const NOTHING: Self = Self::cell(CellIndex::NOWHERE);

    pub const fn cell(cell: CellIndex) -> Self {
        Self { cell, foods: false }
    }
}

/// A snake on a map, with a route from the position that was loaded. A route ends at the first food
/// that it meets. The trail reads as its [`Footprints`].
pub struct Trail {
    pub map: Map,
    footprints: Footprints,
    /// The length before the food is eaten.
    length: Time,
    /// The time at which the route begins.
    start: Time,
    foods: Vec<CellIndex>,
    is_food: PerCell<bool>,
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
        let (footprints, is_food) = (Footprints::new(&map), PerCell::new(map.grid(), false));
        Self { map, footprints, length: 0, start: 0, foods: Vec::new(), is_food }
    }

    /// Starts again from `position`, with an empty route.
    pub fn load(&mut self, position: &Position) {
        // Time 0 gives a lone head a neck, so that it too cannot turn back.
        let head = self.map.index(position.head());
        let neck = self.map.neighbours(head)[position.heading().opposite() as usize];
        self.footprints.restart(neck);
        self.length = position.length() as Time;
        self.start = self.length;
        self.foods.drain(..).for_each(|food| self.is_food[food] = false);
        for &food in position.foods() {
            self.foods.push(self.map.index(food));
            self.is_food[self.map.index(food)] = true;
        }
        for &cell in position.body().iter().rev() {
            self.advance(self.map.index(cell));
        }
    }

    /// The foods of the position that was loaded, oldest first.
    pub fn foods(&self) -> &[CellIndex] {
        &self.foods
    }

    pub fn is_food(&self, cell: CellIndex) -> bool {
        self.is_food[cell]
    }

    pub fn has_eaten(&self) -> bool {
        self.is_food(self.head())
    }

    /// The length now, with the food if the head is on it.
    pub fn length(&self) -> Time {
        self.length + Time::from(self.has_eaten())
    }

    /// The number of cells that the body does not cover.
    pub fn free_count(&self) -> Time {
        self.map.area() as Time - self.length()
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
        self.moves_to_streets() == 0 && (self.length() > 1 || self.has_move(false, Avoid::NOTHING))
    }

    /// Whether the head, which has not eaten, can go on to `cell` without crashing or turning back.
    #[inline(always)]
    pub fn can_enter(&self, cell: CellIndex) -> bool {
        self.entered(cell) <= self.now() + 1 - self.length && cell != self.neck()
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

    /// Whether the head can go where it need not `avoid`. It may leave the streets if `roam` is set.
    #[inline(always)]
    pub fn has_move(&self, roam: bool, avoid: Avoid) -> bool {
        self.first_move(roam, avoid, 0).is_some()
    }

    /// A random one of the moves that [`Self::has_move`] looks for.
    pub fn any_move(&self, roam: bool, avoid: Avoid, random: &mut Random) -> Option<CellIndex> {
        self.first_move(roam, avoid, random.below(4))
    }

    #[inline(always)]
    fn first_move(&self, roam: bool, avoid: Avoid, skip: usize) -> Option<CellIndex> {
        let is_wanted = |cell| cell != avoid.cell && !(avoid.foods && self.is_food(cell));
        if roam {
            let neighbours = self.map.neighbours(self.head());
            for cell in [0, 1, 2, 3].map(|i| neighbours[(skip + i) % 4]) {
                if is_wanted(cell) && self.can_enter(cell) {
                    return Some(cell);
                }
            }
        } else {
            let exits = self.map.exits(self.head());
            for cell in [exits[skip % 2], exits[(skip + 1) % 2]] {
                if is_wanted(cell) && self.can_take(cell) {
                    return Some(cell);
                }
            }
        }
        None
    }

    /// Whether a move to `cell` is a turn.
    #[inline(always)]
    pub fn turns_to(&self, cell: CellIndex) -> bool {
        self.map.is_sideways(self.neck(), self.head()) != self.map.is_sideways(self.head(), cell)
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
        is_plain || lanes::allow(&self.map, self, self.length(), cell, self.is_food(cell))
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

    /// Shows `explore` the snake that has just eaten, before the next food appears.
    pub fn after_meal<T>(&mut self, explore: impl FnOnce(&mut Self) -> T) -> T {
        let (before, moves, meal) = ((self.length, self.start), self.moves(), self.head());
        (self.length, self.start) = (self.length(), self.now());
        self.is_food[meal] = false;
        let result = explore(self);
        (self.length, self.start) = before;
        self.is_food[meal] = true;
        self.rewind(moves);
        result
    }
}
