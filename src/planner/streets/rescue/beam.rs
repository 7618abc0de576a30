//! A beam search for moves that lay the body along the streets, or along others that fit it.

use super::{
    clutter::{Clutter, clutter},
    fit::{Fitter, may_need_spare},
    target::Target,
};
use crate::{
    planner::{
        originals::tail_in_reach_after,
        streets::{
            params::PARAMS,
            safety::{loops, map::Map},
        },
    },
    random::Random,
    rules::{Cell, Move, Moves, Position, Step},
};

/// How a walk ends.
#[derive(Clone, Copy)]
pub enum Ending {
    /// With the body on the streets, or the game won.
    Arrived,
    /// On a food, with the tail in reach.
    Fed,
    /// Without a meal, with the tail in reach.
    Hungry,
    /// On a food, with the tail out of reach. It comes back unless new food is in the way.
    Risky,
    /// With the tail out of reach, after as many moves as could be found.
    Trapped,
}

impl Ending {
    pub const COUNT: usize = Self::Trapped as usize + 1;
}

/// Moves that are certain, because only the last can be a meal.
pub struct Walk {
    pub ending: Ending,
    /// Ranks the walks that have the same ending. Lower is better.
    pub cost: i32,
    pub cells: Vec<Cell>,
}

/// An index into [`Beam::tree`].
type Node = usize;

/// One way in which the game could go on. No new food appears in it.
#[derive(Clone)]
struct Line {
    position: Position,
    node: Node,
    /// The first meal. What follows it only tells how good that meal is.
    meal: Option<Node>,
    strays: i32,
    /// The moves since the tail was last in reach.
    exposure: i32,
    cost: i32,
}

/// Follows the cheapest lines, all of them a move at a time.
pub struct Beam {
    spare: usize,
    width: usize,
    /// The cheapest comes first.
    lines: Vec<Line>,
    depth: usize,
    /// Each move that was tried: the one before it, and the cell that it enters.
    tree: Vec<(Node, Cell)>,
    /// The cost and the last move of the best walk with each [`Ending`].
    best: [Option<(Ending, i32, Node)>; Ending::COUNT],
    is_exhaustive: bool,
    fitter: Fitter,
    /// The first move after which the body is on streets of its own, and their loops.
    fit: Option<(Node, Moves)>,
    /// The next move after which to look for those.
    next_fit: Node,
    work: usize,
}

impl Beam {
    /// A search from `position` that keeps up to `width` lines.
    pub fn new(position: &Position, target: Target, width: usize) -> Self {
        let (position, strays) = (position.clone(), target.strays(position));
        Self {
            spare: target.spare,
            width,
            fitter: Fitter::new(position.grid()),
            fit: None,
            next_fit: 0,
            work: 0,
            tree: vec![(0, position.head())],
            lines: vec![Line { position, node: 0, meal: None, strays, exposure: 0, cost: 0 }],
            depth: 0,
            best: [None; Ending::COUNT],
            is_exhaustive: true,
        }
    }

    /// The moves in each line.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Whether a walk has arrived, or no line can go on.
    pub fn is_over(&self) -> bool {
        self.lines.is_empty() || self.best[Ending::Arrived as usize].is_some()
    }

    /// Whether no line was dropped, so that a wider beam would find nothing more.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Makes every legal move in every line, keeps the cheapest, and returns the work that it took.
    pub fn deepen(&mut self, map: &Map, random: &mut Random) -> usize {
        let target = Target { map, spare: self.spare };
        self.depth += 1;
        for line in std::mem::replace(&mut self.lines, Vec::with_capacity(self.width + 1)) {
            if line.node == 0 {
                self.try_to_fit(&line, map, random);
            }
            let mut moves = line.position.legal_moves();
            let Some(first) = moves.next() else { continue };
            for other in moves {
                self.extend(line.clone(), other, target, random);
            }
            self.extend(line, first, target, random);
        }
        // The later a walk without a meal ends, the more it has achieved.
        let mut hungry = self.lines.iter().filter(|line| line.meal.is_none());
        if let Some(line) = hungry.find(|line| line.exposure == 0) {
            self.best[Ending::Hungry as usize] = Some((Ending::Hungry, line.cost, line.node));
        }
        if let Some(line) = self.lines.first() {
            self.note(Ending::Trapped, -(self.depth as i32), line.meal.unwrap_or(line.node));
        }
        std::mem::take(&mut self.work)
    }

