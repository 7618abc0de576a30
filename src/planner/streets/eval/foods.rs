//! What the foods that a route leaves on the board will cost.

use super::{
    math::mix,
    wave::{Leftovers, MOST_LEFTOVERS},
};
use crate::{
    planner::streets::{
        params::{PARAMS, Scales},
        safety::trail::Trail,
    },
    rules::{Board, Cell, Edges},
};

/// Prices the leftovers of routes that begin in one position, which has several foods.
pub struct FoodCosts {
    fill: f32,
    /// For each food, the cost of where the others lie.
    placements: [f32; MOST_LEFTOVERS + 1],
}

impl FoodCosts {
    /// Takes the position from `trail`, whose route is empty.
    pub fn new(trail: &Trail) -> Self {
        let fill = trail.length() as f32 / trail.map.area() as f32;
        let mut costs = Self { fill, placements: Default::default() };
        let foods: Vec<_> = trail.foods().iter().map(|&food| trail.map.cell(food)).collect();
        for eaten in 0..foods.len() {
            let mut leftovers = foods.clone();
            leftovers.swap_remove(eaten);
            costs.placements[eaten] = costs.placement(trail.map.board(), &leftovers);
        }
        costs
    }

    fn blend(&self, [empty, full]: [f32; 2]) -> f32 {
        mix(empty, full, self.fill)
    }

    /// Foods that lie together, and in the middle, will be cheap to eat.
    fn placement(&self, board: &Board, leftovers: &[Cell]) -> f32 {
        let mut cost = 0.0;
        for &food in leftovers {
            let others = leftovers.iter().filter(|&&other| other != food);
            let isolation = others.map(|&other| board.distance(food, other)).min().unwrap_or(0);
            cost += self.blend(PARAMS.foods.isolation) * isolation as f32;
            if board.edges() == Edges::Walls {
                let from_middle = |at: u8, side: u8| f32::from((2 * at + 1).abs_diff(side)) / 2.0;
                let grid = board.grid();
                let remoteness =
                    from_middle(food.x, grid.width()) + from_middle(food.y, grid.height());
                cost += PARAMS.foods.remoteness * remoteness;
            }
        }
        cost
    }

    /// The factors for the weights, which are fitted for one food.
    pub fn scales(&self) -> Scales {
        let (near_wave, far_wave) =
            (self.blend(PARAMS.foods.near_wave), self.blend(PARAMS.foods.far_wave));
        let body = PARAMS.foods.body;
        Scales { near_wave, far_wave, contacts: body, outline: body, room: body }
    }

    /// The cost of where the route of `trail` leaves the other foods.
    pub fn of_placement(&self, trail: &Trail) -> f32 {
        let eaten = trail.foods().iter().position(|&food| food == trail.head());
        eaten.map_or(0.0, |eaten| self.placements[eaten])
    }

    /// The cost of the ways to them.
    pub fn of_ways(&self, trail: &Trail, leftovers: &Leftovers) -> f32 {
        let next_meal = PARAMS.foods.next_meal * leftovers.total as f32 / trail.free_count() as f32;
        let ways = leftovers.moves.iter().zip(&PARAMS.foods.leftovers);
        ways.fold(next_meal, |cost, (&moves, &weights)| cost + self.blend(weights) * moves as f32)
    }
}
