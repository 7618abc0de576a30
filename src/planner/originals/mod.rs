//! The autoplayers of the two original games, and what they share.

mod astar;
mod astar_cruise;
mod choice;
mod cruise;
mod cycle;
mod evidence;
mod food_search;
mod hunger;
mod reach;
mod tail_chase;
mod wave;

pub(super) use self::{
    astar::Astar, astar_cruise::AstarCruise, cruise::Cruise, cycle::runs_anticlockwise,
    reach::tail_in_reach_after, tail_chase::TailChase,
};
