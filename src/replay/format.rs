//! The bytes of a replay, in each version. Changing a field or their order needs a new version.
//!
//! A game is written in the oldest version that holds it, so that older releases open all they can.
//! Only what [`write`] would write is read, so a replay has one form on every platform.

use serde::{Deserialize, Serialize};

use super::notes::{Notes, Player};
use crate::{
    error::Error,
    rules::{Board, Cell, Foods, Game, Grid, Moves, Rules, Variant},
    typed::Named,
};

const NEWEST_VERSION: u8 = 2;

/// A line takes far more memory than its two bytes, so a forged list must not be long.
pub const MAX_PROOF_LINES: usize = 4096;

/// What a replay claims. Only playing the moves shows whether that is a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub start: Game,
    pub moves: Moves,
    pub stalled: bool,
    pub notes: Notes,
}

/// A number of moves, and their bytes.
type PackedMoves<'a> = (usize, &'a [u8]);

/// All of version 1, with which version 2 begins.
#[derive(Serialize, Deserialize)]
struct Base<'a> {
    version: u8,
    mode: u8,
    width: u8,
    height: u8,
    pace: u8,
    seed: u32,
    assisted: bool,
    stalled: bool,
    #[serde(borrow)]
    moves: PackedMoves<'a>,
}

/// What version 2 adds, before the lines of the proof. All zeros mean what version 1 meant.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Additions<'a> {
    edges: u8,
    obstacles: u8,
    extra_foods: u8,
    /// A bit for each cell in reading order, or nothing if there are no obstacles.
    obstacle_bits: &'a [u8],
    practice: bool,
    waiting: bool,
    proof_lines: usize,
}

pub fn write(Contents { start, moves, stalled, notes }: &Contents) -> Vec<u8> {
    let (grid, rules) = (start.variant().grid(), start.variant().rules());
    // A game is worth more than its proof.
    let proof = if notes.proof.len() <= MAX_PROOF_LINES { &notes.proof[..] } else { &[] };
    let additions = Additions {
        edges: rules.edges as u8,
        obstacles: rules.obstacles as u8,
        extra_foods: rules.foods.count() - 1,
        obstacle_bits: &obstacle_bits(start.position().board()),
        practice: notes.player == Player::Practice,
        waiting: notes.waiting,
        proof_lines: proof.len(),
    };
    let base = Base {
        version: if additions == Additions::default() { 1 } else { 2 },
        mode: start.mode() as u8,
        width: grid.width(),
        height: grid.height(),
        pace: notes.pace as u8,
        seed: start.seed(),
        assisted: notes.player == Player::Autoplay,
        stalled: *stalled,
        moves: pack(moves),
    };
    let mut payload = put(Vec::new(), &base);
    if base.version > 1 {
        payload = put(payload, &additions);
    }
    proof.iter().fold(payload, |payload, line| put(payload, &pack(line)))
}

pub fn read(payload: &[u8]) -> Result<Contents, Error> {
    if payload.first().is_some_and(|&version| version > NEWEST_VERSION) {
        return Err(Error::ReplayNewer);
    }
    parse(payload).filter(|contents| write(contents) == payload).ok_or(Error::ReplayAltered)
}

fn parse(mut payload: &[u8]) -> Option<Contents> {
    let base: Base = take(&mut payload)?;
    let added = if base.version > 1 { take(&mut payload)? } else { Additions::default() };
    let grid = Grid::new(base.width, base.height)?;
    let rules = Rules {
        edges: numbered(added.edges)?,
        obstacles: numbered(added.obstacles)?,
        foods: Foods::new(added.extra_foods.checked_add(1)?)?,
    };
    let variant = Variant::new(numbered(base.mode)?, grid, rules).ok()?;
    let is_set = |index: usize| {
        added.obstacle_bits.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1)
    };
    let obstacles: Vec<Cell> = grid.cells().filter(|&cell| is_set(grid.index(cell))).collect();
    let start = Game::with_obstacles(variant, &obstacles, base.seed)?;
    let player = match (base.assisted, added.practice) {
        (true, _) => Player::Autoplay,
        (_, true) => Player::Practice,
        _ => Player::Person,
    };
    let lines = Some(added.proof_lines).filter(|&lines| lines <= MAX_PROOF_LINES)?;
    let proof = (0..lines).map(|_| unpack(take(&mut payload)?)).collect::<Option<_>>()?;
    let notes = Notes { pace: numbered(base.pace)?, player, waiting: added.waiting, proof };
    Some(Contents { start, moves: unpack(base.moves)?, stalled: base.stalled, notes })
}

fn put(payload: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, payload).expect("every field has a known length")
}

fn take<'a, T: Deserialize<'a>>(payload: &mut &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(payload).ok()?;
    *payload = rest;
    Some(value)
}

fn numbered<T: Named>(number: u8) -> Option<T> {
    T::ALL.get(usize::from(number)).copied()
}

fn pack(moves: &Moves) -> PackedMoves<'_> {
    (moves.len(), moves.packed())
}

fn unpack((count, bytes): PackedMoves) -> Option<Moves> {
    Moves::from_packed(bytes.to_vec(), count)
}

fn obstacle_bits(board: &Board) -> Vec<u8> {
    let mut bits = Vec::new();
    for index in board.obstacles().map(|cell| board.grid().index(cell)) {
        bits.resize(board.grid().area().div_ceil(8), 0);
        bits[index / 8] |= 1 << (index % 8);
    }
    bits
}
