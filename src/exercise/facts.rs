//! What a board does not show and an answer may depend on: the turn, the last move and lost rights.

use crate::chess::{Bitboard, Castle, Move, Position, Role, Side, Square, Wing, attacks};
use crate::text::{Text, msg};

/// The facts of `position`. `last_known` says that the learner has seen the last move.
pub fn facts(position: &Position, last_known: bool) -> Text {
    for_role(position, last_known, None)
}

/// The same, less what cannot matter to a piece of that `role`.
pub(super) fn for_role(position: &Position, last_known: bool, role: Option<Role>) -> Text {
    let concerns = |wanted| role.is_none_or(|role| role == wanted);
    let last = en_passant(position).filter(|_| !last_known && concerns(Role::Pawn));
    let rights: Text = Side::ALL.into_iter().filter_map(|side| moved(position, side)).collect();
    msg!("fact-turn", side = position.turn()).then(last).then(rights.when(concerns(Role::King)))
}

/// "Last move: the black pawn on e7 went to e5."
pub(super) fn last_move(before: &Position, m: Move) -> Text {
    match before.castle_of(m) {
        Some(castle) => msg!("fact-castled", side = castle.side, short = castle.wing == Wing::Short),
        None => {
            let piece = Text::piece_on(before.board(), m.from);
            msg!("fact-last-move", piece = piece, to = m.to, took = before.captured(m).is_some())
        }
    }
}

/// The double step that a position's en passant square implies.
pub(super) fn double_step(position: &Position) -> Option<Move> {
    let (crossed, forward) = (position.en_passant()?, position.turn().forward());
    Some(Move::new(crossed.offset(0, forward)?, crossed.offset(0, -forward)?))
}

fn en_passant(position: &Position) -> Option<Text> {
    let (board, us) = (position.board(), position.turn());
    if let Some(step) = double_step(position) {
        return Some(msg!("fact-double-step", side = !us, from = step.from, to = step.to));
    }
    let could_have_stepped = |pawn: &Square| {
        let (crossed, home) = (Square::new(pawn.file(), us.rank(5)), Square::new(pawn.file(), us.rank(6)));
        (attacks::pawn(!us, crossed) & board.pieces(Role::Pawn.of(us))).any()
            && (board.occupied() & (Bitboard::of(crossed) | home)).is_empty()
    };
    let beside = (board.pieces(Role::Pawn.of(!us)) & Bitboard::rank(us.rank(4))).filter(could_have_stepped);
    msg!("fact-no-double-step", side = !us).when(beside.any())
}

/// A king or rook that stands at home, but has moved.
fn moved(position: &Position, side: Side) -> Option<Text> {
    let (kept, lost): (Vec<Castle>, Vec<Castle>) = Castle::all()
        .filter(|castle| castle.side == side && castle.at_home(position.board()))
        .partition(|&castle| position.rights().has(castle));
    let (king, rook) = (lost.first()?.king_from(), lost.first()?.rook_from());
    Some(match (kept.len(), lost.len()) {
        (0, 1) => msg!("fact-king-or-rook-moved", king = king, rook = rook),
        (0, _) => msg!("fact-king-or-rooks-moved", king = king),
        _ => msg!("fact-rook-moved", rook = rook),
    })
}
