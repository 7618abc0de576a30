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

const OBSTACLES: [Obstacle; 3] = [Obstacle::Rocks, Obstacle::Pond, Obstacle::GreatTree];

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
        // The kinds are dealt in turn, so that a few obstacles are never all alike.
        let mut turn = game.seed() as usize % OBSTACLES.len();
        for cell in board.grid().cells() {
            if board.is_open(cell) {
                backdrop.lay_grass(cell, tiling);
            } else if (cell.x | cell.y) % 2 == 0 {
                turn += 1;
                backdrop.lay_obstacle(OBSTACLES[turn % OBSTACLES.len()], cell, tiling);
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

    fn lay_obstacle(&mut self, kind: Obstacle, corner: Cell, tiling: Tiling) {
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            self.tiles[tiling.index_from(corner, (dx, dy))].ground =
                Ground::Obstacle { kind, right: dx == 1, lower: dy == 1 };
        }
    }

    fn lay_grass(&mut self, cell: Cell, tiling: Tiling) {
        let grass = [Ground::Light, Ground::Dark][usize::from(cell.x + cell.y) % 2];
        self.tiles[tiling.index(cell)].ground = grass;
        for &side in Direction::ALL {
            self.open_edge(cell, side, tiling);
        }
    }

    /// Opens the edge on this side of `cell` if it wraps, unless an obstacle is on the far side.
    #[inline(never)]
    fn open_edge(&mut self, cell: Cell, outward: Direction, tiling: Tiling) {
        if self.board.edges() == Edges::Walls || !tiling.is_edge(cell, outward) {
            return;
        }
        let tile = &mut self.tiles[tiling.index(cell)];
        if self.board.neighbour(cell, outward).is_none() {
            return tile.shut_edges.insert(outward);
        }
        tile.open_edges.insert(outward);
        if let Some(index) = tiling.ring_beside(cell, outward) {
            self.tiles[index].ground = Ground::Verge { outward };
        }
    }
}
