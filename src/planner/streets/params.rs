//! The constants that were set by trial. They cost or save moves and time, and safety needs none.

use super::safety::{map::Map, trail::Trail};
use crate::rules::{Edges, Position};

/// The planner's tunable constants. A *side* is that of a square board with the same area.
pub struct Params {
    /// The part of a game in which routes may leave the streets.
    pub opening: Opening,
    /// The same where the edges wrap around, and ramps are easier to find.
    pub wrap_opening: Opening,

    /// The tries for each fork of a route, on a board of `reference_side`. Small boards have few
    /// routes and on large ones a try costs more, so both get fewer.
    pub tries: f32,
    /// The side on which `tries` applies.
    pub reference_side: f32,
    /// The most of `tries` that an even board gets. It keeps a 20×20 game under two seconds in a page.
    pub tries_ceiling: f32,
    /// Odd×odd boards have the most moves to save, and get up to this many times the tries.
    pub odd_tries: f32,
    /// Even a route with few forks has many rivals, so it is searched as if it had this many more.
    pub extra_forks: usize,
    /// The first temperature, in moves. It falls evenly to zero.
    pub temperature: f32,
    /// The most moves that one try adds to a route.
    pub most_growth: usize,
    /// The tenths of all detours that hug the body, and the most moves of one.
    pub hugging: (usize, usize),
    /// The same for those that go straight.
    pub straight: (usize, usize),
    /// The most moves of the others, which wander.
    pub longest_wander: usize,
    /// The work of one slice, counted in moves tried.
    pub slice_work: usize,

    /// The most steps of the search for the ramps after one route.
    pub proof_steps: usize,
    /// The steps, for each cell of the snake, after which that search takes a cell to be unavoidable.
    pub steps_per_cell: usize,
    /// After one in this many dead ends, a ramp's next move may leave the streets.
    pub dead_ends_per_stray: usize,
    /// The most moves that one dead end takes back.
    pub longest_retreat: usize,

    /// A route is given up before its wave, which is most of the work, if it could not be accepted
    /// even with a wave that costs this share of the best route's.
    pub hopeful_wave: f32,
    /// The weights are fitted on plain even boards. These adapt them to edges that wrap around,
    /// where the room has no centre...
    pub wrap: Scales,
    /// ...these to an odd×odd board after the opening...
    pub odd_midgame: Scales,
    /// ...and these in its endgame.
    pub odd_endgame: Scales,
    /// That endgame begins when the free cells are no more than this many sides. Any earlier, the
    /// body will be laid anew too often before the end.
    pub endgame_sides: f32,
    /// The weight of the wait for the spare. It is under 1 because the search exploits its errors.
    pub waste_weight: f32,
    /// The chance, for each lap of waiting, that the body loses its shape.
    pub reshaping: f32,
    /// The waste after that: this many laps for each doubling of the free cells.
    pub usual_laps: f32,

    /// The constants for a board with several foods.
    pub foods: FoodParams,
    /// The constants for a snake that is off the streets, with no known way onto them.
    pub rescue: RescueParams,
}

/// It lasts while the snake is shorter than so many `sides`, and under this `fill` of the board.
pub struct Opening {
    pub sides: f32,
    pub fill: f32,
}

/// The constants for several foods. A pair is for an empty board and a full one, and is blended.
/// The *leftovers* are the foods that a route does not eat.
pub struct FoodParams {
    /// The opening is shorter, since ramps must avoid the leftovers.
    pub opening: Opening,
    /// One try in this many makes for another food.
    pub tries_per_switch: usize,
    /// As [`Params::hopeful_wave`], for a wave that varies more.
    pub hopeful_wave: f32,
    /// The factor for the fitted weights of the wave's early bands...
    pub near_wave: [f32; 2],
    /// ...of its late ones...
    pub far_wave: [f32; 2],
    /// ...and of the body.
    pub body: f32,
    /// The weight of the mean moves to the nearest food, the one to come included.
    pub next_meal: f32,
    /// The weights of the moves to each leftover, nearest first.
    pub leftovers: [[f32; 2]; 4],
    /// The weight of each leftover's distance from the nearest other...
    pub isolation: [f32; 2],
    /// ...and from the middle of a board with walls.
    pub remoteness: f32,
}

