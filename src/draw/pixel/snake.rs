//! Pixel's snake. Its body is worked out rather than drawn, so that it can bend and glide.

use super::{
    art::{Art, each_unit},
    sprites,
};
use crate::draw::{
    color::{Color, mix, rgb},
    tile::{ART, BRIGHTEST, Head, Segment, Skin, Snake, TAPER},
};

const HALF: f32 = ART as f32 / 2.0;
/// Leaves grass between neighbouring coils.
const BODY_RADIUS: f32 = 6.0;
/// The columns at the back of a head, whose outline the neck may hide.
const NAPE: i8 = 7;

pub fn paint(snake: &Snake, art: &mut Art) {
    if let Some(head) = snake.head {
        paint_head(head, NAPE, art);
    }
    for segment in [snake.leaving, snake.segment].into_iter().flatten() {
        paint_segment(segment, art);
    }
    if let Some(head) = snake.head {
        paint_head(head, ART, art);
    }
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
            Skin::Ghost => (rgb(0xf4fbff), 0x9db8e8),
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

/// Paints the first `columns` of the head, counted from its back.
fn paint_head(head: Head, columns: i8, art: &mut Art) {
    let palette = Palette::of(head.skin);
    let sprite = if head.dead { &sprites::DEAD_HEAD } else { &sprites::HEAD };
    each_unit(art, head.facing, head.ahead..head.ahead + columns, |color, forward, sideways| {
        *color = match sprite[sideways as usize][(forward - head.ahead) as usize] {
            b'=' => palette.back,
            b'#' => palette.outline,
            b'+' if columns == NAPE => palette.outline,
            letter => sprites::ink(letter).unwrap_or(*color),
        };
    });
}
