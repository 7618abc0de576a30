//! The planner's route and streets, painted over either look.

use super::{
    color::{Color, rgb},
    square::Square,
    tile::Tile,
};
use crate::{
    rules::{Direction, Mode},
    typed::Named,
};

pub(super) fn paint(tile: &Tile, mode: Mode, square: &mut Square) {
    let (route, street) = match mode {
        Mode::Pixel => (rgb(0xa3001b), rgb(0x5f9163)),
        Mode::Classic => (rgb(0xffffff), rgb(0x55607a)),
    };
    for &side in Direction::ALL {
        if tile.items.streets.contains(side) && tile.items.food.is_none() {
            paint_arrow(side, street, square);
        }
        if tile.items.route.contains(side) {
            // The line stops short of a face or a fruit.
            let reach = if tile.snake.head.is_some() || tile.items.food.is_some() { 8 } else { 2 };
            let half_width = (square.side / 20).max(1);
            let across = square.side / 2 - half_width..square.side / 2 + half_width;
            let depth = (square.side / reach + half_width).min(square.side);
            square.fill_from(side, 0..depth, across, route);
        }
    }
}

fn paint_arrow(side: Direction, color: Color, square: &mut Square) {
    let (middle, tip) = (square.side / 2, square.side / 16);
    for row in 0..square.side.div_ceil(7) {
        let across = middle - row - 1..middle + row + square.side % 2;
        square.fill_from(side, tip + row..tip + row + 1, across, color);
    }
}
