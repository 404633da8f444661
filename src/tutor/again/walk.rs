//! How a piece moves, shown on a nearly empty board.

use super::Slide;
use crate::chess::{Board, Move, Piece, Position, Role, Setup, Side, Square, attacks};
use crate::exercise::{PlayedBy, Ply};
use crate::text::{Diagram, Mark, StrokeStyle, Text, msg};

/// For a white piece: where it starts and where it goes; and from the start again, where a piece of its own
/// side stands and where it captures.
fn squares(role: Role) -> [&'static str; 4] {
    match role {
        Role::Pawn => ["c2", "c4", "c3", "d3"],
        Role::Knight => ["d4", "e6", "d5", "c6"],
        Role::Bishop => ["d4", "g7", "b6", "f2"],
        Role::Rook => ["d4", "d7", "f4", "d2"],
        Role::Queen => ["d4", "g7", "f4", "b6"],
        Role::King => ["d4", "e5", "d5", "c4"],
    }
}

/// The piece does not start on the square to `avoid`, where it would show the answer to a question.
pub(super) fn walk(piece: Piece, avoid: Option<Square>) -> Vec<Slide> {
    let place = |name, mirrored| {
        let square = Square::parse(name)?;
        Some(Square::new(
            if mirrored { 7 - square.file() } else { square.file() },
            piece.side.rank(square.rank()),
        ))
    };
    let names = squares(piece.role);
    let mirrored = place(names[0], false) == avoid;
    let [Some(start), Some(end), Some(friend), Some(prey)] = names.map(|name| place(name, mirrored)) else {
        return Vec::new();
    };
    let alone = position(piece.side, &[(start, piece)]);
    let knight = |side| Role::Knight.of(side);
    let company = if piece.role == Role::Knight { Role::Rook.of(piece.side) } else { knight(piece.side) };
    let crowded = position(piece.side, &[(start, piece), (friend, company), (prey, knight(!piece.side))]);
    let reach = |position: &Position| {
        Diagram::new(position.board()).mark(position.destinations(start), Mark::Note).mark(start, Mark::Focus)
    };
    let moved = |position: &Position, to| {
        Slide::of(Ply::new(position, Move::new(start, to), PlayedBy::Example), Side::White)
    };
    let step = moved(&alone, end);
    let mut slides = Vec::from_iter(first_leg(piece, start, end));
    slides.extend([
        Slide { text: msg!("walk-move", piece = piece).then(step.text.clone()), ..step },
        Slide::board(msg!("walk-reach", piece = piece, from = start), reach(&alone)),
        Slide::board(
            msg!("walk-blocked", piece = piece, friend = Text::Piece(company, Some(friend))),
            reach(&crowded),
        ),
    ]);
    let capture = moved(&crowded, prey);
    slides.push(Slide { text: msg!("walk-capture", piece = piece).then(capture.text.clone()), ..capture });
    slides
}

/// The straight part of a knight's jump.
fn first_leg(piece: Piece, start: Square, end: Square) -> Option<Slide> {
    let corner = Square::new(start.file(), end.rank());
    let diagram = Diagram::new(position(piece.side, &[(start, piece)]).board())
        .mark(attacks::between(start, corner) | corner, Mark::Note)
        .line(start, corner, StrokeStyle::Arrow);
    (piece.role == Role::Knight).then(|| Slide::board(msg!("walk-knight-straight", to = corner), diagram))
}

fn position(turn: Side, pieces: &[(Square, Piece)]) -> Position {
    let mut board = Board::default();
    pieces.iter().for_each(|&(square, piece)| board.put(square, piece));
    Setup::new(board).position().unwrap_or_default().with_turn(turn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_of_a_walk_is_legal_and_starts_away_from_the_question() {
        for piece in Piece::all() {
            for avoid in Square::all() {
                let plies: Vec<Ply> = walk(piece, Some(avoid)).iter().filter_map(|slide| slide.ply).collect();
                assert_eq!(plies.len(), 2);
                assert!(
                    plies.iter().all(|ply| ply.before.is_legal(ply.m) && ply.m.from != avoid),
                    "{piece:?}"
                );
                assert!(plies[1].before.captured(plies[1].m).is_some());
            }
        }
    }
}
