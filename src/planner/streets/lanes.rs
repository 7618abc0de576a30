//! The two-lane streets across the diagonal of a board with two odd sides.
//!
//! No loop covers an odd number of cells, so one cell of the diagonal is always left out: the
//! *spare*. Street `i` crosses the diagonal on its cell `i` if the spare is further down, and
//! otherwise on cell `i + 1`. So a snake that changes lanes moves the spare along.

use std::ops::Range;

use super::{
    map::{Map, Spot},
    trail::{Time, Trail},
};

/// A cell of the diagonal that the body covers.
pub struct Crossing {
    pub lane: usize,
    pub entered: Time,
    pub spare_is_below: bool,
}

/// Whether the street through `lane` and its neighbour `beside` has the spare further down.
fn is_spare_below(lane: Spot, beside: Spot) -> bool {
    beside.number() > lane.number()
}

/// Where the body crosses the diagonal, if its tail is at `tail_time`.
pub fn crossings(trail: &Trail, tail_time: Time) -> impl Iterator<Item = Crossing> {
    trail.map.diagonal().iter().enumerate().filter_map(move |(lane, &spot)| {
        let entered = trail.entered(spot);
        (entered >= tail_time).then(|| {
            let beside = trail.at(if entered < trail.now() { entered + 1 } else { entered - 1 });
            Crossing { lane, entered, spare_is_below: is_spare_below(spot, beside) }
        })
    })
}

/// The cells of the diagonal that can be the spare, if the tail is at `tail_time`. A body that is on
/// the streets leaves at least one.
pub fn spares(trail: &Trail, tail_time: Time) -> Range<usize> {
    let mut spares = 0..trail.map.diagonal().len();
    for Crossing { lane, spare_is_below, .. } in crossings(trail, tail_time) {
        if spare_is_below {
            spares.start = lane + 1;
        } else {
            spares.end = spares.end.min(lane);
        }
    }
    spares
}

/// One of the [`spares`], or 0 if there is none.
pub fn spare(trail: &Trail) -> usize {
    spares(trail, trail.tail_time()).next().unwrap_or(0)
}

/// Whether a street move to `spot`, onto the diagonal or off it, keeps to the lanes.
#[cold]
pub fn allow(trail: &Trail, spot: Spot) -> bool {
    let (now, head) = (trail.now(), trail.head());
    let Some(lane) = trail.map.lane(spot) else {
        // The head must leave by the street that it came by, unless no neck tells which that was.
        let has_neck = now > 1 && trail.length() > 1;
        return !has_neck || is_spare_below(head, trail.at(now - 1)) == is_spare_below(head, spot);
    };
    let length = trail.length() + Time::from(spot == trail.food());
    let spares = spares(trail, (now + 2).saturating_sub(length).max(1));
    let leaves_a_spare =
        if is_spare_below(spot, head) { spares.end > lane + 1 } else { spares.start < lane };
    leaves_a_spare || length as usize == trail.map.grid().area()
}

/// Whether the street `from` one spot `to` the next is open while the `spare` stays where it is.
/// The spare is then a dead end.
pub fn is_open(map: &Map, from: Spot, to: Spot, spare: usize) -> bool {
    let agrees = |lane, spot, beside| is_spare_below(spot, beside) == (spare > lane);
    map.lane(from).is_none_or(|lane| lane != spare && agrees(lane, from, to))
        && map.lane(to).is_none_or(|lane| lane == spare || agrees(lane, to, from))
}
