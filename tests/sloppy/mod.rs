//! Players that crowd a board with no plan, as people do, and leave games to take over.

use wasm_snake::{
    planner::{PlannerKind, Trial},
    random::{Random, Stream},
    rules::{Cell, Direction, Game, Move, Position, STALL_LAPS, Variant},
    typed::Named,
};

/// Who plays until the takeover.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Heads for the nearest food, unless that cuts off its tail.
    Greedy,
    /// As `Greedy`, but three moves in ten are random.
    Shaky,
    /// As `Greedy`, but turns only when it must, or now and then.
    Lazy,
    /// As `Greedy`, and then goes on without looking until its tail is cut off.
    Blundering,
    Planner(PlannerKind),
}

impl Player {
    /// The games, from seed 1 on, in which this player has filled `percent` of the board.
    pub fn games(self, variant: Variant, percent: usize) -> impl Iterator<Item = Game> {
        (1..).filter_map(move |seed| {
            let mut game = Game::new(variant, seed);
            let length = game.position().board().area() * percent / 100;
            let mut random = Random::new(Stream::Planner, seed);
            let mut autopilot = match self {
                Self::Planner(planner) => {
                    Some(Trial { planner, variant, effort: 0.0 }.start(seed).unwrap().1)
                }
                _ => None,
            };
            while game.position().length() < length && game.outcome().is_none() {
                match &mut autopilot {
                    Some(autopilot) => autopilot.drive(&mut game),
                    None => game.step(self.choose(&game, &mut random)?),
                };
            }
            while matches!(self, Self::Blundering) && is_tail_in_reach(game.position()) {
                let choice = game.position().legal_moves().min_by_key(|_| random.bits())?;
                game.step(choice.direction).filter(|_| !is_hungry(&game, STALL_LAPS))?;
            }
            game.outcome().is_none().then_some(game)
        })
    }

    fn choose(self, game: &Game, random: &mut Random) -> Option<Direction> {
        let position = game.position();
        let tenths_at_random = match self {
            _ if is_hungry(game, STALL_LAPS) => return None,
            _ if is_hungry(game, 1) => 5,
            Self::Shaky => 3,
            Self::Lazy => 1,
            _ => 0,
        };
        let is_random = random.below(10) < tenths_at_random;
        let cost = |it: &Move| {
            let turns = matches!(self, Self::Lazy) && it.direction != position.heading();
            let distances =
                position.foods().iter().map(|&to| position.board().distance(it.cell, to));
            2 * distances.min().unwrap() + 5 * usize::from(turns)
        };
        let mut moves: Vec<_> = position.legal_moves().collect();
        moves.sort_by_cached_key(|it| (if is_random { 0 } else { cost(it) }, random.bits()));
        moves.iter().map(|it| it.direction).find(|&direction| {
            let mut next = position.clone();
            next.advance(direction);
            is_tail_in_reach(&next)
        })
    }
}

fn is_hungry(game: &Game, laps: usize) -> bool {
    game.moves().len() - game.last_meal() > laps * game.position().board().area()
}

fn is_tail_in_reach(position: &Position) -> bool {
    let mut unseen = position.free_rows().to_vec();
    let mut found: Vec<Cell> = vec![position.head()];
    while let Some(cell) = found.pop() {
        for next in Direction::ALL.iter().filter_map(|&way| position.board().neighbour(cell, way)) {
            let row = &mut unseen[usize::from(next.y)];
            if next == position.tail() {
                return true;
            } else if *row >> next.x & 1 == 1 {
                *row &= !(1 << next.x);
                found.push(next);
            }
        }
    }
    position.length() == 1
}
