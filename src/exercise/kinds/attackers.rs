//! `attackers`: the pieces of one side that attack a square.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Position, Role, Side, Square, attacks};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Ability, Code, Keys, Reason, Setting, facts, reach};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("attackers", KEYS, build).practising(|_| Some(Ability::Attackers));

const KEYS: &[Key] = &[Key::SQUARE, Key::SIDE.usually("white"), Key::ASK];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.position();
    let square = keys.required("square")?;
    let side = match position.board().piece_at(square) {
        Some(piece) => keys.or("side", !piece.side)?,
        None => keys.required("side")?,
    };
    list::build(keys, Attackers { position, square, side })
}

struct Attackers {
    position: Position,
    square: Square,
    side: Side,
}

impl ListQuestion for Attackers {
    fn position(&self) -> &Position {
        &self.position
    }

    fn ask(&self, count: bool) -> Text {
        let board = self.position.board();
        let defend = board.side(self.side).has(self.square);
        match board.piece_at(self.square) {
            Some(_) => msg!(
                "attackers-ask-piece",
                count = count,
                side = self.side,
                piece = Text::piece_on(board, self.square),
                defend = defend
            ),
            None => msg!("attackers-ask", count = count, side = self.side, square = self.square),
        }
    }

    fn required(&self) -> Bitboard {
        self.position.board().attackers(self.square, self.side)
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        let stepped = facts::double_step(&self.position).is_some_and(|step| step.to == self.square)
            && self.side == self.position.turn();
        let crossed = self.position.en_passant().filter(|_| stepped);
        let pawns = crossed.map_or(Bitboard::EMPTY, |crossed| attacks::pawn(!self.side, crossed));
        vec![(
            pawns & self.position.board().pieces(Role::Pawn.of(self.side)),
            msg!("attackers-allowed-en-passant"),
        )]
    }

    fn subject(&self) -> Option<Square> {
        Some(self.square)
    }

    fn subject_is_target(&self) -> bool {
        true
    }

    fn pieces_of(&self) -> Option<Side> {
        Some(self.side)
    }

    fn stray(&self, square: Square) -> Reason {
        let board = self.position.board();
        list::not_a_piece_of(board, self.side, square)
            .or_else(|| reach::why_none(board, square.into(), self.square, true))
            .unwrap_or_else(|| Reason::new(Code::WrongShape, self.nudge()))
    }

    fn nudge(&self) -> Text {
        msg!("attackers-nudge", square = self.square)
    }

    fn pointer(&self, missing: Square) -> Text {
        msg!("attackers-pointer", piece = self.position.board().piece_at(missing).map(Text::from))
    }

    fn explanation(&self) -> Text {
        let board = self.position.board();
        let pieces = self.required();
        let pinned = msg!("attacks-though-pinned").when((board.pinned(self.side) & pieces).any());
        Text::from(
            msg!("attackers-named", pieces = Text::pieces_on(board, pieces), square = self.square)
                .when(pieces.any()),
        )
        .then(pinned)
    }
}
