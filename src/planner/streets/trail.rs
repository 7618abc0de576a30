//! A snake whose moves can be tried and taken back.
//!
//! The functions that run for every move are inlined by force, since calls cost most in wasm.

use super::{
    lanes,
    map::{Map, PerSpot, Spot},
};
use crate::{
    random::Random,
    rules::{Grid, Position},
};

/// A count of moves, in which the loaded snake's tail was the head at time 1.
pub type Time = u32;

const NEVER: Time = 0;
const WALL: Time = Time::MAX;

/// Where the head was at one time.
#[derive(Clone, Copy)]
struct Footprint {
    spot: Spot,
    /// When the head was here before.
    previous_visit: Time,
    /// When the head last made a move that was not along the streets.
    last_stray: Time,
}

/// Every place that the head has been. The body is the newest of them, so a move writes only the
/// head's cell, and the tail follows by itself.
pub struct Trail {
    pub map: Map,
    footprints: Vec<Footprint>,
    entered: PerSpot<Time>,
    /// The length before the food is eaten.
    length: Time,
    /// The time at which the route begins.
    start: Time,
    food: Spot,
}

impl Trail {
    /// A trail that is of no use until a position is loaded.
    pub fn new(grid: Grid) -> Self {
        let map = Map::new(grid);
        let mut entered = PerSpot::new(grid, WALL);
        grid.cells().for_each(|cell| entered[map.spot(cell)] = NEVER);
        Self { map, footprints: Vec::new(), entered, length: 0, start: 0, food: Spot::NOWHERE }
    }

    /// Starts again from `position`, with an empty route.
    pub fn load(&mut self, position: &Position) {
        for footprint in self.footprints.drain(..).skip(1) {
            self.entered[footprint.spot] = NEVER;
        }
        // Time 0 gives a lone head a neck, so that it too cannot turn back.
        let head = self.map.spot(position.head());
        let neck = self.map.neighbours(head)[position.heading().opposite() as usize];
        self.footprints.push(Footprint { spot: neck, previous_visit: NEVER, last_stray: NEVER });
        self.length = position.length() as Time;
        self.start = self.length;
        self.food = position.food().map_or(Spot::NOWHERE, |food| self.map.spot(food));
        for &cell in position.body().iter().rev() {
            self.advance(self.map.spot(cell));
        }
    }

    pub fn now(&self) -> Time {
        self.footprints.len() as Time - 1
    }

    /// Where the head was at `time`.
    pub fn at(&self, time: Time) -> Spot {
        self.footprints[time as usize].spot
    }

    /// Where the head has been, from `time` to now.
    pub fn since(&self, time: Time) -> impl ExactSizeIterator<Item = Spot> {
        self.footprints[time as usize..].iter().map(|footprint| footprint.spot)
    }

    pub fn head(&self) -> Spot {
        self.at(self.now())
    }

