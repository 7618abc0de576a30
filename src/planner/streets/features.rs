//! Measures of the snake at the end of a route, which together foretell the moves still to come.

use std::array::from_fn;

use super::{
    map::Spot,
    trail::{Time, Trail},
    wave::Wave,
};
use crate::grid::Cell;

/// Where the bands of the way to the next food end, in sides of the board.
const BANDS: [f32; 6] = [0.5, 1.0, 1.5, 2.5, 5.0, f32::INFINITY];

/// The shares of the body, from the head, whose shape is measured. Each is what will be left of
/// today's body at some time to come.
const SHARES: [f32; 4] = [1.0, 0.7, 0.4, 0.15];

/// The number of measures.
pub const FEATURES: usize = BANDS.len() + 4 * SHARES.len() + 2;

/// Sums over some cells.
#[derive(Clone, Copy, Default)]
struct Sums {
    x: i32,
    y: i32,
    squares: i32,
    walls: i32,
}

impl Sums {
    fn with(self, trail: &Trail, spot: Spot) -> Self {
        let (grid, Cell { x, y }) = (trail.map.grid(), trail.map.cell(spot));
        let on_edge = |at, side| i32::from(at == 0 || at == side - 1);
        let walls = self.walls + on_edge(x, grid.width()) + on_edge(y, grid.height());
        let (x, y) = (i32::from(x), i32::from(y));
        Self { x: self.x + x, y: self.y + y, squares: self.squares + x * x + y * y, walls }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
            squares: self.squares - other.squares,
            walls: self.walls - other.walls,
        }
    }
}

/// Measures routes that begin in one position, in time that does not grow with the body.
pub struct Gauge {
    pub wave: Wave,
    side: f32,
    band_limits: [Time; BANDS.len()],
    board: Sums,
    /// The sums over the trail up to each time.
    trail_sums: Vec<Sums>,
    /// For each time, how long after it the older cell of each touching pair was entered, in total.
    old_contacts: Vec<u32>,
    pub work: usize,
}

impl Gauge {
    pub fn new(trail: &Trail, roam: bool) -> Self {
        let map = &trail.map;
        let side = (map.grid().area() as f32).sqrt();
        Self {
            wave: Wave::new(map, roam),
            side,
            band_limits: BANDS.map(|sides| (sides * side) as Time),
            board: map.grid().cells().fold(Sums::default(), |s, c| s.with(trail, map.spot(c))),
            trail_sums: Vec::new(),
            old_contacts: Vec::new(),
            work: 0,
        }
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail) {
        self.wave.load(trail);
        self.trail_sums.clear();
        self.trail_sums.push(Sums::default());
        self.sum_from(trail, 1);
        let now = trail.now();
        self.old_contacts.clear();
        self.old_contacts.resize(now as usize + 1, 0);
        let mut pairs = 0;
        for time in (1..=now).rev() {
            for side in trail.map.neighbours(trail.at(time)) {
                pairs += u32::from((time + 2..=now).contains(&trail.entered(side)));
            }
            self.old_contacts[time as usize - 1] = self.old_contacts[time as usize] + pairs;
        }
    }

    fn sum_from(&mut self, trail: &Trail, time: Time) {
        self.trail_sums.truncate(time as usize);
        let mut sums = self.trail_sums[time as usize - 1];
        self.trail_sums.extend(trail.since(time).map(|spot| {
            sums = sums.with(trail, spot);
            sums
        }));
    }

    pub fn measure(&mut self, trail: &Trail) -> [f32; FEATURES] {
        let (now, length, area) = (trail.now(), trail.length(), trail.map.grid().area() as Time);
        let mut features = [0.0; FEATURES];
        let (bands, rest) = features.split_at_mut(BANDS.len());

        let mut totals = [0; BANDS.len()];
        let steps = self.wave.spread(trail, None, &self.band_limits, &mut totals);
        self.work += steps as usize * (self.wave.words() + 2) / 4 + trail.moves() + 20;
        for (band, total) in bands.iter_mut().zip(totals) {
            *band = total as f32 / (area - length).max(1) as f32;
        }

        let kept = SHARES.map(|share| (share * length as f32) as Time);
        let contacts = self.contacts(trail, kept.map(|kept| now - kept));
        self.sum_from(trail, trail.start() + 1);
        let head = trail.map.cell(trail.head());
        for (i, shape) in rest.chunks_exact_mut(4).enumerate() {
            let body =
                self.trail_sums[now as usize].minus(self.trail_sums[(now - kept[i]) as usize]);
            let room = self.board.minus(body);
            let mean = |sum: i32| sum as f32 / (area - kept[i]).max(1) as f32;
            let (x, y) = (mean(room.x), mean(room.y));
            let (dx, dy) = (x - f32::from(head.x), y - f32::from(head.y));
            shape[0] = contacts[i] / length as f32;
            shape[1] = body.walls as f32;
            shape[2] = mean(room.squares) - x * x - y * y;
            shape[3] = (dx * dx + dy * dy) / self.side;
        }
        features[FEATURES - 2] = trail.moves_to_streets() as f32 / length as f32;
        let tail = trail.map.cell(trail.at(trail.tail_time()));
        features[FEATURES - 1] = head.distance(tail) as f32;
        features
    }

    /// For each of `cuts`, how long after it the older cell of each touching pair was entered.
    fn contacts(&self, trail: &Trail, cuts: [Time; 4]) -> [f32; 4] {
        let old = |cut: Time| self.old_contacts.get(cut as usize).copied().unwrap_or(0);
        let mut totals = cuts.map(|cut| old(cut) as f32);
        let cuts = cuts.map(|cut| cut as f32);
        let first = trail.tail_time().max(trail.start() + 1);
        for (time, spot) in (first..).zip(trail.since(first)) {
            for side in trail.map.neighbours(spot) {
                let entered = trail.entered(side);
                let older = if entered < time - 1 { entered as f32 } else { 0.0 };
                totals =
                    from_fn(|i| totals[i] + if older > cuts[i] { older - cuts[i] } else { 0.0 });
            }
        }
        totals
    }
}
