//! Every place that the head has been, by time and by cell.

use super::map::{CellIndex, Map, PerCell};

/// A count of moves, in which the loaded snake's tail was the head at time 1.
pub type Time = u32;

const NEVER: Time = 0;
const WALL: Time = Time::MAX;

/// Where the head was at one time.
#[derive(Clone, Copy)]
struct Footprint {
    cell: CellIndex,
    /// When the head was here before.
    previous_visit: Time,
    /// When the head last made a move that was not along the streets.
    last_stray: Time,
}

/// The body is the newest footprints, so a move writes only the head's cell, and the tail follows
/// by itself.
pub struct Footprints {
    by_time: Vec<Footprint>,
    entered: PerCell<Time>,
    /// Copies from the last two footprints, which every move reads.
    head: CellIndex,
    neck: CellIndex,
    last_stray: Time,
}

impl Footprints {
    /// None yet. There is no time until [`Self::restart`].
    pub fn new(map: &Map) -> Self {
        let mut entered = PerCell::new(map.grid(), WALL);
        map.board().cells().for_each(|cell| entered[map.index(cell)] = NEVER);
        let (head, neck) = (CellIndex::NOWHERE, CellIndex::NOWHERE);
        Self { by_time: Vec::new(), entered, head, neck, last_stray: NEVER }
    }

    /// Forgets them all. Time 0 is at `neck`, which does not count as entered.
    pub fn restart(&mut self, neck: CellIndex) {
        self.truncate(1);
        self.by_time.clear();
        self.by_time.push(Footprint { cell: neck, previous_visit: NEVER, last_stray: NEVER });
        (self.head, self.last_stray) = (neck, NEVER);
    }

    pub fn now(&self) -> Time {
        self.by_time.len() as Time - 1
    }

    /// Where the head was at `time`.
    pub fn at(&self, time: Time) -> CellIndex {
        self.by_time[time as usize].cell
    }

    pub fn head(&self) -> CellIndex {
        self.head
    }

    /// Where the head was one move ago.
    pub fn neck(&self) -> CellIndex {
        self.neck
    }

    /// Where the head has been, from `time` to now.
    pub fn since(&self, time: Time) -> impl ExactSizeIterator<Item = CellIndex> {
        self.by_time[time as usize..].iter().map(|footprint| footprint.cell)
    }

    /// When the head last entered `cell`: before the tail's time if it is free, and after any time
    /// if it is a wall.
    pub fn entered(&self, cell: CellIndex) -> Time {
        self.entered[cell]
    }

    /// When the head last left the streets.
    pub fn last_stray(&self) -> Time {
        self.last_stray
    }

    /// Whether each move left the streets, from the one at `time` to now.
    pub fn strays_since(&self, time: Time) -> impl Iterator<Item = bool> {
        let footprints = self.by_time[time as usize..].iter().zip(time..);
        footprints.map(|(footprint, time)| footprint.last_stray == time)
    }

    #[inline(always)]
    pub fn push(&mut self, cell: CellIndex, is_street: bool) {
        let time = self.now() + 1;
        let last_stray = if is_street { self.last_stray() } else { time };
        let previous_visit = std::mem::replace(&mut self.entered[cell], time);
        self.by_time.push(Footprint { cell, previous_visit, last_stray });
        (self.neck, self.head, self.last_stray) = (self.head, cell, last_stray);
    }

    /// Takes back all but the first `count`.
    pub fn truncate(&mut self, count: usize) {
        for footprint in self.by_time.get(count..).unwrap_or_default().iter().rev() {
            self.entered[footprint.cell] = footprint.previous_visit;
        }
        self.by_time.truncate(count);
        if let [.., neck, head] = self.by_time[..] {
            (self.neck, self.head, self.last_stray) = (neck.cell, head.cell, head.last_stray);
        }
    }
}
