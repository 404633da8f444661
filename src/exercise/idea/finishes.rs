//! Ideas that are what a line arrives at.

use super::variation::Variation;
use super::{Idea, Point};
use crate::chess::{Bitboard, attacks};
use crate::text::{Text, msg};

pub(super) fn promotion(line: &Variation, ply: usize) -> Option<Point> {
    let (before, m) = line.at(ply)?;
    let text = msg!(
        "idea-promotes",
        pawn = Text::piece_on(before.board(), m.from),
        piece = m.promotion?.of(line.us),
        square = m.to
    );
    let runner = Text::piece_on(line.plies[0].0.board(), line.origin(m.from, ply));
    let weakness = (Bitboard::EMPTY, msg!("weakness-runner", pawn = runner));
    Some(line.point(Idea::Promotion, ply, 21, text, weakness))
}

/// A mate along the king's own first rank, where its own men take the way out.
pub(super) fn back_rank(line: &Variation, ply: usize) -> Option<Point> {
    let after = Some(line.after(ply)).filter(|after| after.is_checkmate())?;
    let board = after.board();
    let rank = Bitboard::rank((!line.us).rank(0));
    let king = board.king(!line.us).filter(|&king| rank.has(king))?;
    let checker =
        (after.checkers() & rank).first().filter(|&checker| board.attacks_from(checker).has(king))?;
    let exits = attacks::king(king) - rank;
    let wall = exits & board.side(!line.us);
    if wall.is_empty() || (exits - wall).more_than_one() {
        return None;
    }
    let named = line.name(ply, king);
    let text = msg!("idea-walled-in", king = named.clone(), squares = wall, piece = line.name(ply, checker));
    let weakness = (king.into(), msg!("weakness-back-rank", king = named));
    Some(line.point(Idea::BackRank, ply, 36, text, weakness).aiming(checker, king))
}
