//! The goals about defending: a safe move, protecting a piece, and stopping a mate.

use super::{Aim, Ruled, Ruling, Trial, outcome};
use crate::chess::{Move, Position, Role};
use crate::exercise::{Code, Reason, Setback};
use crate::search::exchange::{self, Depth, Gain};
use crate::search::mate::{MateIn, Prover};
use crate::search::{Budget, OverBudget};
use crate::text::{Text, msg};

/// The longest mate that counts as a threat.
const THREAT: MateIn = MateIn(2);

/// A hint is not worth a long wait.
const HINT_NODES: u64 = 100_000;

/// The move with which the opponent would start a mate, if the side to move in `position` passed.
fn mate_threat(position: &Position, prover: &mut Prover) -> Result<Option<Move>, OverBudget> {
    if position.is_check() {
        return Ok(None);
    }
    Ok(prover.best_move(&position.with_turn(!position.turn()), THREAT)?.map(|(m, _)| m))
}

pub(super) fn safe_nudge(aim: &Aim) -> Text {
    let raid = aim.position.with_turn(!aim.position.turn());
    let grabs = exchange::grabs(&raid, &Budget::new(HINT_NODES)).unwrap_or_default();
    let victim = grabs.first().and_then(|grab| raid.captured(grab.line[0]));
    let danger = victim.map(|victim| msg!("nudge-in-danger", piece = Text::piece_on(raid.board(), victim)));
    Text::from(danger).then(msg!("nudge-safe"))
}

pub(super) fn stop_mate_nudge(aim: &Aim) -> Text {
    let threat = mate_threat(aim.position, &mut Prover::new(&Budget::new(HINT_NODES))).ok().flatten();
    let danger =
        threat.map(|m| msg!("nudge-threat", piece = Text::piece_on(aim.position.board(), m.from), to = m.to));
    Text::from(danger).then(msg!("nudge-stop-mate"))
}

impl Trial<'_> {
    pub(super) fn safe(&self) -> Ruled {
        Ok(match self.must_not_lose(Reason::new(Code::Safe, Text::default()))? {
            Ruling::Met(reason) if reason.code == Code::Safe => {
                Ruling::Met(Reason { text: msg!("tactic-safe").then(reason.text), ..reason })
            }
            ruling => ruling,
        })
    }

    pub(super) fn protect(&self) -> Ruled {
        let target = self.target.unwrap_or(self.to);
        let board = self.board();
        let ward = Text::piece_on(self.before.board(), target);
        if !board.side(self.us()).has(target) {
            let text = msg!("tactic-protect-moved", target = ward);
            return Ok(self.misses(Reason::new(Code::NotProtect, text).blame(self.to)));
        }
        // A piece behind a defender, on the same line, backs it up.
        let front = board.attackers(target, self.us());
        let backing =
            board.attackers_through(target, self.us(), board.occupied() - (front - board.role(Role::King)));
        let guards = self.newly_on(target) | (backing & self.to);
        if guards.is_empty() {
            return Ok(self.out_of_reach(
                Code::NotProtect,
                msg!("tactic-not-protected", target = ward),
                target,
            ));
        }
        let text = msg!("tactic-protects", guards = Text::pieces_on(board, guards), target = ward);
        self.must_not_lose(Reason::new(Code::Protect, text).blame(guards).lines(guards, target))
    }

    pub(super) fn stop_mate(&self) -> Ruled {
        let mut prover = Prover::new(self.budget);
        let threat = mate_threat(&self.before, &mut prover)?;
        if threat.is_none() && !self.before.is_check() {
            return Ok(self.misses(Reason::new(Code::NoThreat, msg!("tactic-no-threat")).blame(self.to)));
        }
        // Most wrong moves allow the mate at once, which needs no deep search.
        let glance = self.look(Depth::Captures)?;
        if glance.gain == Gain::Mated {
            return Ok(Ruling::Missed(outcome::loss(self, &glance)));
        }
        if self.loses()? {
            let outlook = self.outlook()?;
            if outlook.gain == Gain::Mated {
                return Ok(Ruling::Missed(outcome::loss(self, &outlook)));
            } else if outlook.gain.loses() && self.could_do_better(&outlook)? {
                let price = outcome::loss(self, &outlook);
                return Ok(Ruling::Lesser(price.opening(msg!("tactic-stops-at-a-price"))));
            }
        }
        if self.after.is_check() && !self.outlook()?.gain.wins() {
            for reply in self.after.legal_moves() {
                let next = self.after.after(reply);
                if self.after.captured(reply).is_none()
                    && threat.is_some()
                    && mate_threat(&next, &mut prover)? == threat
                {
                    let reason = Reason::new(Code::OnlyDelays, msg!("tactic-only-delays"))
                        .blame(threat.map(|m| m.from));
                    return Ok(Ruling::Lesser(Setback::of(self, Some(reply), reason)));
                }
            }
        }
        let text = match threat {
            Some(m) => msg!("tactic-stopped", piece = Text::piece_on(self.before.board(), m.from), to = m.to),
            None => msg!("tactic-escaped"),
        };
        Ok(Ruling::Met(Reason::new(Code::StopMate, text)))
    }

    /// Whether some other move loses less. A loss that nothing avoids is not held against a move.
    pub(super) fn could_do_better(&self, outlook: &exchange::Outlook) -> Result<bool, OverBudget> {
        Ok(self.played.is_none()
            || exchange::can_beat(&self.before, outlook.gain, Depth::Combination, self.budget)?)
    }
}
