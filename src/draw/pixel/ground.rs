//! Pixel's landscape.

use super::{
    art::{self, Art, each_unit},
    landmarks, sprites,
};
use crate::draw::{
    color::{Color, rgb},
    tile::{ART, Ground, Obstacle},
};

/// The page's colour, and that of all ground on which the snake cannot lie.
const DARK_SEA_GREEN: Color = rgb(0x8fbc8f);
const ARROW: Color = rgb(0xdcefd0);

pub fn paint(ground: Ground) -> Art {
    let mut art = art::filled(match ground {
        Ground::Light => rgb(0xa3cc9f),
        Ground::Dark => rgb(0x9bc598),
        _ => DARK_SEA_GREEN,
    });
    match ground {
        Ground::Light | Ground::Dark => {}
        Ground::Pine => sprites::paint(&sprites::PINE, 0, &mut art),
        Ground::Oak => sprites::paint(&sprites::OAK, 0, &mut art),
        Ground::Verge { outward } => {
            each_unit(&mut art, outward, 0..ART, |color, forward, sideways| {
                let off_centre = (2 * sideways - (ART - 1)).abs() / 2;
                if off_centre < 4 && (10..12).contains(&(forward + off_centre)) {
                    *color = ARROW;
                }
            })
        }
        Ground::Obstacle { kind, right, lower } => {
            let landmark = match kind {
                Obstacle::Rocks => &landmarks::ROCKS,
                Obstacle::Pond => &landmarks::POND,
                Obstacle::GreatTree => &landmarks::GREAT_TREE,
            };
            let skip = |is_second: bool| usize::from(is_second) * ART as usize;
            sprites::paint(&landmark[skip(lower)..], skip(right), &mut art);
        }
    }
    art
}
