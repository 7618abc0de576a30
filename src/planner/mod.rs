//! The autoplayers, and the table that names them.
//!
//! A planner sees a [`Position`](crate::rules::Position), never the food's seed. Its budget is counted in work, not in
//! time, so one seed gives one game on every platform and at every speed.

mod autopilot;
mod bot;
mod explanation;
mod interface;
mod kind;
mod originals;
pub mod streets;
mod trial;

pub use self::{
    autopilot::Autopilot,
    bot::{Bot, BotMaker},
    explanation::{Explanation, Mark, Marking, Reason},
    interface::Planner,
    kind::PlannerKind,
    trial::{Milestone, Tally, Trial, milestones},
};
