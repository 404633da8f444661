//! Why a move throws an ending away, in the terms that a teacher would use.

use super::{Code, Reason, Setback, king};
use crate::chess::{Move, Position, Role, Square};
use crate::search::endgame::{self, Aim};
use crate::text::{Mark, Text, msg};

/// The pawn, the square where it would promote, and the moves that it needs with nothing in its way.
fn runner(position: &Position) -> Option<(Square, Square, u8)> {
    let pawn = position.board().role(Role::Pawn).first()?;
    let side = position.board().piece_at(pawn)?.side;
    Some((pawn, Square::new(pawn.file(), side.rank(7)), (7 - side.rank(pawn.rank())).min(5)))
}

/// Whether `m` puts its king face to face with the other, one square between them.
pub fn takes_opposition(position: &Position, m: Move) -> bool {
    let board = position.board();
    let us = position.turn();
    let faces = |other: Square| matches!(m.to.delta(other), (0, 2 | -2) | (2 | -2, 0));
    board.king(us) == Some(m.from) && board.king(!us).is_some_and(faces)
}

/// Of the bare king's moves that draw, the one whose point is plainest.
pub fn soundest_defence(position: &Position) -> Option<Move> {
    let off_path = |m: Move| {
        runner(position).map(|(pawn, last, _)| {
            (m.to.distance(pawn) + m.to.distance(last), m.to.file().abs_diff(pawn.file()))
        })
    };
    let drawing = position.legal_moves().into_iter().filter(|&m| !endgame::wins_in_time(&position.after(m)));
    drawing.min_by_key(|&m| (position.captured(m).is_none(), !takes_opposition(position, m), off_path(m), m))
}

/// Why `m` throws away the win or the draw, if the tables have the position and it does.
pub fn thrown(position: &Position, m: Move) -> Option<Setback> {
    let is_strong = endgame::force(position)?.0 == position.turn();
    match (endgame::wins_in_time(position), endgame::wins_in_time(&position.after(m))) {
        (true, false) if is_strong => Some(win_thrown(position, m)),
        (false, true) if !is_strong => Some(draw_thrown(position, m)),
        _ => None,
    }
}

/// Why the stronger side no longer wins after `m`.
fn win_thrown(position: &Position, m: Move) -> Setback {
    let next = position.after(m);
    let thrown = |reason: Reason, line: &[Move]| {
        let text = msg!("endgame-win-thrown").then(reason.text);
        Setback::new(position, line, Reason { text, ..reason })
    };
    if let Some(stalemate) = king::trapped(&next) {
        return thrown(stalemate, &[m]);
    }
    if endgame::force(&next).is_none() {
        let text = msg!("endgame-too-weak", piece = next.board().piece_at(m.to).map(Text::from));
        return thrown(Reason::new(Code::InsufficientMaterial, text).blame(m.to), &[m]);
    }
    match soundest_defence(&next) {
        Some(defence) if endgame::distance(&next, Aim::Mate).is_none() => {
            thrown(defended(&next, defence), &[m, defence])
        }
        _ => thrown(Reason::new(Code::FiftyMoves, msg!("endgame-too-slow")).blame(m.to), &[m]),
    }
}

/// How the bare king's move `m` draws.
fn defended(position: &Position, m: Move) -> Reason {
    let board = position.board();
    let king = Text::piece_on(board, m.from);
    let (Some((pawn, last, _)), None) = (runner(position), position.captured(m)) else {
        let text = msg!("endgame-taken", king = king, piece = Text::piece_on(board, m.to));
        return Reason::new(Code::PieceTaken, text).blame(m.from);
    };
    let alone =
        board.king(!position.turn()).is_some_and(|escort| escort.distance(pawn) > m.to.distance(pawn).max(2));
    let (code, text) = if alone {
        (Code::PawnCaught, msg!("endgame-caught", king = king, to = m.to, pawn = pawn))
    } else if matches!(pawn.file(), 0 | 7) {
        (Code::RookPawn, msg!("endgame-rook-pawn", king = king, to = m.to, corner = last))
    } else if takes_opposition(position, m) {
        (Code::OppositionLost, msg!("endgame-opposition", king = king, to = m.to))
    } else {
        (Code::PawnBlocked, msg!("endgame-blockade", king = king, to = m.to, pawn = pawn))
    };
    Reason::new(code, text).blame(m.from).mark(pawn, Mark::Focus)
}

/// Why the bare king no longer draws after `m`.
fn draw_thrown(position: &Position, m: Move) -> Setback {
    let next = position.after(m);
    let opposes =
        |&attack: &Move| takes_opposition(&next, attack) && endgame::wins_in_time(&next.after(attack));
    let outrun = runner(&next).filter(|&(_, last, steps)| m.to.distance(last) > steps);
    let opposition =
        next.legal_moves().into_iter().find(opposes).filter(|_| outrun.is_none() && runner(&next).is_some());
    let attack = opposition.or_else(|| endgame::best_attack(&next, Aim::Promote));
    let missed = soundest_defence(position).and_then(|defence| position.captured(defence));
    let reason = match (missed, outrun, attack) {
        (Some(victim), ..) => {
            let text = msg!("endgame-capture-missed", piece = Text::piece_on(position.board(), victim));
            Reason::new(Code::CaptureMissed, text).blame(victim)
        }
        (_, Some((pawn, last, _)), _) => {
            Reason::new(Code::PawnEscapes, msg!("endgame-outrun", to = m.to, pawn = pawn, last = last))
                .blame(pawn)
        }
        (.., Some(attack)) if opposition.is_some() => {
            let text =
                msg!("endgame-opposed", king = Text::piece_on(next.board(), attack.from), to = attack.to);
            Reason::new(Code::OppositionLost, text).blame(attack.from)
        }
        _ => {
            let (piece, to) = attack
                .map(|attack| (Text::piece_on(next.board(), attack.from), Text::from(attack.to)))
                .unzip();
            let moves = endgame::distance(&next, Aim::Promote).unwrap_or_default();
            let text = msg!(
                "endgame-forced-through",
                piece = piece,
                to = to,
                moves = moves,
                pawn = runner(&next).is_some()
            );
            Reason::new(Code::DrawLost, text).blame(attack.map(|attack| attack.from))
        }
    };
    let text = msg!("endgame-draw-thrown").then(reason.text);
    let line: Vec<Move> = [m].into_iter().chain(attack).collect();
    Setback::new(position, &line, Reason { text, ..reason })
}
