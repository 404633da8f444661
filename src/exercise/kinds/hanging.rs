//! `hanging`: a side's undefended pieces that can legally be taken.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Position, Role, Side, Square};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Ability, Code, Keys, Reason, Setting};
use crate::search::exchange;
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("hanging", &[Key::SIDE.usually("black"), Key::ASK], build)
    .practising(|_| Some(Ability::Hanging));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let side: Side = keys.required("side")?;
    let position = setting.position();
    let board = position.board();
    let raid = position.with_turn(!side);
    let mut question = Hanging { position, side, loose: Bitboard::EMPTY, lost: Bitboard::EMPTY };
    for m in raid.legal_moves() {
        let Some(victim) = raid.captured(m) else { continue };
        // A pawn taken en passant is defended on the square that it crossed, not where it stands.
        let undefended = [victim, m.to].map(|square| (board.attackers(square, side) - victim).is_empty());
        if undefended == [true; 2] {
            question.loose |= victim;
        } else if undefended[0]
            || exchange::capture(&raid, m, keys.budget).map_or(true, |trade| trade.gain > 0)
        {
            question.lost |= victim;
        }
    }
    list::build(keys, question)
}

struct Hanging {
    position: Position,
    side: Side,
    loose: Bitboard,
    /// Defended, but lost in an exchange all the same.
    lost: Bitboard,
}

impl Hanging {
    /// The pieces that can legally take the one on `victim`.
    fn takers(&self, victim: Square) -> Bitboard {
        let raid = self.position.with_turn(!self.side);
        raid.legal_moves().into_iter().filter(|&m| raid.captured(m) == Some(victim)).map(|m| m.from).collect()
    }
}

impl ListQuestion for Hanging {
    fn position(&self) -> &Position {
        &self.position
    }

    fn ask(&self, count: bool) -> Text {
        msg!("hanging-ask", side = self.side, count = count)
    }

    fn required(&self) -> Bitboard {
        self.loose
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        let why = |square| msg!("hanging-lost-anyway", piece = Text::piece_on(self.position.board(), square));
        (self.lost - self.loose).into_iter().map(|square| (square.into(), why(square))).collect()
    }

    fn pieces_of(&self) -> Option<Side> {
        Some(self.side)
    }

    fn is_about_moves(&self) -> bool {
        self.position.legal_moves().into_iter().any(|m| self.position.is_en_passant(m))
    }

    fn stray(&self, square: Square) -> Reason {
        let board = self.position.board();
        if let Some(reason) = list::not_a_piece_of(board, self.side, square) {
            return reason;
        }
        let piece = Text::piece_on(board, square);
        let attackers = board.attackers(square, !self.side);
        let defenders = board.attackers(square, self.side);
        let takers = self.takers(square);
        if board.role(Role::King).has(square) {
            Reason::new(Code::King, msg!("hanging-king")).blame(square)
        } else if attackers.is_empty() && takers.is_empty() {
            Reason::new(Code::NotAttacked, msg!("hanging-not-attacked", piece = piece)).blame(square)
        } else if defenders.any() {
            let text = msg!("hanging-defended", piece = piece, defenders = Text::pieces_on(board, defenders));
            Reason::new(Code::Defended, text).blame(defenders).lines(defenders, square)
        } else {
            let text =
                msg!("hanging-untakeable", piece = piece, attackers = Text::pieces_on(board, attackers));
            Reason::new(Code::CannotBeTaken, text).blame(attackers).lines(attackers, square)
        }
    }

    fn nudge(&self) -> Text {
        msg!("hanging-nudge")
    }

    fn pointer(&self, missing: Square) -> Text {
        let taker = self.takers(missing).first().unwrap_or(missing);
        msg!("hanging-pointer", piece = Text::piece_on(self.position.board(), taker))
    }

    fn explanation(&self) -> Text {
        let board = self.position.board();
        let explain = |square| {
            let takers = Text::pieces_on(board, self.takers(square));
            msg!("hanging-explained", piece = Text::piece_on(board, square), takers = takers)
        };
        let each: Text = self.loose.sorted().into_iter().map(explain).collect();
        each.then(msg!("hanging-none").when(self.loose.is_empty()))
    }
}
