//! Which piece a learner had in mind, when no legal move fits the text.

use super::Illegal;
use super::pattern::{Ordinary, Pattern};
use super::read::{movers, victims};
use crate::chess::{Bitboard, Cause, Move, NamedOrigin, Position, Role, Square, Wing, attacks};

/// How near an attempted move comes to being legal, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// The piece can get there, and only a check or a promotion forbids it.
    Reaches,
    /// The piece moves that way, but something is in the way or missing.
    Obstructed,
    /// The text singles out a piece, as `e2e5` does, but that piece does not move that way.
    Pointed,
    /// Some piece of the kind exists.
    Remote,
    Absent,
}

pub(super) fn best_fit(position: &Position, pattern: Pattern) -> Fit {
    blame(position, pattern).map_or(Fit::Absent, |(fit, _)| fit)
}

/// Why the text is illegal, going by whichever of its patterns comes nearest to a legal move. `None` if
/// there is no move to explain, as when `Rc7` names a rook that already stands on c7.
pub(super) fn illegal(position: &Position, patterns: &[Pattern]) -> Option<Illegal> {
    let tries = patterns.iter().filter_map(|&pattern| blame(position, pattern));
    let (_, illegal) = tries.min_by_key(|&(fit, _)| fit)?;
    illegal.tried.is_none_or(|m| m.from != m.to).then_some(illegal)
}

fn blame(position: &Position, pattern: Pattern) -> Option<(Fit, Illegal)> {
    match pattern {
        Pattern::Castle(wing) => castling(position, wing),
        Pattern::Ordinary(said) if said.far_fetched => None,
        Pattern::Ordinary(said) => match said.to {
            Some(to) if said.is_bare() => bare_square(position, &said, to),
            Some(to) => to_square(position, &said, to),
            None if said.promotes => nearest(
                position,
                &said,
                movers(position, &said) & position.board().role(Role::Pawn),
                Bitboard::rank(position.turn().rank(7)),
            )
            .filter(|&(fit, _)| fit <= Fit::Obstructed),
            None => Some(capture(position, &said)),
        },
    }
}

fn absent(cause: Cause) -> (Fit, Illegal) {
    (Fit::Absent, Illegal { tried: None, causes: vec![cause] })
}

/// With no wing named, the castling that is nearer to being legal.
fn castling(position: &Position, wing: Option<Wing>) -> Option<(Fit, Illegal)> {
    let board = position.board();
    let us = position.turn();
    if board.king(us).is_none() {
        return Some(absent(Cause::NoSuchPiece { piece: Role::King.of(us), origin: NamedOrigin::Anywhere }));
    }
    let castles =
        Wing::ALL.into_iter().filter(|&its| wing.is_none_or(|wing| wing == its)).map(|wing| wing.of(us));
    let (castle, causes) =
        castles.map(|castle| (castle, position.why_not_castle(castle))).min_by_key(|(castle, causes)| {
            let blocked = causes.iter().any(|cause| matches!(cause, Cause::CastleBlocked { .. }));
            (!castle.at_home(board), !position.rights().has(*castle), blocked)
        })?;
    let tried = position.castle_of(castle.king_move()).map(|castle| castle.king_move());
    Some((
        if position.rights().has(castle) { Fit::Obstructed } else { Fit::Remote },
        Illegal { tried, causes },
    ))
}

/// Why the piece on `from` cannot go to `to`, or `None` if it can. Leaving out the piece to promote to
/// does not count as a fault here.
fn attempt(position: &Position, said: &Ordinary, from: Square, to: Square) -> Option<(Fit, Illegal)> {
    let m = Move { from, to, promotion: said.promotion };
    let mut causes = position.why_illegal(m);
    causes.retain(|cause| m.promotion.is_some() || !matches!(cause, Cause::BadPromotion { .. }));
    let pawn = position.board().role(Role::Pawn).has(from);
    let pointed = said.origin != NamedOrigin::Anywhere || pawn && from.file() == to.file();
    let fit = match causes.first()? {
        Cause::WrongShape { .. } | Cause::CastleNoRight { .. } if pointed => Fit::Pointed,
        Cause::WrongShape { .. } | Cause::CastleNoRight { .. } => Fit::Remote,
        // A plain "f3" does not ask for a capture, so a pawn on the e-file or the g-file is unlikely to
        // be the piece that was meant.
        Cause::NothingToCapture { .. } | Cause::EnPassantExpired { .. } | Cause::OwnPiece { .. }
            if pawn && !pointed && !said.takes && !said.en_passant =>
        {
            Fit::Remote
        }
        Cause::BadPromotion { .. }
        | Cause::Pinned { .. }
        | Cause::IntoCheck { .. }
        | Cause::StillInCheck { .. } => Fit::Reaches,
        _ => Fit::Obstructed,
    };
    Some((fit, Illegal { tried: Some(m), causes }))
}

