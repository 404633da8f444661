//! A board in words, for a screen reader, a blindfold exercise or a picture's description.

use std::collections::BTreeMap;

use super::{Diagram, Mark, Shading, StrokeStyle, Text, msg};
use crate::chess::{Bitboard, Board, Piece, Role, Side, Square};

/// Every piece of one kind: "rooks on a1 and h1".
fn group(board: &Board, piece: Piece) -> Option<Text> {
    let squares = board.pieces(piece);
    msg!("describe-group", piece = piece, squares = squares).when(squares.any())
}

/// A sentence for each side that has pieces: "White: king on e1; rooks on a1 and h1."
pub fn armies(board: &Board) -> Vec<Text> {
    if board.occupied().is_empty() {
        return vec![msg!("describe-empty")];
    }
    let army = |side: Side| {
        let groups = Role::ALL.into_iter().rev().filter_map(|role| group(board, role.of(side)));
        let pieces = groups.reduce(|first, next| msg!("describe-groups", first = first, next = next))?;
        Some(msg!("describe-army", side = side, pieces = pieces))
    };
    Side::ALL.into_iter().filter_map(army).collect()
}

/// Where every piece stands, White first.
pub fn pieces(board: &Board) -> Text {
    armies(board).into_iter().collect()
}

/// The squares of each kind of mark. All the visits of a path are one kind.
pub fn marks_by_kind(diagram: &Diagram) -> BTreeMap<Mark, Bitboard> {
    let mut kinds = BTreeMap::<Mark, Bitboard>::new();
    for &(square, mark) in &diagram.marks {
        *kinds.entry(if let Mark::Visit(_) = mark { Mark::Visit(1) } else { mark }).or_default() |= square;
    }
    kinds
}

/// What a mark means, in the few words of a legend.
pub fn meaning(mark: Mark) -> Text {
    match mark {
        Mark::Focus | Mark::Mystery => msg!("mark-focus"),
        Mark::Note => msg!("mark-note"),
        Mark::Found => msg!("mark-found"),
        Mark::Missed => msg!("mark-missed"),
        Mark::Wrong => msg!("mark-wrong"),
        Mark::Cause => msg!("mark-cause"),
        Mark::Attacked => msg!("mark-attacked"),
        Mark::LastMove => msg!("mark-last-move"),
        Mark::Check => msg!("mark-check"),
        Mark::Star => msg!("mark-star"),
        Mark::Visit(_) => msg!("mark-visit"),
        Mark::Heat(level) => msg!("mark-heat", level = level),
    }
}

/// The squares whose names are the answer.
fn secrets(diagram: &Diagram) -> Bitboard {
    marks_by_kind(diagram).remove(&Mark::Mystery).unwrap_or_default()
}

/// What is unusual about the board itself, a sentence at a time.
pub fn setting(diagram: &Diagram) -> Vec<Text> {
    let corner = Square::new(diagram.size.saturating_sub(1), diagram.size.saturating_sub(1));
    let sentences = [
        msg!("describe-size", size = diagram.size, corner = corner).when(diagram.size < 8),
        msg!("describe-from-black").when(diagram.view == Side::Black),
        msg!("describe-shading").when(diagram.shading == Shading::Shown),
    ];
    sentences.into_iter().flatten().collect()
}

/// The board and its pieces, a sentence at a time.
pub fn position(diagram: &Diagram) -> Vec<Text> {
    let mut board = diagram.board;
    for square in secrets(diagram) {
        board.remove(square);
    }
    let mut sentences = setting(diagram);
    let is_heat_map = diagram.marks.iter().any(|(_, mark)| matches!(mark, Mark::Heat(_)));
    if board.occupied().any() || diagram.board.occupied().is_empty() && !is_heat_map {
        sentences.extend(armies(&board));
    }
    sentences
}

/// "the white rook on e4", or the bare square if it is empty.
pub fn occupant(board: &Board, square: Square) -> Text {
    let piece = |piece| msg!("describe-piece", piece = Text::Piece(piece, Some(square)));
    board.piece_at(square).map_or_else(|| square.into(), piece)
}

