//! ChessBase's training question: `[%tqu "En","question","hint","hint","f3e5","comment",10]`.

use crate::chess::Move;

/// A question on the move that follows its comment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    /// One for each language that it is written in.
    pub wordings: Vec<Wording>,
    /// The moves that it foresees, with the most points first.
    pub answers: Vec<QuizAnswer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// Two letters, in lower case.
    pub language: String,
    pub question: String,
    pub hints: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizAnswer {
    pub m: Move,
    pub comment: String,
    pub points: i32,
}

impl Quiz {
    /// From what follows `%tqu`. Older files name no language.
    pub(super) fn read(operands: &str) -> Self {
        let values = values(operands);
        let first_move =
            values.iter().position(|value| Move::from_uci(value).is_some()).unwrap_or(values.len());
        let (mut words, moves) = values.split_at(first_move);
        let mut quiz = Self::default();
        while let Some(first) = words.first() {
            let names_language = first.len() <= 2 && words.len() > 3;
            let (own, rest) = words.split_at(words.len().min(3 + usize::from(names_language)));
            let mut texts = own.iter().skip(names_language.into()).map(|text| super::markup::plain(text));
            quiz.wordings.push(Wording {
                language: if names_language { first.to_lowercase() } else { String::new() },
                question: texts.next().unwrap_or_default(),
                hints: texts.filter(|hint| !hint.is_empty()).collect(),
            });
            words = rest;
        }
        for (at, value) in moves.iter().enumerate() {
            let Some(m) = Move::from_uci(value) else { continue };
            let about = || moves[at + 1..].iter().take_while(|value| Move::from_uci(value).is_none());
            let comment = about().find(|value| value.parse::<i32>().is_err());
            quiz.answers.push(QuizAnswer {
                m,
                comment: comment.map(|text| super::markup::plain(text)).unwrap_or_default(),
                points: about().find_map(|value| value.parse().ok()).unwrap_or(1),
            });
        }
        quiz.answers.sort_by_key(|answer| std::cmp::Reverse(answer.points));
        quiz
    }

    /// Its words in the `language`, or else in the first one that has a question.
    pub fn wording(&self, language: &str) -> Option<&Wording> {
        let worded = || self.wordings.iter().filter(|its| !its.question.is_empty());
        worded().find(|its| its.language == language).or(worded().next()).or(self.wordings.first())
    }
}

/// The values between commas, of which one in quotation marks may hold more commas.
fn values(operands: &str) -> Vec<String> {
    let mut is_quoted = false;
    let parts = operands.split(|c| {
        is_quoted ^= c == '"';
        c == ',' && !is_quoted
    });
    parts.map(|part| part.trim().trim_matches('"').to_owned()).collect()
}
