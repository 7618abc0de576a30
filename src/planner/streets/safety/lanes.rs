//! The two-lane streets across the diagonal of a board with two odd sides.
//!
//! No loop covers an odd number of cells, so one cell of the diagonal is always left out: the
//! *spare*. Street `i` crosses the diagonal on its cell `i` if the spare is further down, and
//! otherwise on cell `i + 1`. So a snake that changes lanes moves the spare along.

use std::ops::Range;

use super::{
    footprints::{Footprints, Time},
    map::{CellIndex, Map},
};

/// A cell of the diagonal that the body covers.
pub struct Crossing {
    pub lane: usize,
    pub entered: Time,
    pub spare_is_below: bool,
}

/// Whether the street through `lane` and its neighbour `beside` has the spare further down.
fn is_spare_below(lane: CellIndex, beside: CellIndex) -> bool {
    beside.number() > lane.number()
}

/// Where the body crosses the diagonal, if its tail is at `tail_time`.
pub fn crossings(map: &Map, body: &Footprints, tail_time: Time) -> impl Iterator<Item = Crossing> {
    map.diagonal().iter().enumerate().filter_map(move |(lane, &cell)| {
        let entered = body.entered(cell);
        (entered >= tail_time).then(|| {
            let beside = body.at(if entered < body.now() { entered + 1 } else { entered - 1 });
            Crossing { lane, entered, spare_is_below: is_spare_below(cell, beside) }
        })
    })
}

/// The cells of the diagonal that can be the spare, if the tail is at `tail_time`. A body that is on
/// the streets leaves at least one.
pub fn spares(map: &Map, body: &Footprints, tail_time: Time) -> Range<usize> {
    let mut spares = 0..map.diagonal().len();
    for Crossing { lane, spare_is_below, .. } in crossings(map, body, tail_time) {
        if spare_is_below {
            spares.start = lane + 1;
        } else {
            spares.end = spares.end.min(lane);
        }
    }
    spares
}

/// Whether a street move to `cell`, onto the diagonal or off it, keeps a snake of
/// `length` to the lanes.
#[cold]
pub fn allow(map: &Map, body: &Footprints, length: Time, cell: CellIndex, eats: bool) -> bool {
    let (now, head) = (body.now(), body.head());
    let Some(lane) = map.lane(cell) else {
        // The head must leave by the street that it came by, unless no neck tells which that was.
        let has_neck = now > 1 && length > 1;
        return !has_neck || is_spare_below(head, body.at(now - 1)) == is_spare_below(head, cell);
    };
    let length = length + Time::from(eats);
    let spares = spares(map, body, (now + 2).saturating_sub(length).max(1));
    let leaves_a_spare =
        if is_spare_below(cell, head) { spares.end > lane + 1 } else { spares.start < lane };
    leaves_a_spare || length as usize == map.area()
}

/// Whether the street `from` one cell `to` the next is open while the `spare` stays where it is.
/// The spare is then a dead end.
pub fn is_open(map: &Map, from: CellIndex, to: CellIndex, spare: usize) -> bool {
    let agrees = |lane, cell, beside| is_spare_below(cell, beside) == (spare > lane);
    map.lane(from).is_none_or(|lane| lane != spare && agrees(lane, from, to))
        && map.lane(to).is_none_or(|lane| lane == spare || agrees(lane, to, from))
}
