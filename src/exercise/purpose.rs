//! What a move is for, as far as that can be seen on the board without a search.

use crate::chess::{Bitboard, Move, Position, Role, Square};
use crate::search::judge::holds;
use crate::search::mate::mates_at_once;
use crate::search::{Budget, exchange};
use crate::text::{Text, msg};

/// The nodes for counting the captures on a square.
const COUNT: u64 = 20_000;

/// A move that mates at once.
pub(super) fn mating_move(position: &Position) -> Option<Move> {
    mates_at_once(position)
        .then(|| position.legal_moves().into_iter().find(|&m| position.after(m).is_checkmate()))?
}

/// The pieces that the side to move can take at a profit, the richest first.
pub(super) fn victims(position: &Position) -> Vec<Square> {
    let grabs = exchange::grabs(position, &Budget::new(COUNT)).unwrap_or_default();
    grabs.iter().filter_map(|grab| position.captured(grab.line[0])).collect()
}

/// The best piece of the side to move that would be lost if it passed.
pub(super) fn endangered(position: &Position) -> Option<Square> {
    (!position.is_check()).then(|| victims(&position.with_turn(!position.turn())).first().copied())?
}

/// Whether `m` brings a knight or a bishop off its first rank, early in a game.
pub fn is_developing(position: &Position, m: Move) -> bool {
    let home = Bitboard::rank(position.turn().rank(0));
    let is_minor = matches!(position.board().role_at(m.from), Some(Role::Knight | Role::Bishop));
    is_minor && home.has(m.from) && !home.has(m.to) && position.board().occupied().len() > 22
}

/// In words that suit either side's move.
pub fn purpose(position: &Position, m: Move) -> Option<Text> {
    answer_to_threat(position, m).or_else(|| threat(position, m)).or_else(|| improvement(position, m))
}

/// That `m` stops a threat of mate in one.
pub fn parry(position: &Position, m: Move) -> Option<Text> {
    let mate = (!position.is_check()).then(|| mating_move(&position.with_turn(!position.turn())))??;
    msg!("purpose-parries", square = mate.to).when(!mates_at_once(&position.after(m)))
}

fn answer_to_threat(position: &Position, m: Move) -> Option<Text> {
    let after = position.after(m);
    let name = |square| Text::piece_on(position.board(), square);
    if position.is_check() {
        return Some(msg!("purpose-out-of-check"));
    } else if let Some(parry) = parry(position, m) {
        return Some(parry);
    }
    let square = endangered(position)?;
    let left = victims(&after);
    if square == m.from {
        msg!("purpose-escapes", piece = name(square)).when(!left.contains(&m.to))
    } else {
        msg!("purpose-saves", piece = name(square)).when(!left.contains(&square))
    }
}

fn threat(position: &Position, m: Move) -> Option<Text> {
    let after = Some(position.after(m)).filter(|after| !after.is_check())?;
    let again = after.with_turn(position.turn());
    if let Some(mate) = mating_move(&again) {
        return Some(msg!("purpose-threatens-mate", square = mate.to));
    }
    let old = victims(position);
    let new = victims(&again).into_iter().find(|victim| !old.contains(victim))?;
    Some(msg!("purpose-threatens", piece = Text::piece_on(after.board(), new)))
}

fn improvement(position: &Position, m: Move) -> Option<Text> {
    let board = position.board();
    let after = position.after(m);
    let us = position.turn();
    let role = board.role_at(m.from)?;
    let piece = Text::from(role.of(us));
    let off_centre = |square: Square| {
        square.file().abs_diff(3).max(square.file().abs_diff(4))
            + square.rank().abs_diff(3).max(square.rank().abs_diff(4))
    };
    let is_ending =
        (board.side(!us) - board.role(Role::Pawn)).len() <= 3 && board.role(Role::Queen).is_empty();
    let stoppers = board
        .pieces(Role::Pawn.of(!us))
        .filter(|pawn| pawn.file().abs_diff(m.to.file()) <= 1 && us.rank(pawn.rank()) > us.rank(m.to.rank()));
    let reach =
        |position: &Position, from| (position.board().attacks_from(from) - position.board().side(us)).len();
    let nears_king = |king: Square| m.to.distance(king) < m.from.distance(king);
    Some(match role {
        _ if position.captured(m).is_some() && !holds(position, role, m, 0) => {
            msg!("purpose-sacrifices", piece = piece)
        }
        _ if let Some(victim) = position.captured(m) => {
            msg!(
                "purpose-takes",
                piece = Text::piece_on(board, victim),
                traded = !holds(position, role, m, 1)
            )
        }
        _ if position.castle_of(m).is_some() => msg!("purpose-castles"),
        _ if after.is_check() => msg!("purpose-checks"),
        _ if is_developing(position, m) => msg!("purpose-develops", piece = piece),
        Role::Pawn if stoppers.is_empty() => msg!("purpose-runs"),
        Role::Pawn if off_centre(m.to) <= 3 => msg!("purpose-centre"),
        Role::Pawn
            if board
                .pieces(Role::Bishop.of(us))
                .into_iter()
                .any(|bishop| reach(&after, bishop) > reach(position, bishop) + 1) =>
        {
            msg!("purpose-opens")
        }
        Role::King
            if is_ending
                && (off_centre(m.to) < off_centre(m.from) || board.king(!us).is_some_and(nears_king)) =>
        {
            msg!("purpose-king")
        }
        Role::Rook
            if m.to.file() != m.from.file()
                && (board.pieces(Role::Pawn.of(us)) & Bitboard::file(m.to.file())).is_empty()
                && board.role(Role::Pawn).len() > 4 =>
        {
            msg!("purpose-open-file")
        }
        Role::Pawn | Role::King => return None,
        _ => msg!("purpose-activates", piece = piece).when(reach(&after, m.to) > reach(position, m.from))?,
    })
}
