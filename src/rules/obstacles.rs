//! Lays obstacles out by the seed. Replays hold the cells, so this is free to change.
//!
//! Blocks stand in small clumps, which never touch one another. They leave no dead end, and never
//! meet at a corner alone, which would look like a gap.

use super::{
    blocks,
    grid::{Cell, Grid},
};
use crate::{
    random::{Random, Stream},
    typed::Named,
};

/// The most blocks in one clump.
const LARGEST_CLUMP: usize = 4;

/// The steps to the eight blocks around one, clockwise. Those at even places share a side with it.
const AROUND: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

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
        let wanted = (grid.area() * percent + 200) / 400;
        let mut random = Random::new(Stream::Obstacles, seed);
        let mut layout = Layout::new(grid);
        while layout.taken.len() < wanted {
            let size = (1 + random.below(LARGEST_CLUMP)).min(wanted - layout.taken.len());
            // The first clumps on a small board can leave no place for the next.
            if !layout.add_clump(size, &mut random) {
                layout = Layout::new(grid);
            }
        }
        layout.taken.iter().flat_map(|block| blocks::cells(block.corner())).collect()
    }
}

/// A block's column and row, which may be off the board.
#[derive(Clone, Copy, PartialEq)]
struct Block(i8, i8);

impl Block {
    fn at(Cell { x, y }: Cell) -> Self {
        Self(x as i8 / 2, y as i8 / 2)
    }

    fn corner(self) -> Cell {
        Cell::new(2 * self.0 as u8, 2 * self.1 as u8)
    }

    fn around(self) -> [Self; 8] {
        AROUND.map(|(right, down)| Self(self.0 + right, self.1 + down))
    }

    fn sides(self) -> [Self; 4] {
        let [up, _, right, _, down, _, left, _] = self.around();
        [up, right, down, left]
    }
}

struct Layout {
    grid: Grid,
    places: Vec<Block>,
    taken: Vec<Block>,
    /// The same blocks: bit `x` of row `y`.
    taken_rows: [u32; 32],
}

impl Layout {
    fn new(grid: Grid) -> Self {
        let places = blocks::places(grid).filter(|place| place.y > 0).map(Block::at).collect();
        Self { grid, places, taken: Vec::new(), taken_rows: [0; 32] }
    }

    /// Adds up to `size` blocks, each beside the last. Returns false if there is no place for any.
    fn add_clump(&mut self, size: usize, random: &mut Random) -> bool {
        let mut last: Option<Block> = None;
        for _ in 0..size {
            let mut choices = Vec::new();
            for &block in &self.places {
                let suits =
                    last.map_or_else(|| self.is_apart(block), |it| it.sides().contains(&block));
                if suits && self.can_take(block) {
                    choices.push(block);
                }
            }
            let Some(&block) = choices.get(random.below(choices.len())) else { break };
            self.taken.push(block);
            self.taken_rows[block.1 as usize] |= 1 << block.0;
            last = Some(block);
        }
        last.is_some()
    }

    fn is_on_board(&self, Block(x, y): Block) -> bool {
        (x as u8) < self.grid.width() / 2 && (y as u8) < self.grid.height() / 2
    }

    fn is_open(&self, block @ Block(x, y): Block) -> bool {
        self.is_on_board(block) && self.taken_rows[y as usize] >> x & 1 == 0
    }

    /// Whether no obstacle touches `block`.
    fn is_apart(&self, block: Block) -> bool {
        block.around().iter().all(|&other| self.is_open(other) || !self.is_on_board(other))
    }

    /// Whether an obstacle on `block` would leave a way round it, no pinch and no dead end.
    fn can_take(&self, block: Block) -> bool {
        let open = block.around().map(|other| self.is_open(other));
        let arcs = (0..8).filter(|&i| open[i] && !open[(i + 1) % 8]).count();
        let is_pinched = (0..4).any(|i| open[2 * i] && !open[2 * i + 1] && open[(2 * i + 2) % 8]);
        let exits = |side: Block| side.sides().iter().filter(|&&it| self.is_open(it)).count();
        let no_dead_end = block.sides().iter().all(|&side| !self.is_open(side) || exits(side) > 2);
        self.is_open(block) && arcs <= 1 && !is_pinched && no_dead_end
    }
}

#[test]
fn layouts_have_no_dead_end_and_no_blocks_that_meet_at_a_corner_alone() {
    use super::{
        board::{Board, Edges},
        grid::Direction,
    };

    for (seed, size) in (0..600).zip(["8x8", "10x10", "9x8", "8x30", "20x20"].iter().cycle()) {
        let grid = size.parse().unwrap();
        let board = Board::new(grid, Edges::Walls, &Obstacles::Many.lay(grid, seed));
        assert!(blocks::is_fillable(&board), "{size}, seed {seed}");
        for corner in blocks::places(grid).filter(|&cell| board.is_open(cell)) {
            let ways = blocks::cells(corner)
                .into_iter()
                .flat_map(|cell| Direction::ALL.iter().map(move |&way| (cell, way)));
            let open_ways = ways.filter_map(|(cell, way)| board.neighbour(cell, way)).count();
            // Eight moves stay in the block, and two cross each open side.
            assert!(open_ways >= 8 + 2 * 2, "a dead end at {corner:?} on {size}, seed {seed}");
        }
        for cell in grid.cells() {
            let [a, b, c, d] = blocks::cells(cell).map(|cell| board.is_open(cell));
            assert!(!(a == d && b == c && a != b), "a pinch at {cell:?} on {size}, seed {seed}");
        }
    }
}
