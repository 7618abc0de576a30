//! Shortest ways to the food, found backwards from it, and the route that always gets there.

use super::{
    lanes,
    map::{PerSpot, Spot},
    trail::{Time, Trail},
};
use crate::rules::Grid;

/// The most moves of [`Signposts::drive_surely`], in multiples of the board's area.
pub const SURE_LAPS: usize = 4;

/// For each spot, the next one on a shortest way to the food.
pub struct Signposts {
    next: PerSpot<Spot>,
    distance: PerSpot<Time>,
    queue: Vec<Spot>,
}

impl Signposts {
    pub fn new(grid: Grid) -> Self {
        let (next, distance) = (PerSpot::new(grid, Spot::NOWHERE), PerSpot::new(grid, 0));
        Self { next, distance, queue: Vec::new() }
    }

    /// The next spot from each, or [`Spot::NOWHERE`] where the last survey found no way.
    pub fn ways(&self) -> &PerSpot<Spot> {
        &self.next
    }

    /// Finds the ways that are clear of the body for a head that reaches the food at time `due`.
    /// They may leave the streets if `roam` is set.
    pub fn survey(&mut self, trail: &Trail, due: Time, roam: bool) {
        if roam {
            self.spread(trail, due, |spot| trail.map.neighbours(spot));
        } else {
            let spare = lanes::spare(trail);
            self.spread(trail, due, |to| {
                let is_open = |from| lanes::is_open(&trail.map, from, to, spare);
                trail.map.entrances(to).map(|from| if is_open(from) { from } else { Spot::NOWHERE })
            });
        }
    }

    fn spread<const N: usize>(
        &mut self,
        trail: &Trail,
        due: Time,
        sources: impl Fn(Spot) -> [Spot; N],
    ) {
        let (now, length, head, food) = (trail.now(), trail.length(), trail.head(), trail.food());
        self.next.fill(Spot::NOWHERE);
        self.next[food] = food;
        self.distance[food] = 0;
        self.queue.clear();
        self.queue.push(food);
        let mut done = 0;
        while let Some(&to) = self.queue.get(done) {
            done += 1;
            let distance = self.distance[to] + 1;
            let vacated = due.saturating_sub(distance).max(now) - length;
            for from in sources(to) {
                let clear = trail.entered(from) <= vacated || from == head;
                if clear && self.next[from] == Spot::NOWHERE {
                    self.next[from] = to;
                    self.distance[from] = distance;
                    self.queue.push(from);
                }
            }
        }
    }

    /// Drives a snake that is on the streets to the food.
    ///
    /// At each junction it takes an exit that it has not used, the nearer to the food first, or
    /// else the one used longest ago. It changes lanes only to eat. `docs/streets.md` has the proof.
    pub fn drive_surely(&mut self, trail: &mut Trail) {
        // Nothing is in the way of a head that is due so late, so this measures the bare streets.
        self.survey(trail, Time::MAX / 2, false);
        let (tail_time, spare) = (trail.tail_time(), lanes::spare(trail));
        while !trail.has_eaten() {
            let changes_lanes = |spot| {
                let is_spare = trail.map.lane(spot) == Some(spare);
                is_spare || !lanes::is_open(&trail.map, trail.head(), spot, spare)
            };
            let exit = trail.best_exit(|spot| match trail.entered(spot) {
                _ if spot != trail.food() && changes_lanes(spot) => (true, Time::MAX),
                used if used >= tail_time => (true, used),
                _ => (false, self.distance[spot]),
            });
            trail.advance(exit.expect("a snake on the streets is never stuck"));
        }
    }
}
