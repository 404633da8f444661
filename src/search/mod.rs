//! Searches. Each takes a [`Budget`], and running out of it is an answer of its own.

mod budget;
mod checks;
pub mod endgame;
pub mod exchange;
pub mod judge;
pub mod mate;
pub mod opponent;
pub mod perft;
pub mod queens;
pub mod route;
pub mod tour;

pub use budget::{Budget, Meter, OverBudget};
