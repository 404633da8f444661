//! What went wrong in one question, in terms that add up over a run.

use crate::chess::{Bitboard, LineKind, Piece, Square};

use crate::exercise::{Code, Reply};

use crate::text::{Text, msg};
use crate::tutor::Asking;

#[derive(PartialEq, Eq)]
pub enum Pattern {
    /// Squares that were not seen, by their direction.
    Missed(Text),
    /// A mistake, by its name.
    Made(Text),
}

impl Pattern {
    pub fn told(&self, times: usize) -> Text {
        match self {
            Self::Missed(what) => msg!("drill-missed", what = what.clone(), times = times),
            Self::Made(what) => msg!("drill-made", what = what.clone(), times = times),
        }
    }
}

/// Each sort of slip in the answers to a question, once.
pub fn patterns(asking: &Asking) -> Vec<Pattern> {
    let mut directions = Vec::new();
    if let Some((from, piece)) = subject(asking) {
        let board = *asking.step().position().board();
        let reach = board.attacks_from(from);
        // Someone who has given no square at all has overlooked no direction in particular.
        let is_pattern = |unseen: &Bitboard| (reach - board.side(piece.side) - *unseen).any();
        let unseen = Some(unseen(asking.replies(), reach)).filter(is_pattern).unwrap_or_default();
        directions.extend(unseen.sorted().into_iter().map(|to| Pattern::Missed(direction(piece, from, to))));
    }
    // In a list each square has its reason. Otherwise the first is the cause, and the rest add detail.
    let reasons =
        asking.replies().iter().filter(|reply| reply.verdict().is_mistake()).flat_map(|reply| {
            reply.reasons().iter().take(if reply.tally.is_some() { usize::MAX } else { 1 })
        });
    let is_told = !directions.is_empty();
    let named = reasons
        .filter(|reason| !(is_told && reason.code == Code::Missing))
        .filter_map(|reason| reason.code.mistake());
    let mut patterns = Vec::new();
    for pattern in named.map(Pattern::Made).chain(directions) {
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    patterns
}

/// The piece whose squares the question asks for.
fn subject(asking: &Asking) -> Option<(Square, Piece)> {
    let step = asking.step();
    let square = step.mover()?;
    Some((square, step.position().board().piece_at(square)?))
}

/// The squares still missing when the learner thought the list whole: at "done", or after a first
/// line with most of the piece's `reach`. Someone who types a few squares to a line has missed nothing.
fn unseen(replies: &[Reply], reach: Bitboard) -> Bitboard {
    let missing = |reply: &Reply| reply.tally.map(|tally| tally.missing);
    let at_first = replies.first().and_then(missing).filter(|missing| missing.len() * 2 <= reach.len());
    let says_done = |reply: &&Reply| reply.reasons().iter().any(|reason| reason.code == Code::Missing);
    at_first.or_else(|| replies.iter().find(says_done).and_then(missing)).unwrap_or_default()
}

/// The way from `from` to `to`, as the piece's own side sees it.
fn direction(piece: Piece, from: Square, to: Square) -> Text {
    let forward = from.delta(to).1 * piece.side.forward() > 0;
    match from.line_to(to) {
        Some(LineKind::Diagonal) => msg!("drill-way-diagonal", forward = forward),
        Some(LineKind::File) => msg!("drill-way-file", forward = forward),
        Some(LineKind::Rank) => msg!("drill-way-rank"),
        None => msg!("drill-way-jump", forward = forward),
    }
}
