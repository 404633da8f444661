//! Ideas that move an enemy piece, or get rid of it, so that the next move works.

use super::variation::{KING, Variation, worth};
use super::{Idea, Point};
use crate::chess::{Bitboard, Role, Square, attacks};
use crate::text::{Text, msg};

/// What `guard` does for `square` before `ply`: "The rook on e8 guards the knight on e5."
fn duty(line: &Variation, ply: usize, guard: Square, square: Square) -> (Bitboard, Text) {
    let board = *line.plies[ply].0.board();
    let ward = Text::piece_on(&board, square);
    (
        Bitboard::of(guard) | (board.occupied() & square),
        msg!("weakness-guard", guard = Text::piece_on(&board, guard), ward = ward),
    )
}

/// A defender is made to move, and what it defended falls.
pub(super) fn deflection(line: &Variation, ply: usize) -> Option<Point> {
    let (_, m) = line.at(ply)?;
    let (between, reply) = line.at(ply + 1)?;
    let (later, blow) = line.at(ply + 2)?;
    let board = between.board();
    let prize = Some(line.prize(ply + 2)).filter(|&prize| prize > 0)?;
    let is_forced = reply.to == m.to || between.is_check() || board.attacks_from(m.to).has(reply.from);
    let guarded = board.attacks_from(reply.from);
    // A pawn may be stopped from behind, through the square that it leaves.
    let was_guard = guarded.has(blow.to)
        || blow.promotion.is_some() && guarded.has(blow.from) && reply.from.file() == blow.to.file();
    let is_guard = later.board().attacks_from(reply.to).has(blow.to);
    let is_skewer = attacks::between(blow.from, blow.to).has(reply.from);
    if !is_forced || !was_guard || is_guard || is_skewer || blow.to == reply.to || blow.to == m.to {
        return None;
    }
    let text = msg!("idea-deflects", guard = line.name(ply, reply.from), ward = line.name(ply, blow.to));
    let weight = 18 + prize.min(9) + 2 * i32::from(reply.to == m.to);
    Some(
        line.point(Idea::Deflection, ply, weight, text, duty(line, ply, reply.from, blow.to))
            .aiming(reply.from, blow.to),
    )
}

/// A piece is offered to bring a big one to a square where it is then attacked.
pub(super) fn attraction(line: &Variation, ply: usize) -> Option<Point> {
    let (_, m) = line.at(ply)?;
    let (between, reply) = line.at(ply + 1).filter(|(_, reply)| reply.to == m.to)?;
    let (_, blow) = line.at(ply + 2).filter(|(_, blow)| blow.to != m.to)?;
    let lured = worth(between.board(), reply.from);
    let is_attacked = line.after(ply + 2).board().attacks_from(blow.to).has(m.to);
    let suffers = lured == KING || line.fall(m.to, ply + 2) == Some(ply + 4);
    if lured < Role::Rook.value() || !is_attacked || !suffers {
        return None;
    }
    let piece = line.name(ply, reply.from);
    let text = msg!("idea-attracts", piece = piece.clone(), square = m.to);
    let is_sacrifice = worth(between.board(), m.to) > line.prize(ply);
    let weakness = (reply.from.into(), msg!("weakness-lure", piece = piece));
    Some(
        line.point(Idea::Attraction, ply, if is_sacrifice { 24 } else { 17 }, text, weakness)
            .aiming(reply.from, m.to),
    )
}

/// A defender is taken, and what it defended falls.
pub(super) fn capture_defender(line: &Variation, ply: usize) -> Option<Point> {
    let (before, m) = line.at(ply)?;
    let guard = before.captured(m)?;
    let (_, reply) = line.at(ply + 1)?;
    let (later, blow) = line.at(ply + 2).filter(|(_, blow)| blow.to != reply.to && blow.to != m.to)?;
    let prize = Some(line.prize(ply + 2)).filter(|&prize| prize > 0)?;
    let is_weakened = line.guards(blow.to, ply + 2).len() < line.guards(blow.to, ply).len();
    if !line.guards(blow.to, ply).has(guard) || !is_weakened && !later.after(blow).is_checkmate() {
        return None;
    }
    let text =
        msg!("idea-removes", guard = Text::piece_on(before.board(), guard), ward = line.name(ply, blow.to));
    let weight = 19 + prize.min(9) + 3 * i32::from(reply.to == m.to);
    let taker = line.after(ply).board().attackers(blow.to, line.us) & blow.from;
    Some(
        line.point(Idea::CaptureDefender, ply, weight, text, duty(line, ply, guard, blow.to))
            .aiming(taker, blow.to),
    )
}