    /// The best walk so far with each ending.
    pub fn walks(&self) -> impl Iterator<Item = Walk> {
        let walk = |&(ending, cost, node)| Walk { ending, cost, cells: self.cells_to(node) };
        self.best.iter().flatten().map(walk)
    }

    /// A walk after which the body is on streets of its own, and the loops that those are made of.
    pub fn fit(&self) -> Option<(Vec<Cell>, Moves)> {
        self.fit.as_ref().map(|(node, loops)| (self.cells_to(*node), loops.clone()))
    }

    fn cells_to(&self, mut node: Node) -> Vec<Cell> {
        let mut cells = Vec::new();
        while node != 0 {
            cells.push(self.tree[node].1);
            node = self.tree[node].0;
        }
        cells.reverse();
        cells
    }

    fn extend(&mut self, mut line: Line, next: Move, target: Target, random: &mut Random) {
        let params = &PARAMS.rescue;
        self.tree.push((line.node, next.cell));
        line.node = self.tree.len() - 1;
        self.work += params.move_work + target.map.area();
        let position = &mut line.position;
        let (head, tail) = (position.head(), position.tail());
        let is_stray = target.is_stray(head, next.cell);
        line.strays += i32::from(is_stray);
        if position.advance(next.direction) == Step::Ate {
            line.meal.get_or_insert(line.node);
        } else {
            line.strays -= i32::from(target.is_stray(tail, position.tail()));
        }
        let risk = line.exposure;
        line.exposure = if tail_in_reach_after(position, &[]) { 0 } else { risk + 1 };
        let Clutter { holes, pairs } = clutter(position);
        line.cost = params.stray_cost * line.strays
            + params.exposure_cost * line.exposure
            + params.hole_cost * holes as i32
            - params.pair_gain * pairs as i32
            + random.below(params.noise) as i32;

        let is_certain = line.meal.is_none_or(|meal| meal == line.node);
        // A lone head has no body to stray, but it can face a one-way street.
        let has_arrived = line.strays == 0 && !is_stray || position.free_count() == 0;
        if is_certain
            && !has_arrived
            && line.exposure == 0
            && holes <= u32::from(may_need_spare(position.board()))
        {
            self.try_to_fit(&line, target.map, random);
        }
        match line.meal {
            _ if has_arrived && is_certain => self.note(Ending::Arrived, line.cost, line.node),
            Some(meal) if line.exposure == 0 && is_certain => {
                self.note(Ending::Fed, line.cost, meal)
            }
            Some(meal) if line.exposure == 0 => {
                self.note(Ending::Risky, line.cost + params.exposure_cost * risk, meal);
            }
            _ => self.keep(line),
        }
    }

    /// Looks for streets that fit the end of `line`, as often as that is cheap beside the moves.
    fn try_to_fit(&mut self, line: &Line, map: &Map, random: &mut Random) {
        if self.fit.is_some() || line.node < self.next_fit {
            return;
        }
        let (params, position) = (&PARAMS.rescue, &line.position);
        self.next_fit = line.node + map.area() / params.cells_per_fit;
        self.work += params.matching_work * map.area();
        if let Some(loops) = self.fitter.fit(map, position, random) {
            self.work += params.paving_work;
            self.fit = loops::streets(position, &loops).map(|_| (line.node, loops));
        }
    }

    fn note(&mut self, ending: Ending, cost: i32, node: Node) {
        let best = &mut self.best[ending as usize];
        if best.is_none_or(|(_, least, _)| cost < least) {
            *best = Some((ending, cost, node));
        }
    }

    fn keep(&mut self, line: Line) {
        // Lines that differ only in the way through the same cells would crowd out all the others.
        if let Some(twin) = self.lines.iter().position(|it| are_alike(&it.position, &line.position))
        {
            self.is_exhaustive = false;
            if self.lines[twin].cost <= line.cost {
                return;
            }
            self.lines.remove(twin);
        }
        self.lines.insert(self.lines.partition_point(|it| it.cost <= line.cost), line);
        self.is_exhaustive &= self.lines.len() <= self.width;
        self.lines.truncate(self.width);
    }
}

fn are_alike(one: &Position, other: &Position) -> bool {
    one.head() == other.head() && one.tail() == other.tail() && one.free_rows() == other.free_rows()
}
