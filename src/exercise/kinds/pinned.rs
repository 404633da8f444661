//! `pinned`: a side's pieces that are pinned to their king.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Position, Side, Square, attacks};
use crate::exercise::goal::tactics::{Lineup, lineups};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Ability, Code, Keys, Reason, Setting};
use crate::text::{Text, msg};

pub const KIND: Kind =
    Kind::new("pinned", &[Key::SIDE.usually("black"), Key::ASK], build).practising(|_| Some(Ability::Pins));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let side: Side = keys.required("side")?;
    let position = setting.position();
    let lineups = lineups(position.board(), !side);
    list::build(keys, Pinned { position, side, lineups })
}

struct Pinned {
    position: Position,
    side: Side,
    lineups: Vec<Lineup>,
}

impl Pinned {
    fn to_the_king(&self) -> impl Iterator<Item = &Lineup> {
        self.lineups.iter().filter(|lineup| Some(lineup.back) == self.position.board().king(self.side))
    }

    /// Why the piece on `square`, with nothing of its own behind it under fire, is free to move.
    fn free(&self, square: Square, king: Square) -> Reason {
        let board = self.position.board();
        let piece = Text::piece_on(board, square);
        if king.line_to(square).is_none() {
            return Reason::new(Code::NotInLine, msg!("pinned-off-line", piece = piece, king = king))
                .blame(king);
        }
        let beyond = (attacks::line(king, square) & board.side(!self.side))
            .filter(|&enemy| attacks::between(king, enemy).has(square));
        let aims = |&enemy: &Square| {
            board.piece_at(enemy).is_some_and(|piece| attacks::of(piece, enemy, Bitboard::EMPTY).has(king))
        };
        let nearest = |enemies: Bitboard| enemies.into_iter().min_by_key(|&enemy| enemy.distance(square));
        if let Some(slider) = nearest(beyond.filter(aims)) {
            let others = (attacks::between(king, slider) & board.occupied()) - square;
            let slider_name = Text::piece_on(board, slider);
            let others_name = Text::pieces_on(board, others);
            let text = msg!("pinned-not-alone", piece = piece, slider = slider_name, others = others_name);
            Reason::new(Code::Blocked, text).blame(others).lines(slider, king)
        } else if let Some(enemy) = nearest(beyond) {
            let text = msg!("pinned-wrong-piece", piece = piece, enemy = Text::piece_on(board, enemy));
            Reason::new(Code::WrongShape, text).blame(enemy)
        } else {
            Reason::new(Code::NoPinner, msg!("pinned-no-pinner", piece = piece)).blame(square)
        }
    }
}

impl ListQuestion for Pinned {
    fn position(&self) -> &Position {
        &self.position
    }

    fn ask(&self, count: bool) -> Text {
        msg!("pinned-ask", side = self.side, count = count)
    }

    fn required(&self) -> Bitboard {
        self.position.board().pinned(self.side)
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        let board = self.position.board();
        let relative =
            self.lineups.iter().filter(|lineup| lineup.is_pin(board) && !self.required().has(lineup.front));
        relative.map(|pin| (pin.front.into(), pin.as_pin(board).then(msg!("pinned-relative")))).collect()
    }

    fn pieces_of(&self) -> Option<Side> {
        Some(self.side)
    }

    fn stray(&self, square: Square) -> Reason {
        let board = self.position.board();
        if let Some(reason) = list::not_a_piece_of(board, self.side, square) {
            return reason;
        }
        let shielding = self.lineups.iter().find(|lineup| lineup.front == square);
        match (board.king(self.side), shielding) {
            (Some(king), _) if king == square => Reason::new(Code::King, msg!("pinned-king")).blame(king),
            (_, Some(lineup)) => lineup.not_a_pin(board),
            (Some(king), None) => self.free(square, king),
            (None, None) => Reason::new(Code::NoKing, msg!("pinned-no-king", side = self.side)).blame(square),
        }
    }

    fn nudge(&self) -> Text {
        msg!("pinned-nudge")
    }

    fn pointer(&self, missing: Square) -> Text {
        let slider = self.to_the_king().find(|pin| pin.front == missing).map_or(missing, |pin| pin.slider);
        msg!("pinned-pointer", piece = Text::piece_on(self.position.board(), slider))
    }

    fn explanation(&self) -> Text {
        let pins: Text = self.to_the_king().map(|pin| pin.as_pin(self.position.board())).collect();
        pins.then(msg!("pinned-none").when(self.required().is_empty()))
    }
}
