//! The search itself: the attacker needs one move that works, the defender one that escapes.

use crate::chess::{Move, Position};
use crate::search::{Budget, Meter, OverBudget};

pub struct Search {
    meter: Meter,
    /// The defence that last escaped, by the number of moves left.
    killers: [Option<Move>; 256],
}

impl Search {
    pub fn new(budget: &Budget) -> Self {
        Self { meter: budget.meter(), killers: [None; 256] }
    }

    /// Whether the side to move forces mate within `moves`, which is at least 1.
    pub fn wins(&mut self, position: &Position, moves: u8) -> Result<bool, OverBudget> {
        self.meter.tick()?;
        for m in position.legal_moves() {
            if self.loses(&position.after(m), moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the side to move is mated now, or within `moves` more of the attacker's.
    pub fn loses(&mut self, position: &Position, moves: u8) -> Result<bool, OverBudget> {
        if moves == 0 {
            return Ok(position.is_checkmate());
        }
        let killer = self.killers[usize::from(moves)].filter(|&m| position.is_legal(m));
        if let Some(m) = killer
            && !self.wins(&position.after(m), moves)?
        {
            return Ok(false);
        }
        let defences = position.legal_moves();
        for &m in defences.iter().filter(|&&m| Some(m) != killer) {
            if !self.wins(&position.after(m), moves)? {
                self.killers[usize::from(moves)] = Some(m);
                return Ok(false);
            }
        }
        Ok(!defences.is_empty() || position.is_check())
    }
}
