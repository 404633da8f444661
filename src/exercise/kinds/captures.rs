//! `captures`: the pieces that a piece may legally capture.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Move, Position, Role, Side, Square};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::mover::{self, Mover};
use crate::exercise::{Ability, Code, Keys, Reason, Setting, reach};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("captures", &[Key::SQUARE, Key::ASK], build)
    .acting("square")
    .practising(|step| Some(mover::ability(step, Ability::Captures)));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let mover = Mover::read(keys, setting)?;
    list::build(keys, Captures(mover))
}

struct Captures(Mover);

impl Captures {
    /// The piece that going to `to` would legally take.
    fn victim(&self, to: Square) -> Option<Square> {
        self.0.position.captured(Move::new(self.0.square, to)).filter(|_| self.0.destinations().has(to))
    }
}

impl ListQuestion for Captures {
    fn position(&self) -> &Position {
        &self.0.position
    }

    fn ask(&self, count: bool) -> Text {
        msg!("captures-ask", count = count, piece = self.0.named())
    }

    fn required(&self) -> Bitboard {
        self.0.destinations().into_iter().filter_map(|to| self.victim(to)).collect()
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        self.0.allowed()
    }

    fn subject(&self) -> Option<Square> {
        Some(self.0.square)
    }

    fn pieces_of(&self) -> Option<Side> {
        Some(!self.0.piece.side)
    }

    /// For en passant, the landing square stands for the pawn.
    fn alias(&self, square: Square) -> Square {
        self.victim(square).unwrap_or(square)
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn stray(&self, square: Square) -> Reason {
        let board = self.0.position.board();
        let side = self.0.piece.side;
        // A pawn beside ours could only be taken en passant, so that is the move to explain.
        let landing = |pawn: Square| {
            let is_beside = matches!(self.0.square.delta(pawn), (-1 | 1, 0)) && pawn.rank() == side.rank(4);
            let are_pawns = self.0.piece.role == Role::Pawn && board.pieces(Role::Pawn.of(!side)).has(pawn);
            pawn.offset(0, side.forward()).filter(|&to| is_beside && are_pawns && !board.occupied().has(to))
        };
        let to = if board.occupied().has(square) {
            landing(square).or(Some(square))
        } else {
            square.offset(0, -side.forward()).and_then(landing)
        };
        let why = to.and_then(|to| self.0.why_not(to));
        why.unwrap_or_else(|| Reason::new(Code::NothingToCapture, msg!("captures-empty")))
    }

    fn nudge(&self) -> Text {
        reach::rule(self.0.piece).then(msg!("captures-nudge"))
    }

    fn pointer(&self, missing: Square) -> Text {
        reach::pointer(self.0.position.board(), self.0.square, missing)
    }

    fn explanation(&self) -> Text {
        let board = self.0.position.board();
        let victims = self.required();
        let named = Text::pieces_on(board, victims);
        let spared = (board.attacks_from(self.0.square) & board.side(!self.0.piece.side)) - self.accepted();
        // What holds a king back is each piece's own defender.
        let restraint = match self.0.piece.role {
            Role::King => spared.into_iter().filter_map(|to| Some(self.0.why_not(to)?.text)).collect(),
            _ => self.0.restraint(),
        };
        Text::from(msg!("captures-victims", piece = self.0.named(), pieces = named).when(victims.any()))
            .then(restraint)
    }
}
