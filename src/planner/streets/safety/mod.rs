//! The streets, the plan that always exists on them, and the check of any other plan.

pub mod distance_field;
pub mod footprints;
#[cfg(test)]
mod invariant;
pub mod lanes;
pub mod loops;
pub mod map;
pub mod plan;
pub mod proof;
mod rings;
pub mod trail;
