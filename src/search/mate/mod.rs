//! Proving forced mates: every key, the longest defence, and the refutation of a failed try.
//!
//! The prover follows the problemists' convention, in which neither the fifty-move rule nor
//! repetition draws.

mod search;

use std::cmp::Reverse;

use super::{Budget, OverBudget};
use crate::chess::{Move, Position};
use search::Search;

/// A number of the attacker's moves, the mating one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MateIn(pub u8);

impl MateIn {
    /// The deepest mate that a person may ask for.
    pub const MAX: Self = Self(12);
}

/// Every way to start a forced mate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// The first moves that force mate in time, in alphabetical order.
    pub keys: Vec<Move>,
    /// The shortest mate, if one was found.
    pub mate_in: Option<MateIn>,
    /// The budget ran out, so there may be more keys.
    pub undecided: bool,
}

/// What comes of one attempt to force mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Try {
    Mate,
    /// Every defence with the shortest mate left after it: longest first, then alphabetical.
    Forces(Vec<(Move, MateIn)>),
    /// A defence that escapes: one that takes the most valuable piece, else the alphabetically first.
    Refuted(Move),
    /// Stalemate, or a defender with no king and no move.
    NoReply,
}

/// Answers questions about mates within one budget, remembering what it has proved.
pub struct Prover {
    search: Search,
}

impl Prover {
    pub fn new(budget: &Budget) -> Self {
        Self { search: Search::new(budget) }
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
            if self.search.loses(&position.after(m), length.0 - 1)? {
                return Ok(Some((m, length)));
            }
        }
        Ok(None)
    }

    /// Every first move that forces mate `within` so many moves.
    pub fn solve(&mut self, position: &Position, within: MateIn) -> Solution {
        let mut solution = Solution::default();
        let moves = position.legal_moves();
        'deepening: for length in 1..=within.0 {
            for &m in &moves {
                if solution.keys.contains(&m) {
                    continue;
                }
                match self.search.loses(&position.after(m), length - 1) {
                    Ok(true) => {
                        solution.keys.push(m);
                        solution.mate_in.get_or_insert(MateIn(length));
                    }
                    Ok(false) => {}
                    Err(OverBudget) => {
                        solution.undecided = true;
                        break 'deepening;
                    }
                }
            }
        }
        solution.keys.sort_unstable();
        solution
    }

    /// Whether the legal move `m` forces mate `within` so many moves, itself included.
    pub fn judge(&mut self, position: &Position, m: Move, within: MateIn) -> Result<Try, OverBudget> {
        let after = position.after(m);
        let mut defences = after.legal_moves();
        if defences.is_empty() {
            return Ok(if after.is_check() { Try::Mate } else { Try::NoReply });
        }
        // A learner understands "it takes your queen" sooner than any quiet escape.
        defences.sort_by_key(|&defence| {
            let taken = after.captured(defence).and_then(|square| after.board().role_at(square));
            Reverse(taken.map_or(0, |role| role.value()))
        });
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
