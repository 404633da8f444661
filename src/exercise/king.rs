//! The state of a king, in words and drawn: its checks, its ways out, and why a square is closed to it.

use super::{Code, Keys, Reason, Reported};
use crate::chess::{Bitboard, Board, Move, Position, Role, Side, Square, attacks};
use crate::text::{Diagram, Mark, Text, msg};

/// The square of a king that the question cannot do without.
pub(super) fn needed(keys: &mut Keys, board: &Board, side: Side) -> Result<Square, Reported> {
    board.king(side).ok_or_else(|| keys.error("board", msg!("needs-king", side = side)))
}

/// "The rook on h1 attacks the king on h6", with the lines drawn. `None` if `side` is not in check.
pub fn check(board: &Board, side: Side) -> Option<Reason> {
    let king = board.king(side)?;
    let checkers = board.checkers(side);
    let text =
        msg!("king-checked", checkers = Text::pieces_on(board, checkers), king = Text::piece_on(board, king));
    checkers.any().then(|| {
        Reason::new(Code::InCheck, text).blame(checkers).lines(checkers, king).mark(king, Mark::Check)
    })
}

/// Why the king of `side` is not in check, with the piece that comes nearest to giving it.
pub fn no_check(board: &Board, side: Side) -> Reason {
    let Some(king) = board.king(side) else {
        return Reason::new(Code::NotCheck, msg!("king-absent", side = side));
    };
    let reason = Reason::new(Code::NotCheck, msg!("king-not-checked", king = Text::piece_on(board, king)));
    match super::reach::why_none(board, board.side(!side), king, false) {
        Some(near) => Reason { code: reason.code, text: reason.text.then(near.text), ..near },
        None => reason.mark(king, Mark::Focus),
    }
}

/// Why the side to move, which has no legal move, cannot move its king: every square around it.
fn cage(position: &Position, king: Square, mut reason: Reason) -> Reason {
    let board = position.board();
    let us = position.turn();
    let own = attacks::king(king) & board.side(us);
    let mut open = attacks::king(king) - own;
    reason = reason.mark(open - board.occupied(), Mark::Attacked);
    // The king does not shelter the square behind it from a line that runs through it.
    let guarded = |from: Square| {
        board
            .piece_at(from)
            .map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, board.occupied() - king))
    };
    while let Some(guard) = board
        .side(!us)
        .into_iter()
        .filter(|&from| (guarded(from) & open).any())
        .max_by_key(|&from| (guarded(from) & open).len())
    {
        let closed = guarded(guard) & open;
        open -= closed;
        let named = Text::piece_on(board, guard);
        let empty = closed - board.occupied();
        let defended = closed & board.occupied();
        let guards = msg!("king-squares-guarded", guard = named.clone(), squares = empty).when(empty.any());
        let defends = msg!("attacks-defends", piece = named, pieces = Text::pieces_on(board, defended))
            .when(defended.any());
        reason.text = reason.text.then(guards).then(defends);
        reason = reason.blame(guard);
    }
    reason.text = reason.text.then(msg!("king-squares-filled", squares = own).when(own.any()));
    reason
}

/// Why the position is checkmate or stalemate. `None` if it is neither.
pub fn trapped(position: &Position) -> Option<Reason> {
    let board = position.board();
    let us = position.turn();
    let king = board.king(us).filter(|_| !position.has_legal_move())?;
    let has_army = board.side(us).more_than_one();
    let (reason, army) = match check(board, us) {
        Some(check) => (Reason { code: Code::Checkmate, ..check }, msg!("king-no-help")),
        None => (
            Reason::new(Code::Stalemate, msg!("king-stalemated", side = us)).mark(king, Mark::Focus),
            msg!("king-army-stuck"),
        ),
    };
    let reason = cage(position, king, reason);
    Some(Reason { text: reason.text.then(army.when(has_army)), ..reason })
}

/// How the legal move `m` meets a check.
pub fn way_out(position: &Position, m: Move) -> Reason {
    let board = position.board();
    let piece = Text::piece_on(board, m.from);
    let reason = match position
        .captured(m)
        .filter(|&victim| position.checkers().has(victim) || board.role(Role::King).has(m.from))
    {
        Some(victim) => Reason::new(
            Code::CanCapture,
            msg!("king-can-capture", piece = piece, victim = Text::piece_on(board, victim)),
        ),
        None if board.role(Role::King).has(m.from) => {
            Reason::new(Code::KingEscapes, msg!("king-can-flee", piece = piece, to = m.to))
        }
        None => Reason::new(Code::CanBlock, msg!("king-can-block", piece = piece, to = m.to)),
    };
    reason.blame(m.from).lines(m.from, m.to)
}

/// All that decides between check, checkmate, stalemate and none of them.
pub fn state(position: &Position) -> Vec<Reason> {
    let board = position.board();
    let side = position.turn();
    if let Some(net) = trapped(position) {
        let name = if position.is_check() { msg!("king-is-checkmate") } else { msg!("king-is-stalemate") };
        return vec![Reason { text: name.then(net.text), ..net }];
    }
    let attack = check(board, side).unwrap_or_else(|| no_check(board, side));
    [attack].into_iter().chain(position.legal_moves().first().map(|&m| can_move(position, m))).collect()
}

/// Why a position with the legal move `m` is neither checkmate nor stalemate.
pub fn can_move(position: &Position, m: Move) -> Reason {
    if position.is_check() {
        return way_out(position, m);
    }
    let text = msg!("king-can-move", piece = Text::piece_on(position.board(), m.from), to = m.to);
    Reason::new(Code::CanMove, text).blame(m.from).lines(m.from, m.to)
}

/// The board after a move, with the whole net drawn if it has left the king trapped.
pub fn after(position: &Position, m: Move) -> Diagram {
    let diagram = Diagram::after(position, m);
    match trapped(&position.after(m)) {
        Some(reason) => reason.draw(diagram),
        None => diagram,
    }
}
