//! Whether there is a mate in one: the question on which a proof spends most of its time.
//!
//! A mating move gives check and leaves the king no square to flee to (no "flight"). Both can be estimated
//! from what the attacker's pieces attack now, so only the rare move that passes both tests is played out.

use arrayvec::ArrayVec;

use crate::chess::{Bitboard, Move, Position, Role, Square, Wing, attacks};
use crate::search::checks::discoverers;

/// The attacker's hold on the squares around the defender's king.
struct Net {
    /// The king's neighbours, less those that its own pieces fill.
    field: Bitboard,
    attacked: Bitboard,
    attacked_twice: Bitboard,
    /// `lit` is what the attacker's sliders attack now, and `beams` what they would attack on an empty board.
    lit: Bitboard,
    beams: Bitboard,
}

impl Net {
    #[inline(always)]
    fn add(&mut self, attacks: Bitboard) {
        self.attacked_twice |= self.attacked & attacks;
        self.attacked |= attacks;
    }

    /// The flights that the piece on `from` must itself guard after moving, if the move is to mate. It
    /// now `attacks` these squares. Flights that another piece guards are left out, and so are those
    /// that a slider might guard once `from` is empty.
    #[inline(always)]
    fn left_to(&self, from: Square, attacks: Bitboard) -> Bitboard {
        let by_others = self.attacked_twice | (self.attacked - attacks);
        let uncovered =
            if self.lit.has(from) { self.beams & span(Role::Queen, from) } else { Bitboard::EMPTY };
        self.field - by_others - uncovered
    }
}

/// What a knight or a slider attacks on an empty board.
#[inline(always)]
fn span(role: Role, from: Square) -> Bitboard {
    match role {
        Role::Knight => attacks::knight(from),
        Role::Bishop => attacks::diagonals(from),
        Role::Rook => attacks::rank_and_file(from),
        _ => attacks::diagonals(from) | attacks::rank_and_file(from),
    }
}

/// The squares from which a piece of this `role` might guard all the `flights`. For speed only the first
/// and the last flight are looked at, so the caller must still test each square.
#[inline(always)]
fn posts(role: Role, flights: Bitboard) -> Bitboard {
    match (flights.first(), flights.last()) {
        (Some(first), Some(last)) => span(role, first) & span(role, last),
        _ => Bitboard::FULL,
    }
}

/// Whether the side to move can give checkmate.
pub fn mates_at_once(position: &Position) -> bool {
    let board = position.board();
    let us = position.turn();
    let Some(king) = board.king(!us) else {
        return false;
    };
    let ours = board.side(us);
    let occupied = board.occupied();
    let pawns = ours & board.role(Role::Pawn);
    let [west, east] = attacks::pawns(us, pawns);
    let mut net = Net {
        field: attacks::king(king) - board.side(!us),
        attacked: west | east,
        attacked_twice: west & east,
        lit: Bitboard::EMPTY,
        beams: Bitboard::EMPTY,
    };
    if let Some(from) = board.king(us) {
        net.add(attacks::king(from));
    }

    let screens = discoverers(position);
    let diagonal = attacks::bishop(king, occupied);
    let straight = attacks::rook(king, occupied);
    let mut checkers = ArrayVec::<_, 64>::new();
    for (role, checks) in [
        (Role::Queen, diagonal | straight),
        (Role::Rook, straight),
        (Role::Bishop, diagonal),
        (Role::Knight, attacks::knight(king)),
    ] {
        for from in ours & board.role(role) {
            let attacks = attacks::of(role.of(us), from, occupied);
            net.add(attacks);
            if role.slides() {
                net.lit |= attacks;
                net.beams |= span(role, from);
            }
            let checks = (attacks - ours) & if screens.has(from) { Bitboard::FULL } else { checks };
            if checks.any() {
                checkers.push((role, from, attacks, checks));
            }
        }
    }

    for &(role, from, attacks, checks) in &checkers {
        let flights = net.left_to(from, attacks);
        for to in checks & posts(role, flights) {
            if (flights - attacks::of(role.of(us), to, occupied - from - king)).is_empty()
                && mates(position, role, Move::new(from, to))
            {
                return true;
            }
        }
    }

    let pawn_checks = attacks::pawn(!us, king);
    let back = -8 * us.forward();
    let [west, east] = attacks::pawns(!us, pawn_checks & board.side(!us));
    let near = pawn_checks.shifted(back) | pawn_checks.shifted(2 * back) | west | east;
    let seventh = Bitboard::rank(us.rank(6));
    for from in pawns & (near | screens | seventh) {
        let flights = net.left_to(from, attacks::pawn(us, from));
        let reach = position.pawn_reach(from);
        let checks = |direct: Bitboard| if screens.has(from) { reach } else { reach & direct };
        if seventh.has(from) {
            // Wherever a new rook or bishop mates, so does a queen.
            for role in [Role::Queen, Role::Knight] {
                for to in checks(span(role, king)) & posts(role, flights) {
                    if mates(position, Role::Pawn, Move::new(from, to).promoting(role)) {
                        return true;
                    }
                }
            }
        } else {
            for to in checks(pawn_checks) {
                if (flights - attacks::pawn(us, to)).is_empty()
                    && mates(position, Role::Pawn, Move::new(from, to))
                {
                    return true;
                }
            }
        }
    }

    if let Some(from) = (screens & board.role(Role::King)).first() {
        let flights = net.left_to(from, attacks::king(from));
        for to in attacks::king(from) - ours {
            if (flights - attacks::king(to)).is_empty() && mates(position, Role::King, Move::new(from, to)) {
                return true;
            }
        }
    }
    mates_with_two_pieces_moved(position)
}

/// En passant and castling change more of the board than the tests above allow for.
#[inline(always)]
fn mates_with_two_pieces_moved(position: &Position) -> bool {
    let board = position.board();
    let us = position.turn();
    if let Some(to) = position.en_passant() {
        let mut takers = (attacks::pawn(!us, to) & board.pieces(Role::Pawn.of(us))).into_iter();
        if takers.any(|from| mates(position, Role::Pawn, Move::new(from, to))) {
            return true;
        }
    }
    (position.rights().rooks() & board.side(us)).any()
        && Wing::ALL.into_iter().map(|wing| wing.of(us)).any(|castle| {
            position.rights().has(castle)
                && (attacks::between(castle.king_from(), castle.rook_from()) & board.occupied()).is_empty()
                && mates(position, Role::King, castle.king_move())
                && position.is_legal(castle.king_move())
        })
}

/// Whether `m`, which may leave its own king in check, is legal and mates.
#[inline(never)]
fn mates(position: &Position, role: Role, m: Move) -> bool {
    let next = position.after_move_of(role, m);
    next.is_playable() && next.is_checkmate()
}
