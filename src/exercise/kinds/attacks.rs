//! `attacks`: the squares that one piece, or a whole army, attacks.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Board, Position, Role, Side, Square, attacks};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Ability, Code, Keys, Reason, Setting, reach};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("attacks", &[Key::SQUARE, Key::SIDE, Key::ASK], build)
    .acting("square")
    .practising(|_| Some(Ability::Attacks));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.position();
    let (subject, side) = match keys.optional::<Side>("side")? {
        Some(side) if !keys.has("square") => (None, side),
        side => {
            let (square, piece) = setting.piece_at(keys, "square")?;
            if side.is_some_and(|side| side != piece.side) {
                keys.error(
                    "side",
                    msg!("attacks-other-side", piece = Text::piece_on(position.board(), square)),
                );
            }
            keys.hash("side", "");
            (Some(square), piece.side)
        }
    };
    if position.board().side(side).is_empty() {
        return Err(keys.error("side", msg!("attacks-no-army", side = side)));
    }
    list::build(keys, Attacks { position, subject, side })
}

struct Attacks {
    position: Position,
    /// The one attacker; without it, every piece of the side.
    subject: Option<Square>,
    side: Side,
}

impl Attacks {
    fn board(&self) -> &Board {
        self.position.board()
    }

    fn attackers(&self) -> Bitboard {
        self.subject.map_or(self.board().side(self.side), Bitboard::of)
    }

    /// What the attackers reach when only `occupied` stops their lines.
    fn reach(&self, occupied: Bitboard) -> Bitboard {
        let each = self
            .attackers()
            .into_iter()
            .filter_map(|from| Some(attacks::of(self.board().piece_at(from)?, from, occupied)));
        each.fold(Bitboard::EMPTY, |all, squares| all | squares)
    }

    fn defended(&self) -> Bitboard {
        self.reach(self.board().occupied()) & self.board().side(self.side)
    }

    fn named(&self) -> Text {
        self.subject.map_or_else(|| self.side.into(), |square| Text::piece_on(self.board(), square))
    }
}

impl ListQuestion for Attacks {
    fn position(&self) -> &Position {
        &self.position
    }

    fn ask(&self, count: bool) -> Text {
        match self.subject {
            Some(_) => msg!("attacks-ask", count = count, piece = self.named()),
            None => msg!("attacks-ask-army", count = count, side = self.side),
        }
    }

    fn required(&self) -> Bitboard {
        self.reach(self.board().occupied()) - self.board().side(self.side)
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        let occupied = self.board().occupied();
        let behind_king = self.reach(occupied - self.board().king(!self.side)) - self.reach(occupied);
        vec![
            (self.defended(), msg!("attacks-allowed-own")),
            (behind_king, msg!("attacks-allowed-behind-king")),
        ]
    }

    fn subject(&self) -> Option<Square> {
        self.subject
    }

    fn is_an_area(&self) -> bool {
        self.subject_role().is_none_or(|role| role == Role::King)
    }

    fn stray(&self, square: Square) -> Reason {
        reach::why_none(self.board(), self.attackers(), square, self.subject.is_some())
            .unwrap_or_else(|| Reason::new(Code::Unattacked, msg!("attacks-nobody", side = self.side)))
    }

    fn nudge(&self) -> Text {
        match self.subject.and_then(|square| self.board().piece_at(square)) {
            Some(piece) => reach::rule(piece).then(msg!("attacks-nudge-lines").when(piece.role.slides())),
            None => msg!("attacks-nudge-army"),
        }
    }

    fn pointer(&self, missing: Square) -> Text {
        let from = (self.board().attackers(missing, self.side) & self.attackers()).first().unwrap_or(missing);
        let piece =
            msg!("look-at-piece", piece = Text::piece_on(self.board(), from)).when(self.subject.is_none());
        Text::from(piece).then(reach::pointer(self.board(), from, missing))
    }

    fn explanation(&self) -> Text {
        let Some(square) = self.subject else {
            return Text::default();
        };
        // Nobody speaks of defending a king, which can never be taken.
        let board = self.board();
        let defended = self.defended() - self.board().king(self.side);
        let enemies = self.required() & board.occupied();
        let attacked =
            msg!("attacks-enemies", piece = self.named(), pieces = Text::pieces_on(board, enemies))
                .when(enemies.any());
        let defends =
            msg!("attacks-defends", piece = self.named(), pieces = Text::pieces_on(board, defended))
                .when(defended.any());
        let pinned = board.pinned(self.side).has(square);
        Text::from(attacked).then(defends).then(msg!("attacks-though-pinned").when(pinned))
    }
}