/// The marks and the lines, a sentence at a time.
pub fn markings(diagram: &Diagram) -> Vec<Text> {
    let mut sentences = Vec::new();
    for (mark, squares) in marks_by_kind(diagram) {
        let mut squares = squares.sorted();
        if mark == Mark::Mystery {
            sentences.extend(squares.into_iter().map(|square| mystery(diagram, square)));
            continue;
        }
        // A path goes in the order in which it was walked. Otherwise empty squares go first, since
        // "the pawn on a5 and a7" would sound like two pawns.
        squares.sort_by_key(|&square| (diagram.mark_on(square), diagram.board.occupied().has(square)));
        let meaning =
            if mark == Mark::Star && squares.len() > 1 { msg!("mark-stars") } else { meaning(mark) };
        let occupants =
            || Text::And(squares.iter().map(|&square| occupant(&diagram.board, square)).collect());
        let squares =
            moved(&diagram.board, &squares).filter(|_| mark == Mark::LastMove).unwrap_or_else(occupants);
        sentences.push(msg!("describe-marks", meaning = meaning, squares = squares));
    }
    let secrets = secrets(diagram);
    let end = |square| if secrets.has(square) { msg!("describe-the-marked-square") } else { square.into() };
    sentences.extend(diagram.lines.iter().map(|line| match line.style {
        StrokeStyle::Arrow => msg!("describe-arrow", from = end(line.from), to = end(line.to)),
        StrokeStyle::Attack => msg!("describe-attack", from = end(line.from), to = end(line.to)),
    }));
    sentences
}

/// "the white rook from h2 to h8", given an empty square and then the piece's.
fn moved(board: &Board, squares: &[Square]) -> Option<Text> {
    let &[from, to] = squares else { return None };
    let piece = board.piece_at(to).filter(|_| board.piece_at(from).is_none())?;
    Some(msg!("describe-move", piece = piece, from = from, to = to))
}

/// What `diagram` has that `before` had not, a sentence at a time.
pub fn news(diagram: &Diagram, before: &Diagram) -> Vec<Text> {
    /// If more squares than this have changed, the whole position is described again. A move and its
    /// reply seldom change more: castling changes four, and an ordinary reply two.
    const MOST_CHANGES: usize = 6;
    let mut new = diagram.clone();
    let changed: Vec<Square> = Square::all()
        .filter(|&square| diagram.board.piece_at(square) != before.board.piece_at(square))
        .collect();
    // Both squares of the last move are kept or dropped together, even if one of them was marked before.
    new.marks.retain(|mark| {
        if mark.1 == Mark::LastMove { !changed.is_empty() } else { !before.marks.contains(mark) }
    });
    new.lines.retain(|line| !before.lines.contains(line));
    if changed.len() > MOST_CHANGES || secrets(diagram).any() && !changed.is_empty() {
        return [position(diagram), markings(&new)].concat();
    }
    // If a last move is marked, the text beside the board has already named the moves, so the pieces
    // that have moved are not listed again.
    if new.marks.iter().any(|&(_, mark)| mark == Mark::LastMove) {
        return markings(&new);
    }
    let untold = |&square: &Square| diagram.board.occupied().has(square) && new.mark_on(square).is_none();
    let arrived: Vec<Text> =
        changed.into_iter().filter(untold).map(|square| occupant(&diagram.board, square)).collect();
    let any = !arrived.is_empty();
    msg!("describe-now", pieces = Text::And(arrived)).when(any).into_iter().chain(markings(&new)).collect()
}

/// Describes a square by counting columns and rows from the learner's side, without naming it. A
/// listener then has to work out the name, as a sighted learner does.
fn mystery(diagram: &Diagram, square: Square) -> Text {
    let counted = |n: u8| if diagram.view == Side::White { n + 1 } else { diagram.size.saturating_sub(n) };
    let place = msg!("describe-mystery", across = counted(square.file()), up = counted(square.rank()));
    place.then(diagram.board.piece_at(square).map(|piece| msg!("describe-mystery-piece", piece = piece)))
}
