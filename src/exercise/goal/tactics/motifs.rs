//! Forks, pins, skewers, discovered attacks and double checks: first the shape, then what it is worth.

use super::{Lineup, Ruled, Ruling, Trial, lineups, outcome};
use crate::chess::{Bitboard, Role, Square};
use crate::exercise::{Code, Idea, Reason};
use crate::search::OverBudget;
use crate::text::{Text, msg};

impl Trial<'_> {
    /// How the move wins something, if it does: its tactic, the rarest first, or else what it takes.
    pub(super) fn winning_tactic(&self) -> Result<Option<Reason>, OverBudget> {
        let outlook = self.outlook()?;
        if !outlook.gain.wins() || self.dawdles(&outlook)? {
            return Ok(None);
        }
        let tactics = [
            (Self::double_check as fn(&Self) -> Ruled, Idea::DoubleCheck),
            (Self::skewer, Idea::Skewer),
            (Self::discovered_attack, Idea::DiscoveredAttack),
            (Self::fork, Idea::Fork),
            (Self::pin, Idea::Pin),
        ];
        for (rule, idea) in tactics {
            if let Ruling::Met(shape) = rule(self)? {
                return Ok(Some(Reason {
                    text: msg!("tactic-is", idea = idea.title()).then(shape.text),
                    ..shape
                }));
            }
        }
        let taking = self.taking();
        Ok(Some(outcome::gain(taking, self, &outlook)))
    }

    pub(super) fn fork(&self) -> Ruled {
        let board = self.board();
        let piece = self.piece();
        let attacked = board.attacks_from(self.to) & board.side(!self.us());
        let drawn = |code, text| {
            attacked
                .into_iter()
                .fold(Reason::new(code, text).blame(self.to), |reason, to| reason.lines(self.to, to))
        };
        if !attacked.more_than_one() {
            let text = match attacked.first() {
                Some(target) => msg!("tactic-fork-one", piece = piece, target = self.name(target)),
                None => msg!("tactic-fork-none", piece = piece),
            };
            return Ok(Ruling::Shapeless(drawn(Code::NotFork, text)));
        }
        let mut threatened = Bitboard::EMPTY;
        for target in attacked {
            threatened |= self.threatens(self.to, target)?.then_some(target);
        }
        let outlook = self.outlook()?;
        // A defended piece counts after all if the answer to the other threat leaves it to be taken.
        let collected = outlook
            .line
            .get(usize::from(self.played.is_some()) + 1)
            .filter(|m| m.from == self.to)
            .map(|m| m.to);
        let prongs = threatened | (attacked & collected.filter(|_| outlook.gain.wins()));
        if let Some(spare) =
            (attacked - prongs).first().filter(|_| !prongs.more_than_one() && !outlook.gain.loses())
        {
            let guards = board.attackers(spare, !self.us());
            let text = msg!(
                "tactic-fork-defended",
                piece = piece,
                target = self.name(spare),
                guards = Text::pieces_on(board, guards)
            );
            return Ok(Ruling::Shapeless(drawn(Code::NotFork, text).blame(guards)));
        }
        let prongs = if prongs.more_than_one() { prongs } else { attacked };
        let text = msg!("tactic-forks", piece = piece, targets = Text::pieces_on(board, prongs));
        Ok(self.must_win(drawn(Code::Fork, text), &outlook))
    }

    /// The lineups that the move has made. Sliding along an old one makes none.
    fn new_lineups(&self) -> Vec<Lineup> {
        let old = lineups(self.before.board(), self.us());
        let mut new = lineups(self.board(), self.us());
        new.retain(|lineup| !old.iter().any(|old| (old.front, old.back) == (lineup.front, lineup.back)));
        // The one against the dearest pieces is the one to speak of.
        let rank = |square| self.board().role_at(square);
        new.sort_by_key(|lineup| std::cmp::Reverse(rank(lineup.front).max(rank(lineup.back))));
        new
    }

    fn no_lineup(&self, code: Code) -> Ruling {
        let landed = self.to;
        let slides = self.board().role_at(landed).is_some_and(Role::slides);
        Ruling::Shapeless(
            Reason::new(code, msg!("tactic-no-lineup", piece = self.name(landed), slides = slides))
                .blame(landed),
        )
    }

    pub(super) fn pin(&self) -> Ruled {
        let board = self.board();
        let made = self.new_lineups();
        match (made.iter().find(|lineup| lineup.is_pin(board)), made.first()) {
            (Some(pin), _) => self.must_not_lose(pin.drawn(Code::Pin, pin.as_pin(board))),
            (None, Some(other)) => Ok(Ruling::Shapeless(other.not_a_pin(board))),
            (None, None) => Ok(self.no_lineup(Code::NotPin)),
        }
    }

    pub(super) fn skewer(&self) -> Ruled {
        let board = self.board();
        let made = self.new_lineups();
        let mut miss = None;
        for lineup in &made {
            let front = self.name(lineup.front);
            let back = self.name(lineup.back);
            let text = if lineup.is_pin(board) {
                msg!("tactic-not-skewer-order", front = front, back = back)
            } else if self.threatens(lineup.slider, lineup.front)? {
                return Ok(
                    self.must_win(lineup.drawn(Code::Skewer, lineup.as_skewer(board)), &self.outlook()?)
                );
            } else {
                msg!("tactic-skewer-ignored", front = front)
            };
            miss.get_or_insert(lineup.drawn(Code::NotSkewer, text));
        }
        Ok(miss.map_or_else(|| self.no_lineup(Code::NotSkewer), Ruling::Shapeless))
    }

    /// The dearest enemy piece that the move has put under fire from a piece that stood still, and that piece.
    fn uncovered(&self) -> Option<(Square, Square)> {
        let board = self.board();
        let still = self.before.board().side(self.us());
        let attacks =
            |target| (self.newly_on(target) & still).into_iter().map(move |slider| (slider, target));
        board.side(!self.us()).into_iter().flat_map(attacks).max_by_key(|&(_, target)| board.role_at(target))
    }

    pub(super) fn discovered_attack(&self) -> Ruled {
        let Some((slider, target)) = self.uncovered() else {
            let text = msg!("tactic-nothing-uncovered", piece = self.piece());
            return Ok(Ruling::Shapeless(Reason::new(Code::NotDiscovered, text).blame(self.to)));
        };
        let text = msg!("tactic-uncovers", slider = self.name(slider), target = self.name(target));
        let shape = Reason::new(Code::DiscoveredAttack, text).blame(slider).lines(slider, target);
        let outlook = self.outlook()?;
        if outlook.gain.wins() || outlook.gain.loses() {
            return Ok(self.must_win(shape, &outlook));
        }
        // Where no discovered attack wins anything, the shape is all that can be asked for.
        Ok(if self.some_discovery_wins()? {
            Ruling::Lesser(outcome::loss(self, &outlook).opening(shape.text))
        } else {
            Ruling::Met(shape)
        })
    }

    fn some_discovery_wins(&self) -> Result<bool, OverBudget> {
        for m in self.before.legal_moves() {
            let rival = Trial::of_move(&self.before, m, self.budget);
            if rival.uncovered().is_some() && rival.outlook()?.gain.wins() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn double_check(&self) -> Ruled {
        let checkers = self.after.checkers();
        let names = Text::pieces_on(self.board(), checkers);
        let drawn = |code, text| match self.board().king(!self.us()) {
            Some(king) => Reason::new(code, text).blame(checkers).lines(checkers, king),
            None => Reason::new(code, text),
        };
        match checkers.len() {
            0 => Ok(Ruling::Shapeless(
                drawn(Code::NotCheck, msg!("tactic-no-check", piece = self.piece())).blame(self.to),
            )),
            1 => Ok(Ruling::Shapeless(drawn(Code::SingleCheck, msg!("tactic-single-check", piece = names)))),
            _ => self.must_not_lose(drawn(Code::DoubleCheck, msg!("tactic-double-check", pieces = names))),
        }
    }
}
