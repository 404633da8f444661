//! Forsyth–Edwards Notation, whose letters are English in every language.

use super::{Board, BoardError, Castle, Piece, Position, Read, Rights, Role, Setup, Side, Square, Wing};

impl Position {
    /// Reads a FEN of one to six fields, and nothing else.
    pub fn from_fen(fen: &str) -> Option<Self> {
        read(&fen.split_whitespace().collect::<Vec<_>>()).ok()?.setup.position().ok()
    }

    /// All six fields. The en passant square is written after every double step.
    pub fn fen(&self) -> String {
        let rows: Vec<String> = (0..8).rev().map(|rank| write_row(self.board(), rank)).collect();
        let turn = if self.turn() == Side::White { 'w' } else { 'b' };
        let passed = self.en_passant().map_or_else(|| "-".to_owned(), |square| square.to_string());
        let rights = self.rights().letters();
        let clock = self.clock();
        let number = self.move_number();
        format!("{} {turn} {rights} {passed} {clock} {number}", rows.join("/"))
    }
}

impl Rights {
    /// FEN's castling field: `KQkq`, or `-` for none.
    pub fn letters(self) -> String {
        if self == Self::NONE { "-".to_owned() } else { self.iter().map(letter).collect() }
    }
}

/// Reads FEN's castling field, in any order. The rooks' files (`HAha`) do as well as `KQkq`.
pub fn read_rights(text: &str) -> Option<Rights> {
    let castle = |c: char| {
        let side = if c.is_ascii_uppercase() { Side::White } else { Side::Black };
        match c.to_ascii_lowercase() {
            'k' | 'h' => Some(Wing::Short.of(side)),
            'q' | 'a' => Some(Wing::Long.of(side)),
            _ => None,
        }
    };
    if text.trim().eq_ignore_ascii_case("none") {
        return Some(Rights::NONE);
    }
    text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '-' | '–' | '—')).map(castle).collect()
}

pub(super) fn read(fields: &[&str]) -> Result<Read, BoardError> {
    let mut fields = fields.iter().copied();
    let mut setup = Setup::new(read_board(fields.next().unwrap_or_default())?);
    setup.turn = match fields.next() {
        None | Some("w" | "W") => Side::White,
        Some("b" | "B") => Side::Black,
        Some(other) => return Err(BoardError::FenTurn(other.to_owned())),
    };
    if let Some(field) = fields.next() {
        setup.rights = read_rights(field).ok_or_else(|| BoardError::FenCastling(field.to_owned()))?;
    }
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        setup.en_passant =
            Some(Square::parse(field).ok_or_else(|| BoardError::FenEnPassant(field.to_owned()))?);
    }
    for count in [&mut setup.clock, &mut setup.move_number] {
        if let Some(field) = fields.next() {
            *count = read_count(field)?;
        }
    }
    match fields.next() {
        Some(extra) => Err(BoardError::FenExtra(extra.to_owned())),
        None => Read::checked(setup),
    }
}

pub(super) fn read_count(field: &str) -> Result<u16, BoardError> {
    field.parse().map_err(|_| BoardError::FenCount(field.to_owned()))
}

fn read_board(field: &str) -> Result<Board, BoardError> {
    let rows: Vec<&str> = field.trim_end_matches('/').split('/').collect();
    if rows.len() != 8 {
        return Err(BoardError::FenRanks(rows.len()));
    }
    let mut board = Board::default();
    for (rank, row) in (0..8).rev().zip(rows) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(gap) = letter.to_digit(10).filter(|&gap| gap > 0) {
                squares += gap as usize;
                continue;
            }
            let piece = Piece::all().find(|piece| piece.letter() == letter);
            board.put(Square::new(squares as u8, rank), piece.ok_or(BoardError::FenLetter(letter))?);
            squares += 1;
        }
        if squares != 8 {
            return Err(BoardError::FenRankLength { rank: rank + 1, squares });
        }
    }
    Ok(board)
}

fn write_row(board: &Board, rank: u8) -> String {
    let cells: Vec<Option<Piece>> = (0..8).map(|file| board.piece_at(Square::new(file, rank))).collect();
    let write = |run: &[Option<Piece>]| run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter);
    cells.chunk_by(|a, b| a.is_none() && b.is_none()).map(write).collect()
}

fn letter(castle: Castle) -> char {
    let role = if castle.wing == Wing::Short { Role::King } else { Role::Queen };
    role.of(castle.side).letter()
}
