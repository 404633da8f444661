//! What the tactical goals ask about a move on trial, or a piece put on the board.

use super::Trial;
use crate::chess::{Bitboard, Board, Position, Role, Side, Square};
use crate::search::OverBudget;
use crate::search::exchange::{self, Depth, Outlook};
use crate::text::Text;

impl Trial<'_> {
    /// What comes of it, as far as the tutor looks.
    pub fn outlook(&self) -> Result<Outlook, OverBudget> {
        self.deep.map_or_else(|| self.look(Depth::Combination), |deep| Ok(deep.clone()))
    }

    pub(super) fn us(&self) -> Side {
        !self.after.turn()
    }

    pub(super) fn board(&self) -> &Board {
        self.after.board()
    }

    /// The piece on `square` afterwards, by name.
    pub(super) fn name(&self, square: Square) -> Text {
        Text::piece_on(self.board(), square)
    }

    pub(super) fn look(&self, depth: Depth) -> Result<Outlook, OverBudget> {
        match self.played {
            Some(m) => exchange::after(&self.before, m, depth, self.budget),
            None => exchange::waiting(&self.after, depth, self.budget),
        }
    }

    /// Whether it loses anything, as far as the tutor looks.
    pub(super) fn loses(&self) -> Result<bool, OverBudget> {
        match self.played {
            Some(m) if self.deep.is_none() => {
                exchange::loses(&self.before, m, Depth::Combination, self.budget)
            }
            _ => Ok(self.outlook()?.gain.loses()),
        }
    }

    /// The position that an outlook's line starts from.
    pub(super) fn start(&self) -> &Position {
        if self.played.is_some() { &self.before } else { &self.after }
    }

    /// The learner's pieces that attack or defend `square` now, and did not before.
    pub(super) fn newly_on(&self, square: Square) -> Bitboard {
        let old = self.before.board().attackers(square, self.us());
        let kept = self.played.filter(|m| old.has(m.from)).map(|m| m.to);
        self.board().attackers(square, self.us()) - old - kept
    }

    /// Whether the attack from `from` on the enemy piece on `target` must be answered: it is a check, or
    /// taking would gain something.
    pub(super) fn threatens(&self, from: Square, target: Square) -> Result<bool, OverBudget> {
        let board = self.board();
        let worth = |square| board.role_at(square).map_or(0, Role::value);
        let dearer = worth(target) > worth(from) && !board.role(Role::King).has(from);
        if board.role(Role::King).has(target) || dearer || board.attackers(target, !self.us()).is_empty() {
            return Ok(true);
        }
        let exchange = exchange::on_square(&self.after.with_turn(self.us()), target, self.budget)?;
        Ok(exchange.is_some_and(|exchange| exchange.gain > 0))
    }
}
