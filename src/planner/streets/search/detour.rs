//! The ways in which the search changes a route.

use std::cmp::Reverse;

use crate::{
    planner::streets::{
        params::PARAMS,
        safety::{
            map::{CellIndex, PerCell},
            trail::{Avoid, Trail},
        },
    },
    random::Random,
};

/// How a detour chooses its moves.
#[derive(Clone, Copy)]
enum Style {
    Hugging,
    Straight,
    Wandering,
}

/// Makes a move that is not to `shunned`, and a few more in a random style. Moves may leave the
/// streets if `roam` is set. Fails at a dead end.
pub fn branch_off(
    trail: &mut Trail,
    shunned: CellIndex,
    roam: bool,
    random: &mut Random,
) -> Option<()> {
    trail.advance(trail.any_move(roam, Avoid::cell(shunned), random)?);
    let (style, longest) = match random.below(10) {
        tenth if tenth < PARAMS.hugging.0 => (Style::Hugging, PARAMS.hugging.1),
        tenth if tenth < PARAMS.hugging.0 + PARAMS.straight.0 => {
            (Style::Straight, PARAMS.straight.1)
        }
        _ => (Style::Wandering, PARAMS.longest_wander),
    };
    // Drawing twice makes short detours the most common.
    let longest = 1 + random.below(longest);
    for _ in 0..random.below(longest + 1) {
        if trail.has_eaten() {
            break;
        }
        let next = match style {
            Style::Hugging => hugging_exit(trail),
            Style::Straight => trail.best_exit(|cell| trail.turns_to(cell)),
            Style::Wandering => trail.any_move(roam, Avoid::NOTHING, random),
        };
        trail.advance(next?);
    }
    Some(())
}

/// Follows `ways` to a food, hugging the body where they are blocked. Fails at a dead end, or
/// when the route has grown to `longest` moves. It may take any lane if `roam` is set.
pub fn follow(
    trail: &mut Trail,
    ways: &PerCell<CellIndex>,
    longest: usize,
    roam: bool,
) -> Option<()> {
    while !trail.has_eaten() {
        if trail.moves() >= longest {
            return None;
        }
        let way = ways[trail.head()];
        let is_open = if roam { trail.can_enter(way) } else { trail.can_take(way) };
        trail.advance(if is_open { way } else { hugging_exit(trail)? });
    }
    Some(())
}

/// The exit whose neighbours stay covered for longest, which wastes least of the free space.
fn hugging_exit(trail: &Trail) -> Option<CellIndex> {
    let (now, tail_time, wall_cover) = (trail.now(), trail.tail_time(), trail.length() / 2);
    trail.best_exit(
        #[inline(always)]
        |cell| {
            let mut cover = 0;
            for side in trail.map.neighbours(cell) {
                let entered = trail.entered(side);
                cover += if entered > now { wall_cover } else { entered.saturating_sub(tail_time) };
            }
            // Between equals, going straight wins.
            Reverse(2 * cover + u32::from(!trail.turns_to(cell)))
        },
    )
}
