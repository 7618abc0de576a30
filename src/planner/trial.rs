//! Lets a planner play seeded games, and sums them up. The command line and the page share it.

use std::iter::successors;

use super::{autopilot::Autopilot, kind::PlannerKind};
use crate::{
    error::Error,
    rules::{Cell, Game, Outcome, Step, Variant},
};

/// Everything but the seed that decides a planner's game.
/// Game `i` of a run from the seed `first` has the seed `first.wrapping_add(i)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// Who plays.
    pub planner: PlannerKind,
    /// The kind of game.
    pub variant: Variant,
    /// Scales the planner's search.
    pub effort: f32,
}

impl Trial {
    /// A game before its first move, and the planner that is to play it.
    ///
    /// # Errors
    /// When the planner cannot play the variant.
    pub fn start(&self, seed: u32) -> Result<(Game, Autopilot), Error> {
        let game = Game::new(self.variant, seed);
        self.pilot(&game).map(|autopilot| (game, autopilot))
    }

    /// The planner, ready to take over `game`.
    ///
    /// # Errors
    /// When it cannot play that game's variant.
    pub fn pilot(&self, game: &Game) -> Result<Autopilot, Error> {
        self.planner.check(game.variant())?;
        Ok(Autopilot::new(self.planner.build(game.position().board(), self.effort)))
    }

    /// Plays one game to its end.
    ///
    /// # Errors
    /// As [`Self::start`].
    pub fn play(&self, seed: u32) -> Result<Game, Error> {
        let (mut game, mut autopilot) = self.start(seed)?;
        autopilot.finish(&mut game)?;
        Ok(game)
    }
}

/// The moment at which a snake reached a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    /// The length.
    pub length: usize,
    /// The moves made until then.
    pub moves: usize,
    /// The oldest food then. There is none on a full board.
    pub food: Option<Cell>,
}

/// The start of `game` and each of its meals, found by playing it again.
pub fn milestones(game: &Game) -> impl Iterator<Item = Milestone> {
    let milestone = |game: &Game| Milestone {
        length: game.position().length(),
        moves: game.moves().len(),
        food: game.position().food(),
    };
    let mut again = game.restarted();
    let start = milestone(&again);
    let mut moves = game.moves().iter();
    successors(Some(start), move |_| {
        moves.find(|&direction| again.step(direction) == Some(Step::Ate))?;
        Some(milestone(&again))
    })
}

/// Figures about finished games. All but the time are kept as whole numbers, so they do not depend
/// on the order of the games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Each number of moves that a win took, in rising order, and how many wins took it.
    wins_by_moves: Vec<(usize, usize)>,
    deaths: usize,
    stalls: usize,
    seconds: f64,
    /// Indexed by length.
    arrivals: Vec<Arrivals>,
}

/// The games that reached one length, and the sum of the moves that it took them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Arrivals {
    games: u64,
    moves: u64,
}

impl Tally {
    /// Counts a game that took `seconds` to play. An unfinished game counts as a stall.
    pub fn add(&mut self, game: &Game, seconds: f64) {
        match game.outcome() {
            Some(Outcome::Won) => self.add_wins(game.moves().len(), 1),
            Some(Outcome::Dead) => self.deaths += 1,
            Some(Outcome::Stalled) | None => self.stalls += 1,
        }
        self.seconds += seconds;
        for Milestone { length, moves, .. } in milestones(game) {
            self.add_arrivals(length, Arrivals { games: 1, moves: moves as u64 });
        }
    }

    /// Counts the games of `other` too.
    pub fn merge(&mut self, other: &Self) {
        for &(moves, wins) in &other.wins_by_moves {
            self.add_wins(moves, wins);
        }
        self.deaths += other.deaths;
        self.stalls += other.stalls;
        self.seconds += other.seconds;
        for (length, &arrivals) in other.arrivals.iter().enumerate() {
            self.add_arrivals(length, arrivals);
        }
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.wins() + self.deaths + self.stalls
    }

    /// The number of games won.
    pub fn wins(&self) -> usize {
        self.wins_by_moves.iter().map(|&(_, wins)| wins).sum()
    }

    /// The number of games that ended in a crash.
    pub fn deaths(&self) -> usize {
        self.deaths
    }

    /// The number of games in which the planner stopped eating.
    pub fn stalls(&self) -> usize {
        self.stalls
    }

    /// The mean moves of a win, if there is one.
    pub fn mean_moves(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.sum_over_wins(|moves| moves) / self.wins() as f64)
    }

    /// The standard error of [`Self::mean_moves`], if there are two wins.
    pub fn std_error(&self) -> Option<f64> {
        let (mean, wins) = (self.mean_moves()?, self.wins() as f64);
        let squares = self.sum_over_wins(|moves| (moves - mean) * (moves - mean));
        (wins > 1.0).then(|| (squares / (wins - 1.0) / wins).sqrt())
    }

    /// The fewest moves within which the share `q` (0 to 1) of the wins ended, if there is a win.
    pub fn quantile(&self, q: f64) -> Option<usize> {
        let rank = (q * self.wins() as f64).ceil() as usize;
        let mut so_far = 0;
        self.wins_by_moves.iter().find_map(|&(moves, wins)| {
            so_far += wins;
            (so_far >= rank).then_some(moves)
        })
    }

    /// The mean time of a game, or 0 before the first.
    pub fn seconds_per_game(&self) -> f64 {
        self.seconds / self.games().max(1) as f64
    }

    /// Each length that a game reached, rising, with the mean moves of the games that reached it.
    pub fn growth(&self) -> impl Iterator<Item = (usize, f64)> {
        let reached = self.arrivals.iter().enumerate().filter(|(_, it)| it.games > 0);
        reached.map(|(length, it)| (length, it.moves as f64 / it.games as f64))
    }

    fn add_wins(&mut self, moves: usize, wins: usize) {
        match self.wins_by_moves.binary_search_by_key(&moves, |&(moves, _)| moves) {
            Ok(index) => self.wins_by_moves[index].1 += wins,
            Err(index) => self.wins_by_moves.insert(index, (moves, wins)),
        }
    }

    fn add_arrivals(&mut self, length: usize, arrivals: Arrivals) {
        self.arrivals.resize(self.arrivals.len().max(length + 1), Arrivals::default());
        self.arrivals[length].games += arrivals.games;
        self.arrivals[length].moves += arrivals.moves;
    }

    fn sum_over_wins(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.wins_by_moves.iter().map(|&(moves, wins)| term(moves as f64) * wins as f64).sum()
    }
}
