//! Classic's look: inset squares on black.

use super::{
    color::{Color, mix, rgb},
    plan,
    square::Square,
    tile::{BRIGHTEST, Ground, Segment, Skin, Snake, Terrain, Tile},
};
use crate::rules::Mode;

const BLACK: Color = rgb(0x000000);
const LIME: Color = rgb(0x00ff00);
const BLUE_VIOLET: Color = rgb(0x8a2be2);
const YELLOW: Color = rgb(0xffff00);
const OLDEST: Color = rgb(0x00505a);
const STONE: Color = rgb(0x77738c);
const OPEN_EDGE: Color = rgb(0xaaa6bf);
const GHOST_BODY: Color = rgb(0x5f8f75);
const GHOST_HEAD: Color = rgb(0xb49be6);

pub(super) fn paint(tile: &Tile, square: &mut Square) {
    let Tile { terrain, ghost, snake, items, .. } = *tile;
    let side = square.side;
    square.fill_inset(0, BLACK);
    let ground = plan::fill(tile, Mode::Classic);
    // The original's 1 in 20. The smallest cells can spare a gap on one side only.
    let line = ((side + 10) / 20).max(1);
    let block = if side < 6 { 0..side - 1 } else { line..side - line };

    if let Some(color) = ground {
        square.fill(block.clone(), block.clone(), color);
    }
    if let Ground::Obstacle { right, lower, .. } = terrain.ground {
        let half = |is_second| if is_second { 0..block.end } else { block.start..side };
        square.fill(half(right), half(lower), STONE);
    }
    paint_edges(terrain, square);
    if ghost.segment.is_some() {
        // An outline, since everything that is solid is either deadly or food.
        let color = if ghost.head.is_some() { GHOST_HEAD } else { GHOST_BODY };
        let inset = side / 6;
        square.fill_inset(inset, color);
        square.fill_inset(inset + line, ground.unwrap_or(BLACK));
    }

    let Snake { segment, head, .. } = snake;
    if let Some(segment @ Segment { skin: Skin::Ordered(level), .. }) = segment {
        paint_link(segment, head.is_some(), mix(OLDEST, LIME, level, BRIGHTEST), square);
    } else if segment.is_some() {
        square.fill(block.clone(), block.clone(), LIME);
    }
    if head.is_some() {
        square.fill(block.clone(), block, BLUE_VIOLET);
    } else if items.food.is_some() {
        square.fill(block.clone(), block.clone(), YELLOW);
        // Yellow and lime are one colour to eyes that lack red, so the food has a dark heart.
        let rim = ((block.len() + 1) * 2 / 7).max(1);
        let heart = block.start + rim..block.end.saturating_sub(rim);
        if !heart.is_empty() {
            square.fill(heart.clone(), heart, BLACK);
        }
    }
}

/// A dash where the snake can leave the board, and a bar where an obstacle waits on the far side.
fn paint_edges(terrain: Terrain, square: &mut Square) {
    let side = square.side;
    for edge in terrain.open_edges.iter() {
        square.fill_from(edge, 0..side.div_ceil(10), side / 3..side - side / 3, OPEN_EDGE);
    }
    for edge in terrain.shut_edges.iter() {
        square.fill_from(edge, 0..side.div_ceil(6), 0..side, STONE);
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
