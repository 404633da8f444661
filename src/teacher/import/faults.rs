//! Why a game cannot be read, in words.

use crate::chess::notation::{LineError, Reading};
use crate::chess::pgn::{FaultKind, MOST_DEPTH, MOST_TOKENS, PgnFault};
use crate::exercise::{board_errors, illegal};
use crate::text::{Text, msg};

/// The cause and the repair.
pub fn fault(fault: &PgnFault) -> Text {
    match &fault.kind {
        FaultKind::Board(error) => board_errors::explain(error),
        FaultKind::Move(error) => bad_move(error),
        FaultKind::KingLeftInCheck => msg!("import-king-left-in-check"),
        FaultKind::WrongTurn(side) => {
            msg!("import-wrong-turn", side = *side, other = !*side, letter = &side.name()[..1])
        }
        FaultKind::BadTag => msg!("import-bad-tag"),
        FaultKind::OpenComment => msg!("import-open-comment"),
        FaultKind::OpenVariation => msg!("import-open-variation"),
        FaultKind::StrayBracket => msg!("import-stray-bracket"),
        FaultKind::TooDeep => msg!("import-too-deep", limit = MOST_DEPTH),
        FaultKind::TooLong => msg!("import-too-long", limit = MOST_TOKENS),
    }
}

/// What was made of a slip on that `line`, which did not stop the reading.
pub(super) fn slip(slip: &PgnFault, line: usize) -> Text {
    msg!("import-slip", line = line, tag = slip.kind == FaultKind::BadTag).then(fault(slip))
}

pub(super) fn bad_move(LineError { before, token, reading }: &LineError) -> Text {
    let why = match reading {
        Reading::Illegal(found) => {
            illegal::reasons(before, found).into_iter().map(|reason| reason.text).collect()
        }
        Reading::Ambiguous(moves) => {
            msg!(
                "import-move-ambiguous",
                moves = Text::Or(moves.iter().map(|&m| Text::chess_move(before, m)).collect())
            )
        }
        Reading::NeedsPromotion(_) => msg!("import-move-promotion"),
        Reading::Legal { .. } | Reading::Unreadable => msg!("import-move-unreadable"),
    };
    msg!("import-bad-move", typed = token.as_str(), number = before.move_number(), side = before.turn())
        .then(why)
}
