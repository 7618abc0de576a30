//! Shortest ways to the food, found backwards from it, and the route that always gets there.

use super::{
    footprints::Time,
    lanes,
    map::{CellIndex, PerCell},
    trail::Trail,
};
use crate::rules::Grid;

/// The most moves of [`DistanceField::drive_surely`], in multiples of the board's area.
pub const SURE_LAPS: usize = 4;

/// For each cell, the next one on a shortest way to a goal.
pub struct DistanceField {
    next: PerCell<CellIndex>,
    distance: PerCell<Time>,
    queue: Vec<CellIndex>,
}

impl DistanceField {
    pub fn new(grid: Grid) -> Self {
        let (next, distance) = (PerCell::new(grid, CellIndex::NOWHERE), PerCell::new(grid, 0));
        Self { next, distance, queue: Vec::new() }
    }

    /// The next cell from each, or [`CellIndex::NOWHERE`] where the last computation found no way.
    pub fn ways(&self) -> &PerCell<CellIndex> {
        &self.next
    }

    /// Finds the ways to the nearest of `goals` that are clear of the body for a head that arrives
    /// at time `due`. They may leave the streets if `roam` is set.
    pub fn compute(&mut self, trail: &Trail, goals: &[CellIndex], due: Time, roam: bool) {
        if roam {
            self.spread(trail, goals, due, |cell| trail.map.neighbours(cell));
        } else {
            let spare = trail.spare();
            self.spread(trail, goals, due, |to| {
                let is_open = |from| lanes::is_open(&trail.map, from, to, spare);
                trail
                    .map
                    .entrances(to)
                    .map(|from| if is_open(from) { from } else { CellIndex::NOWHERE })
            });
        }
    }

    fn spread<const N: usize>(
        &mut self,
        trail: &Trail,
        goals: &[CellIndex],
        due: Time,
        sources: impl Fn(CellIndex) -> [CellIndex; N],
    ) {
        let (now, length, head) = (trail.now(), trail.length(), trail.head());
        self.next.fill(CellIndex::NOWHERE);
        self.queue.clear();
        for &goal in goals {
            (self.next[goal], self.distance[goal]) = (goal, 0);
            self.queue.push(goal);
        }
        let mut done = 0;
        while let Some(&to) = self.queue.get(done) {
            done += 1;
            let distance = self.distance[to] + 1;
            let vacated = due.saturating_sub(distance).max(now) - length;
            for from in sources(to) {
                let clear = trail.entered(from) <= vacated || from == head;
                if clear && self.next[from] == CellIndex::NOWHERE {
                    self.next[from] = to;
                    self.distance[from] = distance;
                    self.queue.push(from);
                }
            }
        }
    }

    /// Drives a snake that is on the streets to a food.
    ///
    /// At each junction it takes an exit that it has not used, the nearer to the food first, or
    /// else the one used longest ago. It changes lanes only to eat. `docs/streets.md` has the proof.
    pub fn drive_surely(&mut self, trail: &mut Trail) {
        // Nothing is in the way of a head that is due so late, so this measures the bare streets.
        self.compute(trail, trail.foods(), Time::MAX / 2, false);
        let (tail_time, spare) = (trail.tail_time(), trail.spare());
        while !trail.has_eaten() {
            let changes_lanes = |cell| {
                let is_spare = trail.map.lane(cell) == Some(spare);
                is_spare || !lanes::is_open(&trail.map, trail.head(), cell, spare)
            };
            let exit = trail.best_exit(|cell| match trail.entered(cell) {
                _ if !trail.is_food(cell) && changes_lanes(cell) => (true, Time::MAX),
                used if used >= tail_time => (true, used),
                _ => (false, self.distance[cell]),
            });
            trail.advance(exit.expect("a snake on the streets is never stuck"));
        }
    }
}
