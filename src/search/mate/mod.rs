//! Proving forced mates: every key, the longest defence, and the refutation of a failed try.
//!
//! The prover follows the problemists' convention, in which neither the fifty-move rule nor
//! repetition draws. Positions must be [playable](Position::is_playable).

mod finish;
mod keys;
mod order;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::exchange::material_gain;
use super::{Budget, OverBudget};
use crate::chess::{Move, Position};
pub use finish::mates_at_once;
pub use keys::Solution;
use search::Search;

/// A number of the attacker's moves, the mating one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MateIn(pub u8);

impl MateIn {
    /// The deepest mate that a person may ask for.
    pub const MAX: Self = Self(12);
}

/// What comes of one attempt to force mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Try {
    Mate,
    /// Every defence with the shortest mate left after it: longest first, then alphabetical.
    Forces(Vec<(Move, MateIn)>),
    /// A defence that escapes: one that gains the most material, else the alphabetically first.
    Refuted(Move),
    /// Stalemate, or a defender with no king and no move.
    NoReply,
}

/// Answers questions about mates within one budget, remembering what it has proved.
pub struct Prover {
    search: Search<'static>,
}

impl Prover {
    pub fn new(budget: &Budget) -> Self {
        Self { search: Search::new(budget.meter(), None) }
    }

    /// Starts on a fresh budget, keeping all that has been proved.
    pub fn renew(&mut self, budget: &Budget) {
        self.search.meter = budget.meter();
    }

    /// The fewest moves in which the side to move forces mate, if that is `within` reach.
    pub fn shortest(&mut self, position: &Position, within: MateIn) -> Result<Option<MateIn>, OverBudget> {
        for moves in 1..=within.0 {
            if self.search.wins(position, moves)? {
                return Ok(Some(MateIn(moves)));
            }
        }
        Ok(None)
    }

    /// Whether the legal move `m` forces mate `within` so many moves, itself included.
    pub fn is_key(&mut self, position: &Position, m: Move, within: MateIn) -> Result<bool, OverBudget> {
        self.search.loses(&position.after(m), within.0 - 1)
    }

    /// The alphabetically first key of the shortest mate, and that mate's length.
    pub fn best_move(
        &mut self,
        position: &Position,
        within: MateIn,
    ) -> Result<Option<(Move, MateIn)>, OverBudget> {
        let Some(length) = self.shortest(position, within)? else {
            return Ok(None);
        };
        for m in position.legal_moves() {
            if self.is_key(position, m, length)? {
                return Ok(Some((m, length)));
            }
        }
        Ok(None)
    }

    /// The shortest mate played out against the longest defence; empty if there is none `within` reach.
    pub fn main_line(&mut self, position: &Position, within: MateIn) -> Result<Vec<Move>, OverBudget> {
        let mut line = Vec::new();
        let mut position = *position;
        while let Some((m, length)) = self.best_move(&position, within)? {
            line.push(m);
            let Try::Forces(defences) = self.judge(&position, m, length)? else { break };
            let Some(&(defence, _)) = defences.first() else { break };
            line.push(defence);
            position = position.after(m).after(defence);
        }
        Ok(line)
    }

    /// As [`Prover::is_key`], with the defences or the refutation.
    pub fn judge(&mut self, position: &Position, m: Move, within: MateIn) -> Result<Try, OverBudget> {
        let after = position.after(m);
        let mut defences = after.legal_moves();
        if defences.is_empty() {
            return Ok(if after.is_check() { Try::Mate } else { Try::NoReply });
        }
        // A learner understands "it takes your queen" sooner than any quiet escape.
        defences.sort_by_key(|&defence| Reverse(material_gain(&after, defence)));
        let left = MateIn(within.0.saturating_sub(1));
        let mut lines = Vec::with_capacity(defences.len());
        for defence in defences {
            match self.shortest(&after.after(defence), left)? {
                Some(length) => lines.push((defence, length)),
                None => return Ok(Try::Refuted(defence)),
            }
        }
        lines.sort_unstable_by_key(|&(defence, length)| (Reverse(length), defence));
        Ok(Try::Forces(lines))
    }
}
