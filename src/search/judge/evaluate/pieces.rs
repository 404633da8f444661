//! Where the pieces stand, what they control, and what they threaten.

use super::terms::{self, Tally};
use super::{advance, count};
use crate::chess::{Bitboard, Board, Position, Role, Side, attacks};

/// The squares that one side attacks.
pub(super) struct Control {
    /// By kind of piece.
    pub by: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
}

impl Control {
    /// Also counts what is found on the way: each piece's freedom, and its aim at the enemy king.
    #[inline(always)]
    pub fn of(board: &Board, side: Side, tally: &mut impl Tally) -> Self {
        let pawns = board.pieces(Role::Pawn.of(side));
        let [west, east] = attacks::pawns(side, pawns);
        let mut control = Self { by: [Bitboard::EMPTY; 6], once: west | east, twice: west & east };
        control.by[Role::Pawn as usize] = west | east;
        let [west, east] = attacks::pawns(!side, board.pieces(Role::Pawn.of(!side)));
        let free = !(pawns | west | east | board.pieces(Role::King.of(side)));
        let near_king = board.king(!side).map_or(Bitboard::EMPTY, attacks::king);
        // A bishop or a rook works through a queen in front of it.
        let occupied = board.occupied() - board.pieces(Role::Queen.of(side));
        for (kind, role) in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].into_iter().enumerate() {
            for from in board.pieces(role.of(side)) {
                let reach = attacks::of(role.of(side), from, occupied);
                control.add(role, reach);
                let freedom = (reach & free).len() >> usize::from(role == Role::Queen);
                tally.add(side, terms::MOBILITY + 12 * kind + freedom.min(11), 1);
                tally.endanger(!side, terms::ATTACKER + kind, (reach & near_king).any().into());
            }
        }
        control.add(Role::King, board.king(side).map_or(Bitboard::EMPTY, attacks::king));
        control
    }

    #[inline(always)]
    fn add(&mut self, role: Role, reach: Bitboard) {
        self.by[role as usize] |= reach;
        self.twice |= self.once & reach;
        self.once |= reach;
    }
}

#[inline(always)]
pub(super) fn placing(board: &Board, side: Side, tally: &mut impl Tally) {
    for role in Role::ALL {
        for square in board.pieces(role.of(side)) {
            let inward = usize::from(square.file().min(7 - square.file()));
            tally.add(side, terms::MATERIAL + role as usize, 1);
            tally.add(side, terms::PLACE + 32 * role as usize + 4 * advance(side, square) + inward, 1);
        }
    }
    let pawns = board.pieces(Role::Pawn.of(side));
    let bishops = board.pieces(Role::Bishop.of(side));
    tally.add(side, terms::BISHOP_PAIR, bishops.more_than_one().into());
    for bishop in bishops {
        tally.add(side, terms::BAD_BISHOP, count(pawns & Bitboard::shade(bishop.shade())));
    }
    for knight in board.pieces(Role::Knight.of(side)) {
        let is_outpost = advance(side, knight) > 3 && (attacks::pawn(!side, knight) & pawns).any();
        tally.add(side, terms::OUTPOST, is_outpost.into());
    }
    for rook in board.pieces(Role::Rook.of(side)) {
        let on_file = board.role(Role::Pawn) & Bitboard::file(rook.file());
        tally.add(
            side,
            terms::OPEN_FILE + usize::from(on_file.is_empty()),
            (on_file & pawns).is_empty().into(),
        );
    }
}

#[inline(always)]
pub(super) fn threats(
    position: &Position,
    side: Side,
    [ours, theirs]: [&Control; 2],
    tally: &mut impl Tally,
) {
    let board = position.board();
    let victims = board.side(!side) - board.role(Role::King);
    let [by_pawn, by_knight, by_bishop, by_rook, ..] = ours.by;
    let unguarded = !theirs.by[Role::Pawn as usize];
    let attacks = [by_pawn, by_knight | by_bishop, by_rook & unguarded, ours.once - theirs.once];
    let first = terms::THREAT + 20 * usize::from(position.turn() == side);
    for (attacker, attacked) in attacks.into_iter().enumerate() {
        for role in (attacked & victims).into_iter().filter_map(|victim| board.role_at(victim)) {
            tally.add(side, first + 5 * attacker + role as usize, 1);
        }
    }
    tally.add(side, terms::PINNED, (board.pinned(side) - board.role(Role::Pawn)).any().into());
}
