//! Ideas along the line of a bishop, a rook or a queen.

use super::variation::{Variation, worth};
use super::{Idea, Point};
use crate::chess::{Bitboard, Board, Role, attacks};
use crate::exercise::goal::tactics::{Lineup, lineups};
use crate::text::{Text, msg};

/// The pins that really hold a piece: to the king, or to something that the pinner would be glad to take.
fn pins(board: &Board, line: &Variation) -> impl Iterator<Item = Lineup> {
    let holds = |pin: &Lineup| {
        worth(board, pin.back) > worth(board, pin.slider) || board.attackers(pin.back, !line.us).is_empty()
    };
    lineups(board, line.us).into_iter().filter(move |pin| pin.is_pin(board) && holds(pin))
}

fn lined_up(board: &Board, lineup: Lineup) -> (Bitboard, Text) {
    let [front, back] = [lineup.front, lineup.back].map(|square| Text::piece_on(board, square));
    (Bitboard::of(lineup.front) | lineup.back, msg!("weakness-lined-up", front = front, back = back))
}

/// The move pins a piece, or attacks one that is pinned, and that piece or the one behind it is then taken.
pub(super) fn pin_and_win(line: &Variation, ply: usize) -> Option<Point> {
    let (before, m) = line.at(ply)?;
    let after = line.after(ply);
    let board = after.board();
    let is_new = |pin: &Lineup| {
        pin.slider == m.to
            || board.attacks_from(m.to).has(pin.front)
            || !lineups(before.board(), line.us).contains(pin)
    };
    let prize = |pin: &Lineup| {
        let falls =
            |square| line.fall(square, ply).filter(|&fall| fall <= ply + 4).map(|_| worth(board, square));
        falls(pin.front).max(falls(pin.back))
    };
    let pin = pins(board, line).filter(is_new).max_by_key(prize)?;
    let prize = prize(&pin)?;
    let others = board.attackers(pin.front, line.us) - pin.slider;
    let again = msg!("idea-attacks-pinned", piece = line.name(ply, m.to)).when(others.has(m.to));
    let weight = if board.role(Role::Pawn).has(pin.front) { 10 } else { 20 } + prize;
    let point = line.point(Idea::Pin, ply, weight, pin.as_pin(board).then(again), lined_up(board, pin));
    Some(point.aiming(pin.slider, pin.back).aiming(others & m.to, pin.front))
}

/// The move lands where an enemy piece would take it, if that piece were not pinned.
pub(super) fn pinned_guard(line: &Variation, ply: usize) -> Option<Point> {
    let (_, m) = line.at(ply)?;
    let after = line.after(ply);
    let board = after.board();
    let guards = board.attackers(m.to, !line.us);
    let is_held = |pin: &Lineup| guards.has(pin.front) && !attacks::line(pin.slider, pin.back).has(m.to);
    let pin = pins(board, line).find(is_held)?;
    let has_other_guards =
        board.attackers(m.to, line.us).is_empty() && (guards - pin.front - board.pinned(!line.us)).any();
    let would_pay = worth(board, pin.front) < worth(board, m.to)
        || board.attackers(m.to, line.us).is_empty()
        || line.prize(ply) > 0;
    if has_other_guards || !would_pay {
        return None;
    }
    let text =
        pin.as_pin(board).then(msg!("idea-cannot-guard", piece = line.name(ply, pin.front), square = m.to));
    Some(
        line.point(Idea::Pin, ply, 21 + line.prize(ply).min(5), text, lined_up(board, pin))
            .aiming(pin.slider, pin.back),
    )
}

/// The piece in front steps aside, and the one behind it is taken.
pub(super) fn skewer(line: &Variation, ply: usize) -> Option<Point> {
    let (_, reply) = line.at(ply + 1)?;
    let (_, capture) = line.at(ply + 2)?;
    let after = line.after(ply);
    let board = after.board();
    let lineup = Lineup { slider: capture.from, front: reply.from, back: capture.to };
    if !lineups(board, line.us).contains(&lineup) || lineup.is_pin(board) || reply.to == capture.to {
        return None;
    }
    let weight =
        if worth(board, lineup.front) > worth(board, lineup.back) { 24 } else { 14 } + line.prize(ply + 2);
    let point = line.point(Idea::Skewer, ply, weight, lineup.as_skewer(board), lined_up(board, lineup));
    Some(point.aiming(lineup.slider, lineup.back))
}

/// The move opens a line for another piece, which gives check or goes on to take.
pub(super) fn discovered_attack(line: &Variation, ply: usize) -> Option<Point> {
    let (before, m) = line.at(ply)?;
    let after = line.after(ply);
    let board = after.board();
    let uncovered = |target| {
        let mut screens = before.board().screened(target, line.us);
        let screen = screens
            .find(|screen| screen.screen == m.from && board.attacks_from(screen.slider).has(target))?;
        let is_taken = line.fall(target, ply) == Some(ply + 2);
        // The attacked piece runs, and the piece that stepped aside has time to take something.
        let gains_time = line.at(ply + 1).is_some_and(|(_, reply)| reply.from == target)
            && worth(board, target) > worth(board, screen.slider)
            && line.prize(ply).max(line.prize(ply + 2)) > 0;
        let is_by_slider = line.at(ply + 2).is_some_and(|(_, next)| next.from == screen.slider);
        let weight = match () {
            () if board.role(Role::King).has(target) => 30,
            () if is_taken && is_by_slider => 22 + worth(board, target),
            () if is_taken || gains_time => 16,
            () => return None,
        };
        Some((weight, screen.slider, target))
    };
    let (weight, slider, target) = board.side(!line.us).into_iter().filter_map(uncovered).max()?;
    let [by, on] = [slider, target].map(|square| line.name(ply, square));
    let text = msg!("tactic-uncovers", slider = by.clone(), target = on.clone());
    let weakness = (Bitboard::of(slider) | target, msg!("weakness-screened", slider = by, target = on));
    Some(line.point(Idea::DiscoveredAttack, ply, weight, text, weakness).aiming(slider, target))
}
