//! The judge: one search that says how good a move is, for lines, goals, the coach and the opponent.
//!
//! Its work is counted in nodes and it uses no clock, so it gives the same answer on every machine.

mod compare;
pub mod evaluate;
mod material;
mod order;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod variant;

pub use compare::{Comparison, Grade};
pub use order::holds;
pub use score::{CERTAIN, FORCED, Prospect, Score, chances};
pub use variant::{Finish, Variant};

use super::{Budget, OverBudget};
use crate::chess::{Game, Move, Position, Role};
use score::WIN;
use search::{Node, Search};

/// No search goes further than this many plies, checks and captures aside.
const DEEPEST: u8 = 48;

/// The nodes for a quick opinion, and for advice that a learner will follow.
pub const GLANCE: u64 = 20_000;
pub const THOROUGH: u64 = 150_000;

/// Best play from a position, as far as the judge has looked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// For the side that moves first.
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

impl Line {
    pub fn first(&self) -> Move {
        self.moves[0]
    }

    /// In how many of its own moves the first side wins by force, if it does.
    pub fn wins_in(&self) -> Option<u8> {
        score::moves_to_win(self.score).filter(|_| self.score >= FORCED).map(|moves| moves as u8)
    }
}

/// A first move, with what is added to its score when moves are compared.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub m: Move,
    pub liking: Score,
}

/// Answers questions about one position. What it finds for one makes the next cheaper.
pub struct Judge {
    position: Position,
    budget: Budget,
    search: Search,
}

impl Judge {
    /// For a position with no past.
    pub fn new(position: &Position, budget: &Budget) -> Self {
        Self::in_game(&Game::new(*position), Variant::of(position), 1, budget)
    }

    /// For where a game stands. Going back to a position that has stood `times` times counts as a draw: 2 is the
    /// rule, and 1 keeps a player from wandering.
    pub fn in_game(game: &Game, variant: Variant, times: usize, budget: &Budget) -> Self {
        let position = *game.position();
        let recent = game.history().rev().take(usize::from(position.clock()) + 1);
        let keys: Vec<_> = recent.map(table::key).collect();
        let is_worn = |key: &&u64| keys.iter().filter(|other| other == key).count() >= times;
        let seen = keys[1..].iter().rev().filter(is_worn).chain(&keys[..1]).copied().collect();
        let meter = budget.at_most(THOROUGH).meter();
        Self { position, budget: budget.clone(), search: Search::new(&position, variant, meter, seen) }
    }

    /// Best play, found within about so many nodes. It is an error if there is no move, or no time to try each.
    pub fn best(&mut self, nodes: u64) -> Result<Line, OverBudget> {
        self.best_of(&self.position.legal_moves(), nodes)
    }

    /// Best play that starts with one of these legal moves.
    pub fn best_of(&mut self, moves: &[Move], nodes: u64) -> Result<Line, OverBudget> {
        let mut candidates: Vec<_> = moves.iter().map(|&m| Candidate { m, liking: 0 }).collect();
        // Of equal moves the first is kept, and nobody promotes to a bishop without a reason.
        candidates.sort_by_key(|candidate| candidate.m.promotion.is_some_and(|role| role != Role::Queen));
        self.favourite(&mut candidates, DEEPEST, nodes)
    }

    /// The moves, best first and `most` at most, that a short search finds to keep these winning chances.
    pub fn contenders(&mut self, least_chances: i32, most: usize) -> Vec<Move> {
        let mut rest = self.position.legal_moves();
        let next = || {
            let line =
                self.best_of(&rest, GLANCE).ok().filter(|line| chances(line.score) >= least_chances)?;
            rest.retain(|&m| m != line.first());
            Some(line.first())
        };
        std::iter::from_fn(next).take(most).collect()
    }

    /// Looks one ply further each time, up to `depth` or for as long as the nodes last.
    pub fn favourite(
        &mut self,
        candidates: &mut [Candidate],
        depth: u8,
        nodes: u64,
    ) -> Result<Line, OverBudget> {
        self.search.meter = self.budget.at_most(nodes).meter();
        let mut found: Option<Line> = None;
        for depth in 1..=i32::from(depth) {
            // The score seldom moves far from one depth to the next, and a narrow window is quicker.
            let guess = found.as_ref().map(|line| line.score + candidates[0].liking).filter(|_| depth > 4);
            let mut margins = [40; 2];
            loop {
                let window =
                    guess.map_or((-2 * WIN, 2 * WIN), |guess| (guess - margins[0], guess + margins[1]));
                match self.round(candidates, depth, window, &mut found) {
                    Err(OverBudget) => return found.filter(|_| depth > 1).ok_or(OverBudget),
                    Ok(top) if guess.is_some() && top <= window.0 => margins[0] *= 4,
                    Ok(top) if guess.is_some() && top >= window.1 => margins[1] *= 4,
                    Ok(_) => break,
                }
            }
            // A win that is this near has been seen in full.
            if found.as_ref().is_none_or(|line| WIN - line.score.abs() + 2 <= depth) {
                break;
            }
        }
        found.ok_or(OverBudget)
    }

    /// Tries each candidate at one depth, and puts the best first. Gives its score with its liking.
    fn round(
        &mut self,
        candidates: &mut [Candidate],
        depth: i32,
        (mut alpha, beta): (Score, Score),
        found: &mut Option<Line>,
    ) -> Result<Score, OverBudget> {
        for at in 0..candidates.len() {
            let Candidate { m, liking } = candidates[at];
            let next = self.position.after(m);
            let last = self.position.board().role_at(m.from).map(|role| (role, m.to));
            let child = Node { depth: depth - 1 + i32::from(next.is_check()), ply: 1, last };
            let is_unlikely = at > 3 && depth > 3 && !next.is_check() && self.position.captured(m).is_none();
            let reduction = (at > 0).then_some(is_unlikely.into());
            // No liking makes up for a slower win.
            let liking = if (CERTAIN..=WIN).contains(&alpha.abs()) { 0 } else { liking };
            let score = self.search.follow(&next, child, reduction, alpha - liking, beta - liking)?;
            let liked = if score.abs() >= CERTAIN { score } else { score + liking };
            if liked > alpha {
                alpha = liked;
                candidates[..=at].rotate_right(1);
                if alpha >= beta {
                    break;
                }
                self.search.extend_line(0, m);
                *found = Some(Line { score, moves: self.search.lines[0].clone() });
            }
        }
        Ok(alpha)
    }
}
