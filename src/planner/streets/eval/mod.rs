//! Estimates the moves that will remain after a route.

mod bits;
mod contacts;
pub mod evaluator;
pub mod features;
pub mod fitted;
mod foods;
pub mod math;
mod shape;
mod steps;
mod waiting;
pub mod wave;
pub mod weights;