/// Of the illegal moves from a square of `from` to a square of `to`, the one nearest to being legal.
fn nearest(position: &Position, said: &Ordinary, from: Bitboard, to: Bitboard) -> Option<(Fit, Illegal)> {
    let pairs = from.into_iter().flat_map(|from| to.into_iter().map(move |to| (from, to)));
    let tries = pairs.filter_map(|(from, to)| {
        let (fit, illegal) = attempt(position, said, from, to)?;
        let role = position.board().role_at(from)?;
        let unlikely = match role {
            Role::Bishop => from.shade() != to.shade(),
            Role::Pawn => from.file().abs_diff(to.file()) != u8::from(said.takes || said.en_passant),
            _ => false,
        };
        Some(((fit, from == to, unlikely, from.distance(to), from), illegal))
    });
    tries.min_by_key(|&(order, _)| order).map(|((fit, ..), illegal)| (fit, illegal))
}

fn to_square(position: &Position, said: &Ordinary, to: Square) -> Option<(Fit, Illegal)> {
    let ours = movers(position, said);
    if ours.any() {
        return nearest(position, said, ours, to.into());
    }
    let board = position.board();
    let us = position.turn();
    let theirs = position.with_turn(!us);
    let could =
        |&from: &Square| matches!(said.origin, NamedOrigin::Square(_)) || theirs.destinations(from).has(to);
    let from = match (movers(&theirs, said).filter(could).first(), said.role, said.origin) {
        (Some(from), ..) | (None, None, NamedOrigin::Square(from)) => from,
        (None, role, origin) => return Some(absent(Cause::NoSuchPiece { piece: role?.of(us), origin })),
    };
    let m = Move::new(from, to);
    let fit = if board.occupied().has(from) { Fit::Remote } else { Fit::Absent };
    Some((fit, Illegal { tried: Some(m), causes: position.why_illegal(m) }))
}

/// A bare square is a pawn's move, so a pawn on its file is blamed before a piece that is merely blocked.
fn bare_square(position: &Position, said: &Ordinary, to: Square) -> Option<(Fit, Illegal)> {
    let ours = movers(position, said);
    let pawns = ours & position.board().role(Role::Pawn);
    let within = |from, worst| nearest(position, said, from, to.into()).filter(|&(fit, _)| fit <= worst);
    let capturers = pawns & attacks::pawn(!position.turn(), to);
    let two_short = pawns & to.offset(0, -2 * position.turn().forward());
    within(pawns, Fit::Obstructed)
        .or_else(|| within(capturers, Fit::Remote).filter(|(_, illegal)| is_expired(illegal)))
        .or_else(|| within(two_short, Fit::Pointed))
        .or_else(|| within(ours - pawns, Fit::Reaches))
        .or_else(|| within(pawns, Fit::Pointed))
        .or_else(|| within(ours - pawns, Fit::Obstructed))
        .or_else(|| within(capturers | ours.single(), Fit::Remote))
        .or_else(|| (!ours.has(to)).then(|| absent(Cause::NoneReaches { to })))
}

fn is_expired(illegal: &Illegal) -> bool {
    matches!(illegal.causes.first(), Some(Cause::EnPassantExpired { .. }))
}

/// A capture that names no landing square: "rook takes pawn", "en passant".
fn capture(position: &Position, said: &Ordinary) -> (Fit, Illegal) {
    let board = position.board();
    let us = position.turn();
    let ours = movers(position, said);
    let theirs = victims(position, said);
    if said.en_passant {
        let passers = theirs & board.role(Role::Pawn) & Bitboard::rank(us.rank(4));
        let behind = passers.into_iter().filter_map(|pawn| pawn.offset(0, us.forward())).collect();
        let tried = nearest(position, said, ours & board.role(Role::Pawn), behind);
        return tried
            .filter(|&(fit, _)| fit <= Fit::Obstructed)
            .unwrap_or_else(|| absent(Cause::NoEnPassant));
    }
    match (said.role, said.origin) {
        (Some(role), origin) if ours.is_empty() => {
            return absent(Cause::NoSuchPiece { piece: role.of(us), origin });
        }
        (None, NamedOrigin::Square(from)) if ours.is_empty() => {
            return absent(if board.occupied().has(from) {
                Cause::NotYours { from }
            } else {
                Cause::NoPiece { from }
            });
        }
        _ => {}
    }
    let certain = ours.len() == 1 && theirs.len() == 1;
    nearest(position, said, ours, theirs)
        .filter(|&(fit, _)| certain || fit <= Fit::Obstructed)
        .unwrap_or_else(|| absent(Cause::NoSuchCapture { by: said.role, victim: said.victim }))
}
