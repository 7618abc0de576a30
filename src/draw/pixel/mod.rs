//! Pixel's look: sprites on grass, and a snake that bends and glides.

mod art;
mod ground;
mod landmarks;
mod snake;
mod sprites;

use self::art::{Art, each_unit};
use super::{
    color::{Color, mix},
    plan, sparks,
    square::Square,
    tile::{ART, Fruit, Ground, Snake, Sparks, Tile},
};
use crate::rules::Mode;

const CLEAR: Color = [0; 4];
/// Opacities. A ghost lets the grass show through.
const SOLID: u8 = u8::MAX;
const GHOSTLY: u8 = 120;
/// The opacity lost with each unit beyond an open edge. A head at rest shows no second face there.
const FADE: u8 = 32;

pub(super) fn paint(tile: &Tile, square: &mut Square) {
    let ground = tile.terrain.ground;
    let mut art = ground::paint(ground);
    if let Some(color) = plan::fill(tile, Mode::Pixel) {
        art[1..ART as usize - 1].iter_mut().for_each(|row| row[1..ART as usize - 1].fill(color));
    }
    lay_over(&tile.ghost, GHOSTLY, ground, &mut art);
    if let Some(fruit) = tile.items.food {
        let sprite = match fruit {
            Fruit::Cherry => &sprites::CHERRY,
            Fruit::Apple => &sprites::APPLE,
            Fruit::Banana => &sprites::BANANA,
            Fruit::Watermelon => &sprites::WATERMELON,
        };
        sprites::paint(sprite, 0, &mut art);
    }
    lay_over(&tile.snake, SOLID, ground, &mut art);
    if let Some(sparks) = tile.items.sparks {
        paint_sparks(sparks, &mut art);
    }
    square.stretch(&art);
}

fn lay_over(snake: &Snake, opacity: u8, ground: Ground, art: &mut Art) {
    if *snake == Snake::default() {
        return;
    }
    if opacity == SOLID && !matches!(ground, Ground::Verge { .. }) {
        return snake::paint(snake, art);
    }
    let mut layer = art::filled(CLEAR);
    snake::paint(snake, &mut layer);
    if let Ground::Verge { outward } = ground {
        each_unit(&mut layer, outward, 0..ART, |color, forward, _| {
            color[3] = color[3].saturating_sub((forward as u8 + 1).saturating_mul(FADE));
        });
    }
    for (under, &over) in art.as_flattened_mut().iter_mut().zip(layer.as_flattened()) {
        *under = mix(*under, [over[0], over[1], over[2], SOLID], over[3].min(opacity), SOLID);
    }
}

fn paint_sparks(Sparks { dx, dy, age }: Sparks, art: &mut Art) {
    sparks::each_unit(age, |x, y, color| {
        let (column, row) = (x - dx * ART, y - dy * ART);
        if (0..ART).contains(&column) && (0..ART).contains(&row) {
            art[row as usize][column as usize] = color;
        }
    });
}
