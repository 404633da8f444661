//! `geometry`: the squares of a rank, of a file, or of the diagonals through a square.

use super::{Built, Holds, Key, Kind};
use crate::chess::{Bitboard, LineKind, Position, Square};
use crate::exercise::keys::Keyword;
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Code, Keys, Reason, Setting, reach};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("geometry", KEYS, build);

const KEYS: &[Key] =
    &[Key::SQUARE, Key::new("along", Holds::Keyword(|| Keyword::names(&LINES))).usually("rank"), Key::ASK];

const LINES: [Keyword<LineKind>; 3] = [
    Keyword("rank", LineKind::Rank),
    Keyword("file", LineKind::File),
    Keyword("diagonals", LineKind::Diagonal),
];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let square = keys.required("square");
    let along = keys.required_choice("along", &LINES);
    list::build(keys, Geometry { position: setting.position(), square: square?, along: along? })
}

struct Geometry {
    position: Position,
    square: Square,
    along: LineKind,
}

impl Geometry {
    fn line(&self) -> Text {
        Text::Key(match self.along {
            LineKind::Rank => "rank",
            LineKind::File => "file",
            LineKind::Diagonal => "diagonals",
        })
    }
}

impl ListQuestion for Geometry {
    fn position(&self) -> &Position {
        &self.position
    }

    fn ask(&self, count: bool) -> Text {
        msg!("geometry-ask", count = count, line = self.line(), square = self.square)
    }

    fn required(&self) -> Bitboard {
        Square::all().filter(|&other| self.square.line_to(other) == Some(self.along)).collect()
    }

    fn allowed(&self) -> Vec<(Bitboard, Text)> {
        vec![(self.square.into(), msg!("geometry-itself"))]
    }

    fn subject(&self) -> Option<Square> {
        Some(self.square)
    }

    fn stray(&self, square: Square) -> Reason {
        let text = match self.along {
            LineKind::Rank => {
                msg!("geometry-other-rank", square = self.square, own = self.square.rank_number())
            }
            LineKind::File => {
                msg!("geometry-other-file", square = self.square, own = self.square.file_letter())
            }
            LineKind::Diagonal if square.shade() != self.square.shade() => {
                msg!("geometry-other-color", square = self.square)
            }
            LineKind::Diagonal => msg!("geometry-off-diagonal", square = self.square),
        };
        Reason::new(Code::OffLine, text)
    }

    fn nudge(&self) -> Text {
        msg!("geometry-rule", line = self.line())
    }

    fn pointer(&self, missing: Square) -> Text {
        reach::along(self.square, missing)
    }

    fn explanation(&self) -> Text {
        self.nudge()
    }
}
