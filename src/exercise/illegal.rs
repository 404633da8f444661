//! The tutor's words and drawing for each cause of an illegal move.

use super::{Code, Reason};
use crate::chess::notation::Illegal;
use crate::chess::{Bitboard, Board, Castle, Cause, Move, NamedOrigin, Position, Role, Square, attacks};
use crate::text::{Mark, Text, msg};

/// A reason for each cause, the most basic first.
pub fn reasons(position: &Position, illegal: &Illegal) -> Vec<Reason> {
    illegal.causes.iter().map(|&cause| reason(position, cause)).collect()
}

pub fn reason(position: &Position, cause: Cause) -> Reason {
    let reason = Reason::new(Code::of(&cause), words(position, cause)).blame(cause.squares());
    let attacked = |reason: Reason, attackers: Bitboard, square: Square, mark: Mark| {
        reason.lines(attackers, square).mark(square, mark)
    };
    match cause {
        Cause::WrongShape { from, .. } | Cause::NothingToCapture { from, .. } => {
            reason.mark(from, Mark::Focus)
        }
        Cause::Blocked { from, blocker, .. } | Cause::TakesKing { from, king: blocker } => {
            reason.lines(from, blocker)
        }
        Cause::Pinned { pinner, king, .. } => reason.lines(pinner, king),
        Cause::IntoCheck { m, attackers } => reason.lines(attackers, m.to),
        Cause::StillInCheck { checkers, king, .. } => attacked(reason, checkers, king, Mark::Check),
        Cause::CastleInCheck { castle, checkers } => {
            attacked(reason, checkers, castle.king_from(), Mark::Check)
        }
        Cause::CastleThroughCheck { castle, attackers } => {
            attacked(reason, attackers, castle.rook_to(), Mark::Attacked)
        }
        Cause::CastleIntoCheck { castle, attackers } => {
            attacked(reason, attackers, castle.king_to(), Mark::Attacked)
        }
        _ => reason,
    }
}

fn words(position: &Position, cause: Cause) -> Text {
    let board = position.board();
    let us = position.turn();
    let on = |square| Text::piece_on(board, square);
    let all = |squares| Text::pieces_on(board, squares);
    match cause {
        Cause::NoPiece { from } => msg!("illegal-no-piece", from = from),
        Cause::NoSuchPiece { piece, origin } => match origin {
            NamedOrigin::Anywhere => msg!("illegal-no-such-piece", piece = piece),
            NamedOrigin::File(file) => {
                msg!("illegal-none-on-file", piece = piece, file = Square::new(file, 0).file_letter())
            }
            NamedOrigin::Rank(rank) => msg!("illegal-none-on-rank", piece = piece, rank = rank + 1),
            NamedOrigin::Square(from) => msg!("illegal-none-on-square", piece = piece, from = from)
                .then(board.piece_at(from).map(|other| msg!("illegal-other-piece", piece = other))),
        },
        Cause::NoneReaches { to } => msg!("illegal-none-reaches", to = to),
        Cause::NotYours { from } => msg!("illegal-not-yours", piece = on(from), owner = !us, side = us),
        Cause::WrongShape { from, to } if from == to => msg!("illegal-stays", piece = on(from)),
        Cause::WrongShape { from, to } => {
            msg!("illegal-cannot-go", piece = on(from), to = to).then(shape(position, from, to))
        }
        Cause::OwnPiece { from, to } => msg!("illegal-own-piece", piece = on(from), other = on(to)),
        Cause::Blocked { from, to, blocker } => blocked(board, from, to, blocker),
        Cause::TakesKing { from, king } => msg!("illegal-takes-king", piece = on(from), king = on(king)),
        Cause::NothingToCapture { from, to } => msg!("illegal-nothing-to-capture", piece = on(from), to = to),
        Cause::NoSuchCapture { by, victim } => match (by, victim) {
            (Some(by), Some(victim)) => {
                msg!("illegal-no-capture-by-of", piece = by.of(us), victim = victim.of(!us))
            }
            (Some(by), None) => msg!("illegal-no-capture-by", piece = by.of(us)),
            (None, Some(victim)) => msg!("illegal-no-capture-of", victim = victim.of(!us)),
            (None, None) => msg!("illegal-no-capture"),
        },
        Cause::NoEnPassant => msg!("illegal-no-en-passant", rank = us.rank(4) + 1),
        Cause::EnPassantExpired { from, to, pawn } => {
            msg!("illegal-en-passant-expired", piece = on(from), to = to, pawn = on(pawn))
        }
        Cause::BadPromotion { m } if !board.role(Role::Pawn).has(m.from) => {
            msg!("illegal-only-pawns-promote", piece = on(m.from))
        }
        Cause::BadPromotion { m } if Bitboard::BACK_RANKS.has(m.to) => {
            msg!("illegal-promotion-choice", to = m.to)
        }
        Cause::BadPromotion { m } => msg!("illegal-promotion-early", to = m.to, rank = us.rank(7) + 1),
        Cause::Pinned { m, pinner, king } if position.is_en_passant(m) && !board.pinned(us).has(m.from) => {
            msg!("illegal-en-passant-uncovers", piece = on(m.from), pinner = on(pinner), king = king)
        }
        Cause::Pinned { m, pinner, king } => {
            msg!("illegal-pinned", piece = on(m.from), pinner = on(pinner), king = king)
        }
        Cause::IntoCheck { m, attackers } => into_check(position, m, attackers),
        Cause::StillInCheck { checkers, king, .. } => {
            msg!("illegal-still-in-check", checkers = all(checkers), king = king).then(
                if position.checkers().more_than_one() {
                    msg!("illegal-double-check")
                } else {
                    ways_out(board, checkers, king)
                },
            )
        }
        Cause::CastleNoRight { castle } => no_right(position, castle),
        Cause::CastleBlocked { castle, blockers } => {
            msg!("illegal-castle-blocked", blockers = all(blockers), rook = castle.rook_from())
        }
        Cause::CastleInCheck { checkers, .. } => msg!("illegal-castle-in-check", checkers = all(checkers)),
        Cause::CastleThroughCheck { castle, attackers } => {
            msg!("illegal-castle-through-check", square = castle.rook_to(), attackers = all(attackers))
        }
        Cause::CastleIntoCheck { castle, attackers } => {
            msg!("illegal-castle-into-check", square = castle.king_to(), attackers = all(attackers))
        }
    }
}

