//! Making exercises from a seed and a topic.
//!
//! A [`Generator`] hands a [`Recipe`] to the topic's maker in `topics/`, which searches the made-up
//! games of `stage/` for a position that tests something. What it finds is written as a step's
//! fields and proved like any teacher's step, so every question can be exported.

mod bait;
mod dice;
mod export;
mod generator;
mod order;
mod stage;
#[cfg(test)]
mod tests;
mod topic;
mod topics;
mod workshop;

pub use export::{USUAL_COUNT, export};
pub use generator::{Generator, LEVELS, Recipe};
pub use order::{COUNTS, Order, SECONDS, piece_named, topic_list};
pub use topic::{Topic, trap_topic};
