//! Ideas that attack pieces directly.

use super::variation::{KING, Variation, captures_of, nets, worth};
use super::{Idea, Point};
use crate::chess::{Bitboard, Position, Role, Square};
use crate::text::{Text, msg};

/// One piece threatens two, and one of them is then taken.
pub(super) fn fork(line: &Variation, ply: usize) -> Option<Point> {
    let (_, m) = line.at(ply)?;
    let after = line.after(ply);
    let board = after.board();
    let attacked = board.attacks_from(m.to) & board.side(!line.us);
    let is_taken_soon = |target| line.fall(target, ply).is_some_and(|fall| fall <= ply + 4);
    let is_threatened = |&target: &Square| {
        let is_loose = board.attackers(target, !line.us).is_empty();
        let is_piece = !board.role(Role::Pawn).has(target);
        let is_collected = line.at(ply + 2).is_some_and(|(_, next)| (next.from, next.to) == (m.to, target));
        worth(board, target) > worth(board, m.to)
            || board.role(Role::King).has(target)
            || is_loose && is_piece
            || is_collected
    };
    let targets = attacked.filter(is_threatened);
    let prize = targets
        .filter(|&target| is_taken_soon(target))
        .into_iter()
        .map(|target| worth(board, target))
        .max()?;
    // A forking piece may be given up, but not traded for one of its own targets.
    let is_traded = line
        .at(ply + 1)
        .is_some_and(|(_, reply)| reply.to == m.to && worth(board, reply.from) <= worth(board, m.to));
    if !targets.more_than_one() || is_traded {
        return None;
    }
    let named = Text::pieces_on(board, targets);
    let text = msg!("tactic-forks", piece = line.name(ply, m.to), targets = named.clone());
    let weight = if (targets - board.role(Role::Pawn)).more_than_one() { 20 } else { 10 } + prize;
    Some(
        line.point(Idea::Fork, ply, weight, text, (targets, msg!("weakness-fork", targets = named)))
            .aiming(m.to, targets),
    )
}

pub(super) fn double_check(line: &Variation, ply: usize) -> Option<Point> {
    let after = line.after(ply);
    let checkers = Some(after.checkers()).filter(|checkers| checkers.more_than_one())?;
    let king = after.board().king(!line.us)?;
    let text = msg!("tactic-double-check", pieces = Text::pieces_on(after.board(), checkers));
    let slider = (checkers - line.plies[ply].1.to).first()?;
    let weakness = msg!("weakness-screened", slider = line.name(ply, slider), target = line.name(ply, king));
    Some(
        line.point(Idea::DoubleCheck, ply, 36, text, (Bitboard::of(king) | slider, weakness))
            .aiming(checkers, king),
    )
}

/// The first move takes a piece that nothing defends.
pub(super) fn hanging_piece(line: &Variation, ply: usize) -> Option<Point> {
    let (before, m) = line.at(ply).filter(|_| ply == 0)?;
    let victim = before.captured(m)?;
    let prize = worth(before.board(), victim);
    let after = line.after(ply);
    let is_free = line.guards(victim, ply).is_empty() && after.board().attackers(m.to, !line.us).is_empty();
    let is_the_point = prize > 1 || (2..line.plies.len()).step_by(2).all(|later| line.prize(later) == 0);
    let piece = Text::piece_on(before.board(), victim);
    let text = msg!("idea-hangs", piece = piece.clone());
    let weakness = (victim.into(), msg!("weakness-loose", piece = piece));
    (is_free && is_the_point).then(|| line.point(Idea::HangingPiece, ply, 19 + prize, text, weakness))
}

/// A piece is attacked, has nowhere safe to go, and is taken.
pub(super) fn trapped_piece(line: &Variation, ply: usize) -> Option<Point> {
    let after = line.after(ply);
    let board = after.board();
    let pieces =
        board.side(!line.us) - board.role(Role::Pawn) - board.role(Role::King) - board.pinned(!line.us);
    let is_caught = |&square: &Square| {
        line.fall(square, ply).is_some_and(|fall| fall <= ply + 4) && is_trapped(&after, square)
    };
    let prey = pieces.filter(is_caught).into_iter().max_by_key(|&square| worth(board, square))?;
    // A piece that cannot get away may be left for a while. The idea belongs to the move that shut it in.
    let was_shut_in = |&earlier: &usize| {
        let then = line.after(earlier);
        then.board().piece_at(prey) == board.piece_at(prey) && is_trapped(&then, prey)
    };
    let ply = (0..ply).step_by(2).rev().take_while(was_shut_in).last().unwrap_or(ply);
    let after = line.after(ply);
    let board = after.board();
    let hunters = board.attackers(prey, line.us);
    let piece = line.name(ply, prey);
    let text = msg!("idea-traps", hunters = Text::pieces_on(board, hunters), piece = piece.clone());
    let weakness = (prey.into(), msg!("weakness-cramped", piece = piece));
    Some(line.point(Idea::TrappedPiece, ply, 22 + worth(board, prey), text, weakness).aiming(hunters, prey))
}

/// Whether the piece on `square`, of the side to move, is lost where it stands and wherever it goes.
fn is_trapped(position: &Position, square: Square) -> bool {
    let passed = position.with_turn(!position.turn());
    let is_safe = |m| nets(position, m, 0);
    !position.is_check()
        && captures_of(&passed, square).any(|m| nets(&passed, m, 1))
        && !position.legal_moves().into_iter().filter(|m| m.from == square).any(is_safe)
}

/// A capture could be made at once, but a check or another capture comes first.
pub(super) fn in_between(line: &Variation, ply: usize) -> Option<Point> {
    let (before, m) = line.at(ply)?;
    let (_, reply) = line.at(ply + 1)?;
    let (later, capture) = line.at(ply + 2)?;
    let victim =
        later.captured(capture).filter(|&victim| victim != reply.to && worth(later.board(), victim) > 1)?;
    let is_forcing = line.after(ply).is_check() || line.prize(ply) > 1;
    if !is_forcing || capture.from == m.to || !before.is_legal(capture) || line.prize(ply + 2) == KING {
        return None;
    }
    let piece = line.name(ply, victim);
    let text = msg!("idea-waits", piece = piece.clone(), check = line.after(ply).is_check());
    let weakness = (victim.into(), msg!("weakness-takeable", piece = piece));
    Some(line.point(Idea::InBetween, ply, 15, text, weakness).aiming(capture.from, victim))
}
