//! The coach: what it makes of a move, in a game against the tutor or in one that was played elsewhere.

pub mod answers;
mod mistake;
pub mod remarks;
mod retry;
pub mod warning;

pub use mistake::{Cost, Mistake, compare, judge, judge_at_leisure};
pub use retry::{Moment, Retrying};

use crate::chess::Game;
use crate::search::Budget;
use crate::search::judge::{Judge, Line, Variant};

/// The nodes for advice during a game.
const ADVICE: u64 = 80_000;

/// Best play from where the game stands.
pub fn advice(game: &Game, budget: &Budget) -> Option<Line> {
    Judge::in_game(game, Variant::of(game.start()), 1, budget).best(ADVICE).ok()
}
