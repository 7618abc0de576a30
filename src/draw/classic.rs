//! Classic's look: inset squares on black.

use super::{
    color::{Color, mix, rgb},
    square::Square,
    tile::{BRIGHTEST, Segment, Skin, Tile},
};

const BLACK: Color = rgb(0x000000);
const LIME: Color = rgb(0x00ff00);
const BLUE_VIOLET: Color = rgb(0x8a2be2);
const YELLOW: Color = rgb(0xffff00);
const OLDEST: Color = rgb(0x00505a);

pub(super) fn paint(tile: &Tile, square: &mut Square) {
    let side = square.side;
    square.fill(0..side, 0..side, BLACK);
    // The original's 1 in 20. The smallest cells can spare a gap on one side only.
    let inset = ((side + 10) / 20).max(1);
    let block = if side < 6 { 0..side - 1 } else { inset..side - inset };

    if let Some(segment @ Segment { skin: Skin::Ordered(level), .. }) = tile.segment {
        paint_link(segment, tile.head.is_some(), mix(OLDEST, LIME, level, BRIGHTEST), square);
    } else if tile.segment.is_some() {
        square.fill(block.clone(), block.clone(), LIME);
    }
    if tile.head.is_some() {
        square.fill(block.clone(), block, BLUE_VIOLET);
    } else if tile.food.is_some() {
        square.fill(block.clone(), block, YELLOW);
    }
}

/// A thinner piece that is joined to the ones before and after it, so that the path shows.
fn paint_link(segment: Segment, is_head: bool, color: Color, square: &mut Square) {
    let inset = square.side.div_ceil(6);
    let core = inset..square.side - inset;
    square.fill(core.clone(), core.clone(), color);
    if segment.tip < 0 {
        square.fill_from(segment.entering.opposite(), 0..inset, core.clone(), color);
    }
    if !is_head {
        square.fill_from(segment.exiting, 0..inset, core, color);
    }
}