    pub fn food(&self) -> Spot {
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

    /// When the head last entered `spot`: before the tail's time if it is free, and after any time
    /// if it is a wall.
    pub fn entered(&self, spot: Spot) -> Time {
        self.entered[spot]
    }

    /// The time at which the route begins.
    pub fn start(&self) -> Time {
        self.start
    }

    /// The spots entered since the position was loaded.
    pub fn route(&self) -> impl ExactSizeIterator<Item = Spot> {
        self.since(self.start + 1)
    }

    /// The number of moves since the position was loaded.
    pub fn moves(&self) -> usize {
        (self.now() - self.start) as usize
    }

    /// Whether each move left the streets, from the one at `time` to now.
    pub fn strays_since(&self, time: Time) -> impl Iterator<Item = bool> {
        let footprints = self.footprints[time as usize..].iter().zip(time..);
        footprints.map(|(footprint, time)| footprint.last_stray == time)
    }

    /// How many more street moves it takes to have the whole body on the streets.
    pub fn moves_to_streets(&self) -> Time {
        self.footprints[self.now() as usize].last_stray.saturating_sub(self.tail_time())
    }

    /// Whether the body lies along the streets and can go on along them, as all but a lone head can.
    pub fn is_on_streets(&self) -> bool {
        self.moves_to_streets() == 0 && (self.length() > 1 || self.has_move(false, Spot::NOWHERE))
    }

    /// Whether the head, which has not eaten, can go on to `spot` without crashing or turning back.
    #[inline(always)]
    pub fn can_enter(&self, spot: Spot) -> bool {
        let now = self.now();
        self.entered[spot] <= now + 1 - self.length && spot != self.at(now - 1)
    }

    /// The street exit with the lowest `rank`, of those that the head can take.
    #[inline(always)]
    pub fn best_exit<R: Ord>(&self, rank: impl Fn(Spot) -> R) -> Option<Spot> {
        let [first, second] = self.map.exits(self.head());
        match (self.can_take(first), self.can_take(second)) {
            (true, true) => Some(if rank(second) < rank(first) { second } else { first }),
            (true, false) => Some(first),
            (false, open) => open.then_some(second),
        }
    }

    /// Whether the head can go anywhere but to `shunned`. It may leave the streets if `roam` is set.
    pub fn has_move(&self, roam: bool, shunned: Spot) -> bool {
        self.first_move(roam, shunned, 0).is_some()
    }

    /// A random one of the moves that [`Self::has_move`] looks for.
    pub fn any_move(&self, roam: bool, shunned: Spot, random: &mut Random) -> Option<Spot> {
        self.first_move(roam, shunned, random.below(4))
    }

    #[inline(always)]
    fn first_move(&self, roam: bool, shunned: Spot, skip: usize) -> Option<Spot> {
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

    /// Whether a move to `spot` is a turn.
    pub fn turns_to(&self, spot: Spot) -> bool {
        self.head().is_corner(self.at(self.now() - 1), spot)
    }

    /// Whether the head can enter `exit`, and would be in a lane that it may use.
    #[inline(always)]
    pub fn can_take(&self, exit: Spot) -> bool {
        self.can_enter(exit) && self.is_lane_clear(exit)
    }

    #[inline(always)]
    fn is_street_to(&self, spot: Spot) -> bool {
        let [first, second] = self.map.exits(self.head());
        (spot == first) | (spot == second) && self.is_lane_clear(spot)
    }

    #[inline(always)]
    fn is_lane_clear(&self, spot: Spot) -> bool {
        let is_plain =
            !self.map.has_spare() || self.map.lane(spot).or(self.map.lane(self.head())).is_none();
        is_plain || lanes::allow(self, spot)
    }

    /// Moves the head to `spot`, which it must be able to enter.
    #[inline(always)]
    pub fn advance(&mut self, spot: Spot) {
        let time = self.now() + 1;
        let earlier_stray = self.footprints[time as usize - 1].last_stray;
        let last_stray = if self.is_street_to(spot) { earlier_stray } else { time };
        let previous_visit = std::mem::replace(&mut self.entered[spot], time);
        self.footprints.push(Footprint { spot, previous_visit, last_stray });
    }

    /// Takes back all but the first `moves` of the route.
    pub fn rewind(&mut self, moves: usize) {
        let kept = (self.start as usize + 1 + moves).min(self.footprints.len());
        for footprint in self.footprints[kept..].iter().rev() {
            self.entered[footprint.spot] = footprint.previous_visit;
        }
        self.footprints.truncate(kept);
    }

    /// Moves the head to `spot` as if food were there, and begins the route anew. Fails unless the
    /// spot is free.
    pub fn grow(&mut self, spot: Spot) -> Option<()> {
        (self.entered[spot] < self.tail_time()).then(|| {
            self.length += 1;
            self.advance(spot);
            self.start = self.now();
        })
    }

    /// Shows `explore` the snake that has just eaten, as if it had been loaded with no food.
    pub fn after_meal<T>(&mut self, explore: impl FnOnce(&mut Self) -> T) -> T {
        let (before, moves) = ((self.length, self.start, self.food), self.moves());
        (self.length, self.start, self.food) = (self.length(), self.now(), Spot::NOWHERE);
        let result = explore(self);
        (self.length, self.start, self.food) = before;
        self.rewind(moves);
        result
    }
}
