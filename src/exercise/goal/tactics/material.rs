//! The goals about taking: winning material, the best capture, and attacking a piece.

use super::{Ruled, Ruling, Trial, outcome};
use crate::chess::{Move, Square};
use crate::exercise::{Code, Reason, reach};
use crate::search::OverBudget;
use crate::search::exchange::{self, Depth, Gain, Outlook};
use crate::text::{Text, msg};

impl Trial<'_> {
    /// "You take the rook on a8", if that is so.
    pub(super) fn taking(&self) -> Reason {
        let board = self.before.board();
        let victim = self.played.and_then(|m| self.before.captured(m));
        let text = victim.map(|victim| msg!("tactic-you-take", victim = Text::piece_on(board, victim)));
        Reason::new(Code::Capture, text.into())
    }

    pub(super) fn win_material(&self) -> Ruled {
        let outlook = self.outlook()?;
        if outlook.gain.wins() && self.dawdles(&outlook)? {
            return Ok(self.falls_short(Reason::new(Code::Slow, msg!("tactic-slow")).blame(self.to)));
        }
        Ok(self.must_win(self.taking(), &outlook))
    }

    /// Whether a move that takes nothing wins no more, and no sooner, than not moving at all would.
    pub(super) fn dawdles(&self, outlook: &Outlook) -> Result<bool, OverBudget> {
        if self.before.is_check() || self.played.is_some_and(|m| exchange::material_gain(&self.before, m) > 0)
        {
            return Ok(false);
        }
        let passing = |depth| exchange::waiting(&self.before.with_turn(!self.us()), depth, self.budget);
        Ok(outlook.gain <= passing(Depth::Combination)?.gain
            && self.look(Depth::Reply)?.gain <= passing(Depth::Reply)?.gain)
    }

    pub(super) fn best_capture(&self) -> Ruled {
        let before = &self.before;
        let Some(m) = self.played.filter(|&m| before.captured(m).is_some()) else {
            let text = msg!("tactic-no-capture", piece = self.piece());
            return Ok(self.misses(Reason::new(Code::NotCapture, text).blame(self.to)));
        };
        let outlook = self.outlook()?;
        if outlook.gain.loses() {
            return Ok(self.must_win(self.taking(), &outlook));
        }
        let rivals: Vec<Move> = before
            .legal_moves()
            .into_iter()
            .filter(|&rival| rival != m && before.captured(rival).is_some())
            .collect();
        // The capture that a count on its square puts first stands, even if a combination would win more.
        let counted = exchange::capture(before, m, self.budget)?.gain;
        let mut first_by_count = outlook.gain >= Gain::Material(counted);
        let mut first_by_search = true;
        for rival in rivals {
            let gain = exchange::after(before, rival, Depth::Combination, self.budget)?.gain;
            if gain > outlook.gain {
                first_by_search = false;
                first_by_count &=
                    gain != Gain::Mates && exchange::capture(before, rival, self.budget)?.gain <= counted;
            }
        }
        let taking = self.taking().text;
        Ok(match (first_by_count || first_by_search, outlook.gain.wins()) {
            (true, _) => {
                let gain = outcome::gain(Reason::new(Code::BestCapture, taking), self, &outlook);
                Ruling::Met(Reason { text: gain.text.then(msg!("tactic-best-capture")), ..gain })
            }
            (false, true) => self.falls_short(outcome::gain(
                Reason::new(Code::LesserCapture, taking).blame(m.to),
                self,
                &outlook,
            )),
            (false, false) => Ruling::Lesser(outcome::loss(self, &outlook).opening(taking)),
        })
    }

    pub(super) fn attack(&self) -> Ruled {
        let target = self.target.unwrap_or(self.to);
        let board = self.board();
        let victim = Text::piece_on(self.before.board(), target);
        if !board.side(!self.us()).has(target) {
            let text = msg!("tactic-attack-took", target = victim);
            return Ok(self.misses(Reason::new(Code::NotAttack, text).blame(self.to)));
        }
        // A piece that attacked it already does so anew from its new square.
        let attackers = self.newly_on(target) | (board.attackers(target, self.us()) & self.to);
        if attackers.is_empty() {
            return Ok(self.out_of_reach(
                Code::NotAttack,
                msg!("tactic-not-attacked", target = victim),
                target,
            ));
        }
        let text = msg!("tactic-attacks", attackers = Text::pieces_on(board, attackers), target = victim);
        self.must_not_lose(Reason::new(Code::Attack, text).blame(attackers).lines(attackers, target))
    }

    /// `text`, and then why the piece that has landed does not reach `target`.
    pub(super) fn out_of_reach(&self, code: Code, text: Text, target: Square) -> Ruling {
        let board = self.board();
        let from = self.to;
        let why = board.piece_at(from).map(|piece| reach::why_not(board, piece, from, target));
        let why = why.unwrap_or_else(|| Reason::new(code, Text::default()));
        self.misses(Reason { code, text: text.then(why.text), ..why })
    }
}
