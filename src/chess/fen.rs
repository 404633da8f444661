//! Forsyth–Edwards Notation.

use super::{Board, Castle, Piece, Position, Role, Setup, Square, Wing};

impl Position {
    /// Reads a FEN of one to six fields.
    pub fn from_fen(fen: &str) -> Option<Self> {
        let mut fields = fen.split_whitespace();
        let mut board = Board::default();
        for (rank, row) in (0..8).rev().zip(fields.next()?.split('/')) {
            let mut file = 0;
            for letter in row.chars() {
                match letter.to_digit(9) {
                    Some(gap) => file += gap as u8,
                    None => {
                        board.put(
                            Square::new(file, rank),
                            Piece::all().find(|piece| piece.letter() == letter)?,
                        );
                        file += 1;
                    }
                }
            }
        }
        let mut setup = Setup::new(board);
        if fields.next() == Some("b") {
            setup.turn = !setup.turn;
        }
        if let Some(rights) = fields.next() {
            setup.rights = Castle::all().filter(|&castle| rights.contains(letter(castle))).collect();
        }
        setup.en_passant = fields.next().and_then(Square::parse);
        setup.clock = fields.next().map_or(Some(0), |field| field.parse().ok())?;
        setup.move_number = fields.next().map_or(Some(1), |field| field.parse().ok())?;
        setup.position().ok()
    }
}

fn letter(castle: Castle) -> char {
    let role = if castle.wing == Wing::Short { Role::King } else { Role::Queen };
    role.of(castle.side).letter()
}
