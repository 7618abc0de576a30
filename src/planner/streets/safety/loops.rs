//! Streets made from any loops that cover the board, where the usual ones are made from rings.
//! `docs/takeovers.md` shows that they are as safe.

use super::map::{CellIndex, Map, PerCell};
use crate::rules::{Cell, Moves, Position};

/// A snake shorter than this could be made to turn back in a loop of two cells.
pub const LEAST_LENGTH: usize = 4;

const NOWHERE: CellIndex = CellIndex::NOWHERE;

/// Streets for the snake of `position`, from `loops`: the move out of each open cell, in reading order.
///
/// There are none unless the moves form loops that junctions can connect. One cell may be on no
/// loop, if it is a second lane at a corner of one.
pub fn streets(position: &Position, loops: &Moves) -> Option<Map> {
    let board = position.board();
    if loops.len() != board.area() || position.length() < LEAST_LENGTH {
        return None;
    }
    let mut map = Map::unpaved(board);
    let cells = map.indices().to_vec();
    let mut next = PerCell::new(board.grid(), NOWHERE);
    for (place, &cell) in cells.iter().enumerate() {
        next[cell] = map.neighbours(cell)[loops.get(place)? as usize];
        if next[cell] == NOWHERE {
            return None;
        }
        map.pave(map.cell(cell), map.cell(next[cell]));
    }
    let mut junctions = Junctions { is_settled: PerCell::new(board.grid(), false), map, next };
    for &cell in &cells {
        if junctions.map.entrances(cell)[0] == NOWHERE {
            junctions.add_lane(cell)?;
        }
    }
    let spares = usize::from(junctions.map.has_spare());
    let mut is_connected = PerCell::new(board.grid(), false);
    if junctions.connect(junctions.next[cells[0]], &mut is_connected) + spares < cells.len() {
        return None;
    }
    // Further junctions only make the ways shorter.
    is_connected.fill(false);
    for &cell in &cells {
        junctions.add(cell, &is_connected);
    }
    Some(junctions.map)
}

/// Joins loops where two moves run side by side in opposite directions.
struct Junctions {
    map: Map,
    /// The next cell on each loop.
    next: PerCell<CellIndex>,
    /// Whether the move out of each cell is in a junction or a two-lane street, and so in no other.
    is_settled: PerCell<bool>,
}

impl Junctions {
    /// Makes `spare` the second lane of the street that turns round the same 2×2 square.
    /// A map has room for one.
    fn add_lane(&mut self, spare: CellIndex) -> Option<()> {
        let (map, after) = (&mut self.map, self.next[spare]);
        let [first, second] = map.entrances(after);
        let lane = if first == spare { second } else { first };
        let before = map.entrances(lane)[0];
        let (upper, lower) =
            if lane.number() < spare.number() { (lane, spare) } else { (spare, lane) };
        let Cell { x, y } = map.cell(upper);
        let ends = [map.cell(before), map.cell(after)];
        let is_square = map.cell(lower) == Cell::new(x + 1, y + 1)
            && ends.contains(&Cell::new(x + 1, y))
            && ends.contains(&Cell::new(x, y + 1));
        (is_square && !map.has_spare()).then(|| {
            map.pave(ends[0], map.cell(spare));
            map.add_lane(upper);
            map.add_lane(lower);
            [before, lane, spare].into_iter().for_each(|cell| self.is_settled[cell] = true);
        })
    }

    /// Connects all the loops that it can to the one through `start`, and counts their cells.
    fn connect(&mut self, start: CellIndex, is_connected: &mut PerCell<bool>) -> usize {
        let (mut connected, mut done, mut cell) = (Vec::new(), 0, start);
        loop {
            while !is_connected[cell] {
                is_connected[cell] = true;
                connected.push(cell);
                cell = self.next[cell];
            }
            let Some(&from) = connected.get(done) else { return done };
            cell = self.add(from, is_connected).unwrap_or(cell);
            done += 1;
        }
    }

    /// Makes a junction of the move out of `from` and one out of a cell that is not shunned, and
    /// returns that cell.
    #[inline(never)]
    fn add(&mut self, from: CellIndex, is_shunned: &PerCell<bool>) -> Option<CellIndex> {
        let (map, next, to) = (&mut self.map, &self.next, self.next[from]);
        let mut sides = map.neighbours(to).into_iter().zip(map.neighbours(from));
        let (other, across) = sides.find(|&(other, across)| {
            let runs_beside = across != NOWHERE && next[other] == across;
            let turns_back = next[across] == from || next[to] == other;
            runs_beside
                && !turns_back
                && !self.is_settled[from]
                && !self.is_settled[other]
                && !is_shunned[other]
        })?;
        (self.is_settled[from], self.is_settled[other]) = (true, true);
        map.pave(map.cell(from), map.cell(across));
        map.pave(map.cell(other), map.cell(to));
        Some(other)
    }
}
