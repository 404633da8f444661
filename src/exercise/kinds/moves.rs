//! `moves`: the squares that a piece may legally move to, castling included.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Castle, Position, Square};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::mover::{self, Mover};
use crate::exercise::{Ability, Code, Keys, Reason, Setting, reach};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("moves", &[Key::SQUARE, Key::ASK], build)
    .acting("square")
    .practising(|step| Some(mover::ability(step, Ability::Moves)));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let mover = Mover::read(keys, setting)?;
    list::build(keys, Moves(mover))
}

struct Moves(Mover);

impl ListQuestion for Moves {
    fn position(&self) -> &Position {
        &self.0.position
    }

    fn ask(&self, count: bool) -> Text {
        msg!("moves-ask", count = count, piece = self.0.named())
    }

    fn required(&self) -> Bitboard {
        self.0.destinations()
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        self.0.allowed()
    }

    fn subject(&self) -> Option<Square> {
        Some(self.0.square)
    }

    fn castling(&self, from: Square, to: Square) -> Option<Square> {
        let spelt = |castle: &Castle| (castle.king_from(), castle.rook_from()) == (from, to);
        let castle = Castle::all().find(spelt).filter(|castle| castle.at_home(self.0.position.board()))?;
        (from == self.0.square).then(|| castle.king_to())
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn stray(&self, square: Square) -> Reason {
        self.0.why_not(square).unwrap_or_else(|| Reason::new(Code::WrongShape, self.nudge()))
    }

    fn nudge(&self) -> Text {
        reach::moves(self.0.piece)
    }

    fn pointer(&self, missing: Square) -> Text {
        reach::pointer(self.0.position.board(), self.0.square, missing)
    }

    fn explanation(&self) -> Text {
        self.0.restraint()
    }
}
