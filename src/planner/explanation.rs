//! Why a planner makes its next move, and what it has to show for it on the board.

use crate::{
    rules::{Cell, Position},
    typed::Named,
};

/// Why the next move is made. A move is *safe* if it leaves the tail in reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reason {
    /// The planner does not say.
    #[default]
    Unknown,
    /// The move is not decided yet.
    Thinking,
    /// Every move crashes.
    Trapped,
    /// No move is safe, so it takes the largest room.
    LargestRoom,
    /// It has not eaten for long, so it makes a random safe move.
    BreakingLoop,
    /// The shortest way to the food is safe.
    ShortestWay,
    /// The shortest way would cut off the tail, and another is safe.
    OtherWay,
    /// Every way that it tried would cut off the tail, so it takes the safe move farthest from the food.
    CutsOffTail,
    /// It found no way to the food, so it keeps away from it.
    NoWay,
    /// The whole body lies on the cycle.
    OnCycle,
    /// The body is off the cycle, and the cycle's move is safe.
    JoiningCycle,
    /// The cycle's move is not safe, so it keeps away from the tail.
    CycleUnsafe,
    /// Straight ahead is not safe, so it keeps away from the tail.
    StraightUnsafe,
    /// Straight ahead is as near to the food as any safe move.
    StraightOn,
    /// This is the safe move nearest to the food.
    NearestFood,
    /// The board is over half full, so it keeps away from the tail.
    OverHalfFull,
    /// The snake is short enough to go against the streets.
    Opening,
    /// It keeps to the streets, where it cannot be trapped.
    OnStreets,
    /// It leaves the streets, on a route that is proved to lead back to them or to win.
    ProvedDetour,
    /// It knows no way onto the streets, and stays alive while it looks for one.
    Surviving,
}

impl Named for Reason {
    const SETTING: &'static str = "reason";
    const ALL: &'static [Self] = &[
        Self::Unknown,
        Self::Thinking,
        Self::Trapped,
        Self::LargestRoom,
        Self::BreakingLoop,
        Self::ShortestWay,
        Self::OtherWay,
        Self::CutsOffTail,
        Self::NoWay,
        Self::OnCycle,
        Self::JoiningCycle,
        Self::CycleUnsafe,
        Self::StraightUnsafe,
        Self::StraightOn,
        Self::NearestFood,
        Self::OverHalfFull,
        Self::Opening,
        Self::OnStreets,
        Self::ProvedDetour,
        Self::Surviving,
    ];

    fn name(self) -> &'static str {
        [
            "unknown",
            "thinking",
            "trapped",
            "largest-room",
            "breaking-loop",
            "shortest-way",
            "other-way",
            "cuts-off-tail",
            "no-way",
            "on-cycle",
            "joining-cycle",
            "cycle-unsafe",
            "straight-unsafe",
            "straight-on",
            "nearest-food",
            "over-half-full",
            "opening",
            "on-streets",
            "proved-detour",
            "surviving",
        ][self as usize]
    }
}

/// Something that a planner shows on the board. Later ones are painted over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cells that the last search reached.
    Searched,
    /// One-way streets that the snake need not keep to now.
    IdleStreet,
    /// One-way streets that it keeps to.
    Street,
    /// The fixed cycle.
    Cycle,
    /// The cells of a way that it turned down.
    Rejected,
    /// The way that it means to go.
    Route,
    /// The shortest way from the end of the route to where the tail will be.
    TailWay,
    /// The cells of the legal moves that are safe.
    Safe,
    /// The cells of the legal moves that are not.
    Unsafe,
}

impl Named for Mark {
    const SETTING: &'static str = "mark";
    const ALL: &'static [Self] = &[
        Self::Searched,
        Self::IdleStreet,
        Self::Street,
        Self::Cycle,
        Self::Rejected,
        Self::Route,
        Self::TailWay,
        Self::Safe,
        Self::Unsafe,
    ];

    fn name(self) -> &'static str {
        [
            "searched",
            "idle-street",
            "street",
            "cycle",
            "rejected",
            "route",
            "tail-way",
            "safe",
            "unsafe",
        ][self as usize]
    }
}

/// A mark on one move, or on one cell if `from` and `to` are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    /// What it shows.
    pub mark: Mark,
    /// Where the move begins.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
}

/// A planner's account of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// Why the next move is made.
    pub reason: Reason,
    /// What to show. The moves of a way are in order.
    pub markings: Vec<Marking>,
}

impl Explanation {
    /// Explains a `route` that begins with the cell of the last decided move, which the head may
    /// have entered already. With nothing of it left, the next move is undecided.
    pub(super) fn of_route(position: &Position, route: &[Cell], reason: Reason) -> Self {
        let head = position.head();
        let ahead = route.strip_prefix(&[head]).unwrap_or(route);
        let reason = match ahead {
            _ if position.legal_moves().next().is_none() => Reason::Trapped,
            [] => Reason::Thinking,
            _ => reason,
        };
        let mut explanation = Self { reason, markings: Vec::new() };
        explanation.mark_way(Mark::Route, head, ahead);
        explanation
    }

    /// Whether there is a next move to explain.
    pub(super) fn has_move(&self) -> bool {
        !matches!(self.reason, Reason::Thinking | Reason::Trapped)
    }

    /// Marks the moves from `start` through `cells`.
    #[inline(never)]
    pub(super) fn mark_way(&mut self, mark: Mark, start: Cell, cells: &[Cell]) {
        let mut from = start;
        for &to in cells {
            self.markings.push(Marking { mark, from, to });
            from = to;
        }
    }

    pub(super) fn mark_cell(&mut self, mark: Mark, cell: Cell) {
        self.mark_way(mark, cell, &[cell]);
    }

    /// The cells that have `mark`, or that its moves lead to.
    pub fn cells(&self, mark: Mark) -> Vec<Cell> {
        self.markings.iter().filter(|it| it.mark == mark).map(|it| it.to).collect()
    }
}
