//! The moves of the tutor, on either side of the board. They depend only on the game, so a solution can be typed again.

use super::terms::Terms;
use crate::chess::{Game, Move, Position};
use crate::exercise::ending;
use crate::search::Budget;
use crate::search::endgame;
use crate::search::judge::{Judge, Line};
use crate::search::opponent::{self, Level};

/// The nodes for a move of the tutor's at full strength.
const FULL_STRENGTH: u64 = 40_000;

impl Terms {
    /// Best play for the side to move, as far as so many nodes show it. Going back to an earlier position counts
    /// as a draw, so whoever is ahead makes progress.
    pub fn best(&self, game: &Game, nodes: u64, budget: &Budget) -> Option<Line> {
        let mut judge = Judge::in_game(game, self.variant, 1, &budget.at_most(nodes));
        match self.exact_move(game) {
            Some(m) => judge.best_of(&[m], nodes.min(1_000)).ok(),
            None => judge.best(nodes).ok(),
        }
    }

    /// The tutor's move at `level`, or at its full strength. In an ending that the tables have, it never errs.
    pub fn reply(&self, game: &Game, level: Option<Level>, budget: &Budget) -> Option<Move> {
        let searched = || match level {
            Some(level) => opponent::reply(game, self.variant, level, 0, budget),
            None => self
                .best(game, FULL_STRENGTH, budget)
                .map(|line| self.variant.natural(game.position().turn(), line.first())),
        };
        self.exact_move(game).or_else(searched).filter(|_| !budget.is_stopped())
    }

    fn exact_move(&self, game: &Game) -> Option<Move> {
        let position = game.position();
        let (strong, force) = endgame::force(position)?;
        let aim = self.aim(force);
        match (strong == position.turn(), endgame::wins_in_time(position)) {
            (true, true) => endgame::best_attack(position, aim),
            (true, false) => endgame::hardest_try(
                position,
                &game.history().map(Position::board).copied().collect::<Vec<_>>(),
            ),
            (false, true) => endgame::best_defence(position, aim),
            (false, false) => ending::soundest_defence(position),
        }
    }
}
