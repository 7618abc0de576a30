//! What stays the same for a whole game: the ground, the edges and the fruit that each cell grows.

use super::{
    tile::{Fruit, Ground, Obstacle, Terrain},
    tiling::Tiling,
};
use crate::{
    random::{Random, Stream},
    rules::{Board, Cell, Direction, Edges, Game, Mode},
    typed::Named,
};

#[derive(Debug)]
pub(super) struct Backdrop {
    pub tiles: Vec<Terrain>,
    board: Board,
    mode: Mode,
    seed: u32,
    first_food: Option<Cell>,
}

impl Backdrop {
    pub fn of(game: &Game) -> Self {
        let (board, tiling) = (game.position().board(), Tiling::of(game));
        let mut trees = Random::new(Stream::Scenery, game.seed());
        let tree = |_| {
            let ground = [Ground::Pine, Ground::Oak][trees.below(2)];
            Terrain { ground, ..Terrain::default() }
        };
        let mut backdrop = Self {
            tiles: (0..tiling.columns * tiling.rows).map(tree).collect(),
            board: board.clone(),
            mode: game.mode(),
            seed: game.seed(),
            first_food: game.restarted().position().food(),
        };
        backdrop.lay_obstacles(tiling);
        for cell in board.cells() {
            let grass = [Ground::Light, Ground::Dark][usize::from(cell.x + cell.y) % 2];
            backdrop.tiles[tiling.index(cell)].ground = grass;
            if board.edges() == Edges::Wrap {
                backdrop.lay_edges(cell, tiling);
            }
        }
        backdrop
    }

    pub fn suits(&self, game: &Game) -> bool {
        (self.mode, self.seed, &self.board) == (game.mode(), game.seed(), game.position().board())
    }

    /// The fruit of a food on `cell`. The game's first is a cherry, as in the original.
    pub fn fruit(&self, cell: Cell) -> Fruit {
        let place = self.board.grid().index(cell) as u32;
        let mut numbers = Random::new(Stream::Scenery, self.seed.wrapping_add(place));
        let pick = if self.first_food == Some(cell) { 0 } else { numbers.below(4) };
        [Fruit::Cherry, Fruit::Apple, Fruit::Banana, Fruit::Watermelon][pick]
    }

    /// Deals the kinds out in turn, so that a few obstacles are never all alike.
    fn lay_obstacles(&mut self, tiling: Tiling) {
        const KINDS: [Obstacle; 3] = [Obstacle::Rocks, Obstacle::Pond, Obstacle::GreatTree];
        let corners = self.board.obstacles().filter(|cell| (cell.x | cell.y) & 1 == 0);
        for (corner, turn) in corners.zip(self.seed as usize % KINDS.len()..) {
            for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                self.tiles[tiling.index_from(corner, (dx, dy))].ground = Ground::Obstacle {
                    kind: KINDS[turn % KINDS.len()],
                    right: dx == 1,
                    lower: dy == 1,
                };
            }
        }
    }

    /// Opens the edges beside `cell`, except where an obstacle stands on the far side.
    fn lay_edges(&mut self, cell: Cell, tiling: Tiling) {
        for &outward in Direction::ALL.iter().filter(|&&side| tiling.is_edge(cell, side)) {
            let is_open = self.board.neighbour(cell, outward).is_some();
            let tile = &mut self.tiles[tiling.index(cell)];
            if is_open { &mut tile.open_edges } else { &mut tile.shut_edges }.insert(outward);
            if let Some(index) = tiling.ring_beside(cell, outward).filter(|_| is_open) {
                self.tiles[index].ground = Ground::Verge { outward };
            }
        }
    }
}
