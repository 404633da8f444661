//! What is wrong with a written board, and how to mend it.

use crate::chess::{BoardError, Role, SetupError, fold};
use crate::text::{Lang, Text, msg};

/// The most of a person's text that a message repeats.
const EXCERPT: usize = 60;

pub fn explain(error: &BoardError) -> Text {
    match error {
        BoardError::Unrecognised(text) if text.is_empty() => {
            msg!("board-error-blank").then(msg!("board-error-forms"))
        }
        BoardError::Unrecognised(text) => {
            msg!("board-error-unrecognised", text = excerpt(text)).then(msg!("board-error-forms"))
        }
        BoardError::LinkWithoutPosition => msg!("board-error-link"),
        BoardError::FenRanks(ranks) => msg!("board-error-fen-ranks", ranks = *ranks),
        BoardError::FenRankLength { rank, squares } => {
            msg!("board-error-fen-rank", rank = *rank, squares = *squares)
        }
        BoardError::FenLetter(letter) => msg!("board-error-fen-letter", letter = *letter),
        BoardError::FenTurn(field) => msg!("board-error-fen-turn", text = excerpt(field)),
        BoardError::FenCastling(field) => msg!("board-error-fen-castling", text = excerpt(field)),
        BoardError::FenEnPassant(field) => msg!("board-error-fen-en-passant", text = excerpt(field)),
        BoardError::FenCount(field) => msg!("board-error-fen-count", text = excerpt(field), most = u16::MAX),
        BoardError::FenExtra(field) => msg!("board-error-fen-extra", text = excerpt(field)),
        BoardError::EpdOperation(operation) => msg!("board-error-epd-operation", text = excerpt(operation)),
        BoardError::EpdOpenQuote => msg!("board-error-epd-quote"),
        BoardError::UnknownWord(word) => {
            let folded = fold(word);
            let knows =
                |lang: Lang| lang.lexicon().side(&folded).is_some() || lang.lexicon().role(&folded).is_some();
            foreign(excerpt(word), knows).unwrap_or_else(|| msg!("board-error-word", text = excerpt(word)))
        }
        BoardError::UnknownLetter(letter) => {
            let knows = |lang: Lang| lang.lexicon().role_of_letter(*letter).is_some();
            foreign((*letter).into(), knows).unwrap_or_else(|| msg!("board-error-letter", letter = *letter))
        }
        BoardError::NoSide(item) => msg!("board-error-no-side", text = excerpt(item)),
        BoardError::NoSquare(word) => msg!("board-error-no-square", text = excerpt(word)),
        BoardError::SquareTwice(square) => msg!("board-error-square-twice", square = *square),
        BoardError::MixedKingLetters => msg!("board-error-mixed-letters"),
        BoardError::DiagramRows(rows) => msg!("board-error-rows", rows = *rows),
        BoardError::DiagramRowLength { rank, squares } => {
            msg!("board-error-row", rank = *rank, squares = *squares)
        }
        BoardError::DiagramNumbers => msg!("board-error-numbers"),
        BoardError::Setup(error) => explain_setup(error),
    }
}

pub fn explain_setup(error: &SetupError) -> Text {
    match *error {
        SetupError::TwoKings(side) => msg!("board-error-two-kings", king = Role::King.of(side)),
        SetupError::PawnOnBackRank(square) => msg!("board-error-back-rank", square = square),
        SetupError::NoDoubleStep(square) => msg!("board-error-no-double-step", square = square),
    }
}

/// Asks for `language`, where another language knows the word that the board's own did not.
fn foreign(text: Text, knows: impl Fn(Lang) -> bool) -> Option<Text> {
    let setting = |lang: Lang| msg!("board-error-language", code = lang.code());
    let settings: Vec<Text> = Lang::ALL.into_iter().filter(|&lang| knows(lang)).map(setting).collect();
    (!settings.is_empty()).then(|| msg!("board-error-foreign", text = text, settings = Text::Or(settings)))
}

fn excerpt(text: &str) -> Text {
    let mut chars = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(EXCERPT).collect();
    if chars.next().is_some() { format!("{start}…") } else { start }.into()
}