/// The constants of the beam search that takes a game over.
pub struct RescueParams {
    /// From this fill on, the way round that the body runs decides the streets' orientation.
    pub crowded_percent: usize,
    /// The cost of each of the body's moves that is off the streets.
    pub stray_cost: i32,
    /// The cost of a free cell that is walled in on all sides.
    pub hole_cost: i32,
    /// The gain from each two free cells that lie side by side.
    pub pair_gain: i32,
    /// The cost of each move since the tail was last in reach.
    pub exposure_cost: i32,
    /// A random cost below this keeps the beam from going round the same loop.
    pub noise: usize,
    /// The lines in a round's first beam. Each further beam has twice as many...
    pub first_width: usize,
    /// ...up to this many times.
    pub doublings: usize,
    /// The board's cells for each move that is tried between two searches for streets that fit.
    pub cells_per_fit: usize,
    /// The work of trying one move is this plus the board's area.
    pub move_work: usize,
    /// The work of looking for loops that fit, for each cell of the board...
    pub matching_work: usize,
    /// ...and of making streets of them.
    pub paving_work: usize,
    /// The work of one slice.
    pub slice_work: usize,
    /// The work after which the snake moves on, whatever has been found.
    pub round_work: usize,
    /// After this many laps without food, the snake risks a meal that cuts off its tail.
    pub desperate_laps: usize,
}

/// Factors for the weights of each family of features.
#[derive(Clone, Copy)]
pub struct Scales {
    pub near_wave: f32,
    pub far_wave: f32,
    pub contacts: f32,
    pub outline: f32,
    pub room: f32,
}

/// The constants that the planner plays by.
pub const PARAMS: Params = Params {
    opening: Opening { sides: 4.0, fill: 0.35 },
    wrap_opening: Opening { sides: 5.5, fill: 0.49 },

    tries: 160.0,
    reference_side: 20.0,
    tries_ceiling: 0.8,
    odd_tries: 2.0,
    extra_forks: 25,
    temperature: 3.0,
    most_growth: 48,
    hugging: (5, 48),
    straight: (3, 20),
    longest_wander: 10,
    slice_work: 8000,

    proof_steps: 4000,
    steps_per_cell: 6,
    dead_ends_per_stray: 8,
    longest_retreat: 1024,

    hopeful_wave: 0.8,
    wrap: Scales { near_wave: 1.3, far_wave: 1.3, contacts: 1.1, outline: 1.0, room: 0.0 },
    odd_midgame: Scales { near_wave: 1.3, far_wave: 1.3, contacts: 0.8, outline: 0.9, room: 0.9 },
    odd_endgame: Scales { near_wave: 1.6, far_wave: 1.6, contacts: 0.8, outline: 0.6, room: 0.6 },
    endgame_sides: 5.5,
    waste_weight: 0.4,
    reshaping: 0.45,
    usual_laps: 0.14,

    foods: FoodParams {
        opening: Opening { sides: 4.0, fill: 0.22 },
        tries_per_switch: 8,
        hopeful_wave: 0.68,
        near_wave: [0.0, 0.5],
        far_wave: [0.45, 0.8],
        body: 0.66,
        next_meal: 0.5,
        leftovers: [[0.06, 0.06], [0.11, 0.27], [0.05, 0.05], [0.1, 0.1]],
        isolation: [0.14, 0.02],
        remoteness: 0.12,
    },
    rescue: RescueParams {
        crowded_percent: 60,
        stray_cost: 8,
        hole_cost: 8,
        pair_gain: 2,
        exposure_cost: 2,
        noise: 4,
        first_width: 8,
        doublings: 4,
        cells_per_fit: 32,
        move_work: 700,
        matching_work: 8,
        paving_work: 30_000,
        slice_work: 400_000,
        round_work: 24_000_000,
        desperate_laps: 12,
    },
};

impl Params {
    /// Whether the snake may leave the streets: in the opening, and for the meal that wins.
    pub fn may_roam(&self, map: &Map, position: &Position) -> bool {
        let (length, side) = (position.length() as f32, map.side());
        let Opening { sides, fill } = match (position.foods().len(), map.board().edges()) {
            (2.., _) => &self.foods.opening,
            (_, Edges::Wrap) => &self.wrap_opening,
            (_, Edges::Walls) => &self.opening,
        };
        length < side * sides.min(fill * side) || position.free_count() == 1
    }

    /// Whether the board has a spare, and the snake is long enough for the wait for it to matter.
    pub fn is_odd_endgame(&self, trail: &Trail) -> bool {
        trail.map.has_spare() && trail.free_count() as f32 <= self.endgame_sides * trail.map.side()
    }

    /// The tries for each fork of a route, at an effort of 1.
    pub fn tries_per_fork(&self, map: &Map) -> f32 {
        let size = map.side() / self.reference_side;
        let wanted = size.min(self.tries_ceiling);
        let wanted = if map.has_spare() { self.odd_tries * wanted } else { wanted };
        let affordable = 1.0 / (size * size);
        self.tries * wanted.min(affordable)
    }
}
