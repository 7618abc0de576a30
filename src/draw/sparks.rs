//! The burst of sparks after a meal.

use super::{
    color::{Color, rgb},
    tile::{ART, SPARK_AGES},
};

const RAYS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// Calls `light` with each unit of art that the burst lights at this `age`. Units count from the
/// top left of the meal's tile, and reach no further than the tiles around it.
pub(super) fn each_unit(age: u8, mut light: impl FnMut(i8, i8, Color)) {
    let left = 1.0 - f32::from(age) / f32::from(SPARK_AGES);
    let (reach, radius) = (20.0 - 13.0 * left * left, (1.9 * left + 0.5) as i8);
    for (x, y) in RAYS {
        let (reach, color) = if x * y == 0 { (reach, 0xffffff) } else { (0.6 * reach, 0xffe359) };
        let centre = |ray: i8| ART / 2 + ray * reach as i8;
        for dy in -radius..=radius {
            for dx in dy.abs() - radius..=radius - dy.abs() {
                light(centre(x) + dx, centre(y) + dy, rgb(color));
            }
        }
    }
}
