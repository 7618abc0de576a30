//! Lays obstacles out by the seed. Replays hold the cells, so this is free to change.

use super::{
    blocks,
    board::Board,
    grid::{Cell, Grid},
};
use crate::{
    random::{Random, Stream},
    typed::Named,
};

/// How much of the board is obstacles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Obstacles {
    /// None of it.
    #[default]
    None,
    /// About 8%.
    Few,
    /// About 16%.
    Many,
}

impl Named for Obstacles {
    const SETTING: &'static str = "obstacles";
    const ALL: &'static [Self] = &[Self::None, Self::Few, Self::Many];

    fn name(self) -> &'static str {
        ["none", "few", "many"][self as usize]
    }
}

impl Obstacles {
    /// The obstacles' cells on `grid`. The top two rows stay clear, as the start's run.
    pub(super) fn lay(self, grid: Grid, seed: u32) -> Vec<Cell> {
        let percent = [0, 8, 16][self as usize];
        let wanted = 4 * ((grid.area() * percent + 200) / 400);
        let mut places: Vec<_> = blocks::places(grid).filter(|place| place.y > 0).collect();
        let mut random = Random::new(Stream::Obstacles, seed);
        let mut cells = Vec::new();
        while cells.len() < wanted && !places.is_empty() {
            cells.extend(blocks::cells(places.swap_remove(random.below(places.len()))));
            if !blocks::is_fillable(&Board::new(grid, Default::default(), &cells)) {
                cells.truncate(cells.len() - 4);
            }
        }
        cells
    }
}