/// The part of the piece's rule that this move breaks.
fn shape(position: &Position, from: Square, to: Square) -> Text {
    let us = position.turn();
    let (files, ranks) = from.delta(to);
    let ahead = ranks * us.forward();
    match position.board().role_at(from).unwrap_or(Role::Pawn) {
        Role::King => {
            let may_castle = Castle::all().any(|castle| castle.side == us && position.rights().has(castle));
            msg!("illegal-shape-king")
                .then(msg!("illegal-shape-king-castling").when(may_castle && ranks == 0))
        }
        Role::Queen => msg!("illegal-shape-queen"),
        Role::Rook => msg!("illegal-shape-rook"),
        Role::Bishop if from.shade() == to.shade() => msg!("illegal-shape-bishop"),
        Role::Bishop => msg!("illegal-shape-bishop-colour"),
        Role::Knight => msg!("illegal-shape-knight"),
        Role::Pawn if ahead < 0 => msg!("illegal-shape-pawn-back", side = us, rank = us.rank(7) + 1),
        Role::Pawn if ahead == 0 => match position
            .en_passant()
            .filter(|&passed| files.abs() == 1 && to.offset(0, us.forward()) == Some(passed))
        {
            Some(passed) => msg!("illegal-shape-pawn-passing", to = passed),
            None => msg!("illegal-shape-pawn-sideways"),
        },
        Role::Pawn if files != 0 => msg!("illegal-shape-pawn"),
        Role::Pawn if ahead == 2 => msg!("illegal-shape-pawn-double", rank = us.rank(1) + 1),
        Role::Pawn => msg!("illegal-shape-pawn-far"),
    }
}

fn blocked(board: &Board, from: Square, to: Square, blocker: Square) -> Text {
    let piece = Text::piece_on(board, from);
    let other = Text::piece_on(board, blocker);
    let side = |square| board.piece_at(square).map(|piece| piece.side);
    let rule = match (blocker == to, side(from) == side(blocker)) {
        (false, _) => msg!("illegal-no-jumping"),
        (true, false) => msg!("illegal-no-capture-ahead"),
        (true, true) => msg!("illegal-needs-empty"),
    };
    msg!("illegal-blocked", piece = piece, to = to, blocker = other).then(rule)
}

fn into_check(position: &Position, m: Move, attackers: Bitboard) -> Text {
    let board = position.board();
    let named = Text::pieces_on(board, attackers);
    if board.occupied().has(m.to) {
        msg!("illegal-king-takes-defended", victim = Text::piece_on(board, m.to), attackers = named)
    } else if let Some(king) = attackers.single().filter(|&square| board.role(Role::King).has(square)) {
        msg!("illegal-kings-touch", to = m.to, king = king)
    } else {
        let through_king = attackers.into_iter().any(|from| attacks::between(from, m.to).has(m.from));
        msg!("illegal-into-check", to = m.to, attackers = named)
            .then(msg!("illegal-never-into-check"))
            .then(msg!("illegal-same-line").when(through_king))
    }
}

/// A check from a knight, or from the next square, cannot be blocked.
fn ways_out(board: &Board, checkers: Bitboard, king: Square) -> Text {
    let Some(checker) = checkers.first() else {
        return Text::default();
    };
    msg!(
        "illegal-ways-out",
        checker = Text::piece_on(board, checker),
        blockable = attacks::between(checker, king).any()
    )
}

fn no_right(position: &Position, castle: Castle) -> Text {
    let board = position.board();
    let king = castle.king_from();
    let rook = castle.rook_from();
    if board.king(castle.side) != Some(king) {
        msg!("illegal-castle-king-away", king = king)
    } else if !castle.at_home(board) {
        msg!("illegal-castle-no-rook", rook = rook).then(msg!("illegal-else-one-square"))
    } else if position.rights().iter().any(|kept| kept.side == castle.side) {
        msg!("illegal-castle-rook-moved", rook = rook)
    } else {
        msg!("illegal-castle-moved", king = king, rook = rook)
    }
}
