//! Boards drawn in eight lines of text, with or without coordinates, spaces and a frame.

use super::{BoardError, Letters, list};
use crate::chess::{Board, Lexicon, Piece, Side, Square};

/// Eight lines with White at the bottom: capitals are White, and dots are empty squares.
pub fn text_diagram(board: &Board, lexicon: &Lexicon) -> String {
    let cell = |square| match board.piece_at(square) {
        Some(Piece { side: Side::White, role }) => lexicon.letter(role).to_string(),
        Some(Piece { side: Side::Black, role }) => lexicon.letter(role).to_lowercase().to_string(),
        None => ".".to_owned(),
    };
    let row = |rank| (0..8).map(|file| cell(Square::new(file, rank))).collect::<Vec<_>>().join(" ");
    (0..8).rev().map(row).collect::<Vec<_>>().join("\n")
}

pub(super) fn is_diagram(text: &str) -> bool {
    let listing = text.lines().filter(|line| list::names_a_square(line)).count();
    text.lines().count() >= 8 && listing < 4 || text.lines().count() > 1 && listing == 0
}

struct Row {
    number: Option<u32>,
    cells: Vec<char>,
}

pub(super) fn read(text: &str, lexicon: &Lexicon) -> Result<Board, BoardError> {
    let mut rows = Vec::new();
    let mut h_first = None;
    for row in text.lines().filter(|line| !is_frame(line)).map(row) {
        match row.cells.iter().collect::<String>().to_lowercase().as_str() {
            "" => {}
            "abcdefgh" => h_first = Some(false),
            "hgfedcba" => h_first = Some(true),
            _ => rows.push(row),
        }
    }
    if rows.len() > 8 {
        // A line of hyphens may be an empty rank. With more than eight lines, it is taken for
        // part of the frame.
        rows.retain(|row| row.number.is_some() || !row.cells.iter().all(|cell| "-_".contains(*cell)));
    }
    if rows.len() != 8 {
        return Err(BoardError::DiagramRows(rows.len()));
    }
    let numbered =
        |order: [u32; 8]| rows.iter().zip(order).all(|(row, n)| row.number.is_none_or(|its| its == n));
    let flipped = match (numbered([8, 7, 6, 5, 4, 3, 2, 1]), numbered([1, 2, 3, 4, 5, 6, 7, 8])) {
        (true, true) => h_first == Some(true),
        (false, false) => return Err(BoardError::DiagramNumbers),
        (_, flipped) => flipped,
    };
    let mut board = Board::default();
    let mut letters = Letters::new(lexicon);
    for (line, row) in (0..8).zip(rows) {
        let rank = if flipped { line } else { 7 - line };
        if row.cells.len() != 8 {
            return Err(BoardError::DiagramRowLength { rank: rank + 1, squares: row.cells.len() });
        }
        for (column, cell) in (0..8).zip(row.cells).filter(|&(_, cell)| !".·•⋅-_*□■".contains(cell))
        {
            let side = if cell.is_uppercase() { Side::White } else { Side::Black };
            let piece = Piece::from_figurine(cell)
                .map_or_else(|| letters.role(cell).map(|role| role.of(side)), Ok)?;
            let file = if h_first.unwrap_or(flipped) { 7 - column } else { column };
            board.put(Square::new(file, rank), piece);
        }
    }
    Ok(board)
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

fn is_frame(line: &str) -> bool {
    line.contains(['+', '=', '─', '═', '━'])
        && line.chars().all(|c| " \t+-=|".contains(c) || is_box_drawing(c))
}

fn row(line: &str) -> Row {
    let line = line.trim();
    let number = line.chars().next().into_iter().chain(line.chars().last()).find_map(|c| c.to_digit(10));
    let line = line.trim_matches(|c: char| c.is_ascii_digit());
    let boxes: Vec<&str> = line.split(|c| c == '|' || is_box_drawing(c)).collect();
    let drawn =
        |text: &str| text.chars().filter(|&c| !c.is_whitespace() && !"[]():".contains(c)).collect::<Vec<_>>();
    let cells = match boxes.as_slice() {
        // In a full grid an empty square may be left blank.
        [_, squares @ .., _] if squares.len() == 8 => squares
            .iter()
            .flat_map(|text| if text.trim().is_empty() { vec!['.'] } else { drawn(text) })
            .collect(),
        _ => drawn(&boxes.concat()),
    };
    Row { number, cells }
}
