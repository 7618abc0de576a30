//! One tile of Pixel's art, before it is stretched to device pixels.

use std::ops::Range;

use crate::{
    draw::{color::Color, tile::ART},
    rules::Direction,
};

pub type Art = [[Color; ART as usize]; ART as usize];

pub fn filled(color: Color) -> Art {
    [[color; ART as usize]; ART as usize]
}

/// Calls `paint` with the colour and the place of each unit within `reach`. A place is counted for
/// someone `facing` that way: forward from the edge behind it, and from its left.
pub fn each_unit(
    art: &mut Art,
    facing: Direction,
    reach: Range<i8>,
    mut paint: impl FnMut(&mut Color, i8, i8),
) {
    let (side, last) = (isize::from(ART), isize::from(ART - 1));
    let (corner, onward, rightward) = match facing {
        Direction::Up => (last * side, -side, 1),
        Direction::Right => (0, 1, side),
        Direction::Down => (last, side, -1),
        Direction::Left => (last * side + last, -1, -side),
    };
    for forward in reach.start.max(0)..reach.end.min(ART) {
        for sideways in 0..ART {
            let index = corner + isize::from(forward) * onward + isize::from(sideways) * rightward;
            paint(&mut art.as_flattened_mut()[index as usize], forward, sideways);
        }
    }
}
