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
            safety::{
                loops,
                map::{CellIndex, Map, Route},
            },
        },
    },
    random::Random,
    rules::{Grid, Move, Moves, Position, Step},
};

/// How a *walk* ends: moves that are certain, because only the last can be a meal.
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

const ENDINGS: usize = Ending::Trapped as usize + 1;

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
    tree: Vec<(Node, CellIndex)>,
    /// The cost and the last move of the best walk with each [`Ending`].
    best: [Option<(i32, Node)>; ENDINGS],
    is_exhaustive: bool,
    fitter: Fitter,
    /// The first move after which the body is on streets of its own, and their loops.
    fit: Option<(Node, Moves)>,
    /// The next move after which to look for those.
    next_fit: Node,
    work: usize,
}

impl Beam {
    /// A search that is over until it is [started](Self::start).
    pub fn new(grid: Grid) -> Self {
        Self {
            spare: 0,
            width: 0,
            lines: Vec::new(),
            depth: 0,
            tree: vec![(0, CellIndex::NOWHERE)],
            best: [None; ENDINGS],
            is_exhaustive: true,
            fitter: Fitter::new(grid),
            fit: None,
            next_fit: 0,
            work: 0,
        }
    }

    /// Starts from `position`, with up to `width` lines. The walks of earlier starts, which must have
    /// had the same position, stay in the running.
    pub fn start(&mut self, position: &Position, target: Target, width: usize) {
        let (position, strays) = (position.clone(), target.strays(position));
        (self.spare, self.width, self.depth, self.is_exhaustive) = (target.spare, width, 0, true);
        self.lines.clear();
        self.keep(Line { position, node: 0, meal: None, strays, exposure: 0, cost: 0 });
    }

    /// The moves in each line.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Whether no line can go on.
    pub fn has_died_out(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether some walk has this `ending`.
    pub fn has_walk(&self, ending: Ending) -> bool {
        self.best[ending as usize].is_some()
    }

    /// Whether no line was dropped, so that a wider beam would find nothing more.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Makes every legal move in every line, keeps the cheapest, and returns the work that it took.
    pub fn deepen(&mut self, map: &Map, random: &mut Random) -> usize {
        let target = Target { map, spare: self.spare };
        self.depth += 1;
        for line in std::mem::take(&mut self.lines) {
            if line.node == 0 {
                self.try_to_fit(&line, map, random);
            }
            // The last move takes the line itself, so a line with no choice is never copied.
            let mut last = None;
            for next in line.position.legal_moves() {
                if let Some(other) = last.replace(next) {
                    self.extend(line.clone(), other, target, random);
                }
            }
            if let Some(last) = last {
                self.extend(line, last, target, random);
            }
        }
        // The later a walk without a meal ends, the more it has achieved.
        let cost = -(self.depth as i32);
        if let Some(line) = self.lines.iter().find(|it| it.meal.is_none() && it.exposure == 0) {
            self.note(Ending::Hungry, cost, line.node);
        }
        if let Some(line) = self.lines.first() {
            self.note(Ending::Trapped, cost, line.meal.unwrap_or(line.node));
        }
        std::mem::take(&mut self.work)
    }

    /// The best walk with the first of these `endings` that has one. It is empty if none has.
    pub fn walk(&self, endings: &[Ending]) -> Route {
        let best = endings.iter().find_map(|&ending| self.best[ending as usize]);
        self.cells_to(best.map_or(0, |(_, node)| node))
    }

    /// Takes a walk after which the body is on streets of its own, and the loops of those.
    pub fn take_fit(&mut self) -> Option<(Route, Moves)> {
        self.fit.take().map(|(node, loops)| (self.cells_to(node), loops))
    }

    fn cells_to(&self, mut node: Node) -> Route {
        let mut cells = Route::new();
        while node != 0 {
            cells.push(self.tree[node].1);
            node = self.tree[node].0;
        }
        cells.reverse();
        cells
    }

    fn extend(&mut self, mut line: Line, next: Move, target: Target, random: &mut Random) {
        let params = &PARAMS.rescue;
        self.tree.push((line.node, target.map.index(next.cell)));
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

    #[inline(never)]
    fn note(&mut self, ending: Ending, cost: i32, node: Node) {
        let best = &mut self.best[ending as usize];
        if best.is_none_or(|(least, _)| cost < least) {
            *best = Some((cost, node));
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
