//! Pixel's look: sprites on grass, and a body that is worked out so that it can bend and glide.

use std::ops::Range;

use super::{
    color::{Color, mix, rgb},
    sparks,
    sprites::{self, Sprite},
    square::Square,
    tile::{ART, BRIGHTEST, Fruit, Ground, Head, Segment, Skin, Sparks, TAPER, Tile},
};
use crate::rules::Direction;

type Art = [[Color; ART as usize]; ART as usize];

const DARK_SEA_GREEN: Color = rgb(0x8fbc8f);
const HALF: f32 = ART as f32 / 2.0;
/// Leaves grass between neighbouring coils.
const BODY_RADIUS: f32 = 6.0;

pub(super) fn paint(tile: &Tile, square: &mut Square) {
    let (grass, tree) = match tile.ground {
        Ground::Light => (rgb(0xa3cc9f), None),
        Ground::Dark => (rgb(0x9bc598), None),
        Ground::Pine => (DARK_SEA_GREEN, Some(&sprites::PINE)),
        Ground::Oak => (DARK_SEA_GREEN, Some(&sprites::OAK)),
    };
    let fruit = tile.food.map(|fruit| match fruit {
        Fruit::Cherry => &sprites::CHERRY,
        Fruit::Apple => &sprites::APPLE,
        Fruit::Banana => &sprites::BANANA,
        Fruit::Watermelon => &sprites::WATERMELON,
    });
    let mut art = [[grass; ART as usize]; ART as usize];
    if let Some(sprite) = tree.or(fruit) {
        paint_sprite(sprite, &mut art);
    }
    for segment in [tile.leaving, tile.segment].into_iter().flatten() {
        paint_segment(segment, &mut art);
    }
    if let Some(head) = tile.head {
        paint_head(head, grass, &mut art);
    }
    if let Some(sparks) = tile.sparks {
        paint_sparks(sparks, &mut art);
    }
    square.stretch(&art);
}

struct Palette {
    outline: Color,
    flank: Color,
    back: Color,
    marking: Color,
}

impl Palette {
    fn of(skin: Skin) -> Self {
        let (back, outline) = match skin {
            Skin::Banded(level) => (mix(rgb(0x1d8a34), rgb(0x55b92c), level, BRIGHTEST), 0x0b3512),
            Skin::Ordered(level) => (mix(rgb(0x14506b), rgb(0x63c92a), level, BRIGHTEST), 0x0b3512),
            Skin::Pale => (rgb(0x939d8b), 0x343b31),
            Skin::Gold => (rgb(0xf2b824), 0x6b4105),
        };
        let outline = rgb(outline);
        Self {
            outline,
            flank: mix(back, outline, 1, 4),
            back,
            marking: mix(back, rgb(0xf4ffb0), 2, 5),
        }
    }
}

/// Calls `paint` with the colour and the place of each unit within `reach`. A place is counted for
/// a snake that is `facing` that way: forward from the edge behind it, and from its left.
fn each_unit(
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

fn paint_sprite(sprite: &Sprite, art: &mut Art) {
    for (color, &letter) in art.as_flattened_mut().iter_mut().zip(sprite.as_flattened()) {
        *color = sprites::ink(letter).unwrap_or(*color);
    }
}

fn paint_segment(segment: Segment, art: &mut Art) {
    let palette = Palette::of(segment.skin);
    let straight = segment.entering == segment.exiting;
    let (tip, end) = (f32::from(segment.tip), f32::from(segment.end));
    let turn = if segment.exiting == segment.entering.clockwise() { 1.0 } else { -1.0 };
    let paint = |color: &mut Color, along: f32, across: f32| {
        let from_tip = along - tip;
        if from_tip < 0.0 || along > end || across >= BODY_RADIUS {
            return;
        }
        let taper = f32::from(TAPER);
        let narrowing = if from_tip < taper { 1.0 - from_tip * taper.recip() } else { 0.0 };
        let depth = BODY_RADIUS - (BODY_RADIUS - 1.0) * narrowing * narrowing - across;
        if depth <= 0.0 {
            return;
        }
        *color = if depth < 1.0 || from_tip < 1.0 {
            palette.outline
        } else if depth < 2.0 {
            palette.flank
        } else if straight && across < 3.0 && (along + across) as u8 % 8 >= 6 {
            // Chevrons point the way to the head. A bend would smear them.
            palette.marking
        } else {
            palette.back
        };
    };
    let centre = |unit: i8| f32::from(unit) + 0.5;
    // Along a straight, the units before the tip and after the end need no look.
    let reach = if straight { segment.tip..segment.end } else { 0..ART };
    each_unit(art, segment.entering, reach, |color, forward, sideways| {
        let (past_entry, sideways) = (centre(forward), centre(sideways) - HALF);
        if straight {
            paint(color, past_entry, sideways.abs());
        } else {
            // A bend is a quarter circle about the corner between the way in and the way out.
            let to_exit = HALF - turn * sideways;
            let radius = (past_entry * past_entry + to_exit * to_exit).sqrt();
            paint(color, 2.0 * HALF * past_entry / (past_entry + to_exit), (radius - HALF).abs());
        }
    });
}

fn paint_head(head: Head, grass: Color, art: &mut Art) {
    let palette = Palette::of(head.skin);
    let sprite = if head.dead { &sprites::DEAD_HEAD } else { &sprites::HEAD };
    each_unit(art, head.facing, head.ahead..head.ahead + ART, |color, forward, sideways| {
        *color = match sprite[sideways as usize][(forward - head.ahead) as usize] {
            b'=' => palette.back,
            b'#' => palette.outline,
            b'+' if *color == grass => palette.outline,
            letter => sprites::ink(letter).unwrap_or(*color),
        };
    });
}

fn paint_sparks(Sparks { dx, dy, age }: Sparks, art: &mut Art) {
    sparks::each_unit(age, |x, y, color| {
        let (column, row) = (x - dx * ART, y - dy * ART);
        if (0..ART).contains(&column) && (0..ART).contains(&row) {
            art[row as usize][column as usize] = color;
        }
    });
}
