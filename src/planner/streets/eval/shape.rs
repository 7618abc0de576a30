//! The outline of the body and of the room around it, now and as the tail moves on.

use crate::{
    planner::streets::safety::{
        footprints::Time,
        map::{CellIndex, Map, PerCell},
        trail::Trail,
    },
    rules::Cell,
};

/// The shares of the body, from the head, that are measured. Each is what will be left of today's
/// body at some time to come.
const SHARES: [f32; 5] = [1.0, 0.8, 0.6, 0.4, 0.2];
const PER_SHARE: usize = 5;

/// The number of features: some for each share, and two of the moves made off the streets.
pub const FEATURES: usize = PER_SHARE * SHARES.len() + 2;

/// Whether the feature with this `number` is of the room, and not of the body's outline.
pub fn is_of_room(number: usize) -> bool {
    number % PER_SHARE >= 2
}

/// Sums over some cells.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// Of x, y, x² and y².
    moments: [i32; 4],
    walls: i32,
    turns: i32,
    strays: i32,
}

impl Sums {
    /// These sums, and `times` the `other`.
    #[inline(always)]
    fn plus(mut self, times: i32, other: Self) -> Self {
        self.moments.iter_mut().zip(other.moments).for_each(|(sum, other)| *sum += times * other);
        self.walls += times * other.walls;
        self.turns += times * other.turns;
        self.strays += times * other.strays;
        self
    }

    /// The centre of this many `cells`, and their standard deviations along both axes added up.
    #[inline(always)]
    fn centre_and_spread(self, cells: usize) -> ([f32; 2], f32) {
        let [x, y, xx, yy] = self.moments.map(|sum| sum as f32 / cells.max(1) as f32);
        ([x, y], (xx - x * x).abs().sqrt() + (yy - y * y).abs().sqrt())
    }
}

/// Measures the shape at the ends of routes that begin in one position.
pub struct Shape {
    terms: PerCell<Sums>,
    board: Sums,
    /// The sums over the trail up to each time.
    running: Vec<Sums>,
}

impl Shape {
    pub fn new(map: &Map) -> Self {
        let grid = map.grid();
        let (mut terms, mut board) = (PerCell::new(grid, Sums::default()), Sums::default());
        for cell @ Cell { x, y } in map.board().cells() {
            let sides = map.neighbours(map.index(cell));
            let walls = sides.iter().filter(|&&side| side == CellIndex::NOWHERE).count() as i32;
            let (x, y) = (i32::from(x), i32::from(y));
            terms[map.index(cell)] =
                Sums { moments: [x, y, x * x, y * y], walls, ..Sums::default() };
            board = board.plus(1, terms[map.index(cell)]);
        }
        Self { terms, board, running: vec![Sums::default()] }
    }

    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail) {
        self.sum_after(trail, 0);
    }

    fn sum_after(&mut self, trail: &Trail, time: Time) {
        self.running.resize(trail.now() as usize + 1, Sums::default());
        let mut sums = self.running[time as usize];
        let mut head = trail.at(time);
        let mut was_sideways = trail.map.is_sideways(trail.at(time.saturating_sub(1)), head);
        let moves = trail.since(time + 1).zip(trail.strays_since(time + 1));
        for (slot, (cell, strayed)) in self.running[time as usize + 1..].iter_mut().zip(moves) {
            let is_sideways = trail.map.is_sideways(head, cell);
            let turns = i32::from(is_sideways != was_sideways);
            sums = sums.plus(1, Sums { turns, strays: strayed.into(), ..self.terms[cell] });
            (was_sideways, head, *slot) = (is_sideways, cell, sums);
        }
    }

    /// Fills `features`. They are scaled so that their weights are near 1, as the fit expects.
    pub fn measure(&mut self, trail: &Trail, features: &mut [f32]) {
        self.sum_after(trail, trail.start());
        let (now, length) = (trail.now() as usize, trail.length() as usize);
        let area = trail.map.area();
        // A turn is known only from the two cells before it, and these must be in the body too.
        let most_cells = length.saturating_sub(2);
        let youngest = |cells: usize| self.running[now].plus(-1, self.running[now - cells]);
        let Cell { x, y } = trail.map.cell(trail.head());
        let head = [f32::from(x), f32::from(y)];
        // Today's room drifts from the middle of the board, and each later one from today's.
        let (mut earlier_centre, _) = self.board.centre_and_spread(area);
        for (i, features) in features.chunks_exact_mut(PER_SHARE).enumerate() {
            let cells = ((SHARES[i] * length as f32) as usize).min(most_cells);
            let body = youngest(cells);
            let (centre @ [x, y], spread) =
                self.board.plus(-1, body).centre_and_spread(area - cells);
            let distance = |[to_x, to_y]: [f32; 2]| (x - to_x).abs() + (y - to_y).abs();
            let (walls, turns) = (body.walls as f32, body.turns as f32);
            let drift = distance(earlier_centre);
            features.copy_from_slice(&[walls, turns, 10.0 * spread, distance(head), 3.0 * drift]);
            if i == 0 {
                earlier_centre = centre;
            }
        }
        features[FEATURES - 2] = youngest(length - 1).strays as f32;
        features[FEATURES - 1] = trail.moves_to_streets() as f32 / (length as f32).sqrt();
    }
}
