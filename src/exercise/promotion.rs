//! A pawn's move to the last rank that waits for its piece: `e7 e8`, and then `queen`.

use super::{Expects, Question, typed};
use crate::chess::Move;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, Default)]
pub struct PendingPromotion(pub Option<Move>);

impl PendingPromotion {
    /// The whole move, if one is waiting and `line` names a piece for it. Otherwise `line` itself.
    pub fn complete(self, line: &str, lang: Lang) -> String {
        self.completed_by(line, lang).map_or_else(|| line.to_owned(), |m| m.to_string())
    }

    pub fn completed_by(self, line: &str, lang: Lang) -> Option<Move> {
        Some(self.0?.promoting(typed::promotion(line, lang)?))
    }

    /// `question`, expecting the piece if a move is waiting for one.
    pub fn asking(self, question: Question) -> Question {
        Question { expects: self.0.map_or(question.expects, Expects::Promotion), ..question }
    }
}
