//! ChessBase's training questions, as a step's question, hints and replies.

use super::side_lines::{Alternative, Opinion};
use super::steps::{ImportedBoard, Steps};
use crate::chess::Move;
use crate::chess::pgn::Quiz;
use crate::text::{Text, msg};

/// What a question says of its answers.
#[derive(Default)]
pub(super) struct QuizReplies {
    /// Those besides the best.
    pub others: Vec<Alternative>,
    pub after: Vec<String>,
}

/// Puts the question's words on the board that is `shown`, and gives the move that it asks for: its own best
/// answer, or else the `next` move of the game. With neither, the question is only shown.
pub(super) fn read(
    quiz: &Quiz,
    shown: &mut ImportedBoard,
    next: Option<Move>,
    steps: &mut Steps,
) -> Option<(Move, QuizReplies)> {
    let position = shown.position();
    let wording = quiz.wording(steps.context.lang.code());
    let question = wording.map(|its| its.question.clone()).filter(|question| !question.is_empty());
    let mut answers =
        quiz.answers.iter().filter(|answer| position.is_playable() && position.is_legal(answer.m)).peekable();
    let best = answers.next_if(|best| best.points > 0);
    let Some(m) = best.map(|best| best.m).or(next) else {
        shown.words.extend(question);
        steps.remarks.push(msg!("import-quiz-unanswered"));
        return None;
    };
    shown.question = question;
    shown.hints = wording.map(|its| its.hints.clone()).unwrap_or_default();
    let others = answers.map(|answer| Alternative {
        m: answer.m,
        opinion: if answer.points > 0 { Opinion::Right } else { Opinion::Wrong },
        feedback: answer.comment.clone(),
        afterword: match answer.comment.as_str() {
            "" => String::new(),
            comment => {
                let line = Text::chess_move(&position, answer.m).then(comment);
                msg!("import-instead", line = line).plain(steps.context.lang)
            }
        },
    });
    let after = best.map(|best| best.comment.clone()).filter(|comment| !comment.is_empty());
    Some((m, QuizReplies { others: others.collect(), after: Vec::from_iter(after) }))
}
