//! Questions whose answer is a set of squares, given over one line or several.

mod count;
mod question;
mod read;
mod tokens;

use std::sync::Arc;

pub use count::miscount;
pub use question::{ListQuestion, not_a_piece_of};

use super::keys::Keyword;
use super::kinds::Built;
use super::reply::Weights;
use super::{
    Answer, Context, Exercise, Expects, Finding, Keys, Meaning, Question, Reason, Reply, Reported, Tally,
    typed,
};
use crate::chess::{Bitboard, Position, Role, Square};
use crate::exercise::Code;
use crate::text::{Diagram, Mark, Text, msg};

/// The exercise for `question`: the list, or with `ask = "count"` only its length.
pub fn build(keys: &mut Keys, question: impl ListQuestion) -> Built {
    let question = Arc::new(question);
    Ok(if wants_count(keys)? {
        Box::new(count::Count(question))
    } else {
        Box::new(List { question, found: Bitboard::EMPTY, strays: Bitboard::EMPTY })
    })
}

pub fn wants_count(keys: &mut Keys) -> Result<bool, Reported> {
    let count = keys.choice("ask", &[Keyword("list", false), Keyword("count", true)])?.unwrap_or(false);
    keys.hash("ask", if count { "count" } else { "" });
    Ok(count)
}

/// What stopping too soon means: with nothing found, also that there are none.
pub fn stopped(found_nothing: bool) -> Vec<Meaning> {
    [typed::DONE].into_iter().chain(found_nothing.then_some(typed::NONE)).map(Meaning::Word).collect()
}

#[derive(Clone)]
struct List {
    question: Arc<dyn ListQuestion>,
    found: Bitboard,
    /// The wrong squares of all lines so far.
    strays: Bitboard,
}

impl List {
    fn missing(&self) -> Bitboard {
        self.question.required() - self.found
    }

    /// What to type, with an example that is no part of the answer.
    fn how(&self) -> Text {
        let accepted = self.question.accepted();
        let diagonal = (0..8).map(|i| Square::new(i, i));
        let mut spare =
            diagonal.chain(Square::all().skip(1).step_by(9)).filter(|&square| !accepted.has(square));
        match (spare.next(), spare.next()) {
            _ if self.found.any() => msg!("how-list-more"),
            _ if self.question.pieces_of().is_some() => msg!("how-list-pieces"),
            (Some(first), Some(second)) => msg!("how-list", example = format!("{first} {second}")),
            _ => msg!("how-list-plain"),
        }
    }

    fn reason(&self, square: Square) -> Reason {
        Reason { about: Some(square), ..self.question.stray(square) }
    }

    /// Each stray has its own reason; those with the same one share a sentence.
    fn strays(&self, extra: Bitboard) -> Reply {
        let reasons: Vec<Reason> = extra.sorted().into_iter().map(|square| self.reason(square)).collect();
        let mut groups: Vec<(Bitboard, &Text)> = Vec::new();
        for reason in &reasons {
            match groups.iter_mut().find(|(_, text)| **text == reason.text) {
                Some((squares, _)) => *squares |= reason.about,
                None => groups.push((reason.about.into(), &reason.text)),
            }
        }
        let message = groups
            .into_iter()
            .map(|(squares, text)| msg!("list-stray", squares = squares).then(text.clone()))
            .collect::<Text>()
            .without_repeats();
        let meanings = extra.into_iter().map(Meaning::Square).collect();
        Reply { meanings, ..Reply::new(Finding::Wrong(reasons), message) }
    }

    /// Where to look for the most of the missing squares.
    fn pointer(&self) -> Option<Text> {
        let all: Vec<Text> =
            self.missing().sorted().into_iter().map(|square| self.question.pointer(square)).collect();
        all.iter().rev().max_by_key(|&one| all.iter().filter(|&other| other == one).count()).cloned()
    }

    /// The reply to "done" or "none" while squares are missing. It points the way and names none.
    fn unfinished(&self) -> Reply {
        let missing = self.missing();
        let about = |square| Reason {
            about: Some(square),
            ..Reason::new(Code::Missing, Text::default()).blame(self.question.subject())
        };
        let message =
            msg!("list-unfinished", count = missing.len()).then(self.question.nudge()).then(self.pointer());
        Reply { message, ..Reply::mistake(Finding::Wrong, missing.sorted().into_iter().map(about).collect()) }
    }

    /// What stands on squares whose pieces were called by other names.
    fn true_names(&self, misnamed: Bitboard) -> Text {
        let board = self.question.position().board();
        let name = |square| Some(msg!("list-misnamed", square = square, piece = board.piece_at(square)?));
        misnamed.sorted().into_iter().filter_map(name).collect()
    }

    /// What to say of the squares of a line that were accepted.
    fn praise(&self, good: Bitboard) -> Text {
        let required = self.question.required();
        let counted = good & required;
        let remarks = self.question.allowed().into_iter().filter(|(squares, _)| (good & *squares).any());
        let remarks: Text =
            remarks.map(|(squares, why)| msg!("list-allowed", squares = good & squares).then(why)).collect();
        if self.missing().is_empty() {
            msg!("list-whole", count = required.len()).then(self.question.explanation()).then(remarks)
        } else {
            let kept = msg!("list-kept", squares = counted).when(counted.any());
            let itself = self
                .question
                .subject()
                .filter(|&subject| good == subject.into() && remarks.is_empty())
                .map(|subject| msg!("list-subject", square = subject));
            Text::from(kept).then(itself).then(remarks).then(msg!("list-keep-going").when(good.any()))
        }
    }
}

impl Exercise for List {
    fn question(&self) -> Question {
        Question { ask: self.question.ask(false), how: self.how(), expects: Expects::Squares }
    }

    fn position(&self) -> Position {
        *self.question.position()
    }

    fn diagram(&self) -> Diagram {
        let mut diagram = self.question.diagram();
        if let Some(piece) = self.question.piece_to_place() {
            (self.found - diagram.board.occupied())
                .into_iter()
                .for_each(|square| diagram.board.put(square, piece));
        }
        diagram.mark(self.found - self.question.subject(), Mark::Found)
    }

    fn is_about_moves(&self) -> bool {
        self.question.is_about_moves()
    }

    fn mover(&self) -> Option<Square> {
        self.question.subject().filter(|_| !self.question.subject_is_target())
    }

    fn moving_role(&self) -> Option<Role> {
        self.question.subject_role()
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let listed = match read::read(line, &*self.question, context.lang) {
            Ok(listed) => listed,
            Err(message) => {
                return Reply {
                    tally: Some(Tally { missing: self.missing(), extra: Bitboard::EMPTY }),
                    ..Reply::unclear(message)
                };
            }
        };
        let given: Bitboard = listed.squares.into_iter().map(|square| self.question.alias(square)).collect();
        let good = given & self.question.accepted();
        let extra = given - self.question.accepted();
        self.found |= good;
        self.strays |= extra;
        let missing = self.missing();
        let praise = self.praise(good).then(self.true_names(listed.misnamed - extra));
        let reply = match missing.any() {
            _ if extra.any() => {
                let mut reply = Reply { praise, ended: missing.is_empty(), ..self.strays(extra) };
                // A square that is only allowed earns no tick beside a mistake.
                if !reply.ended && (good & self.question.required()).is_empty() {
                    reply.message = reply.message.then(std::mem::take(&mut reply.praise));
                }
                let reply = reply.weighed(Weights {
                    right: self.question.required().len(),
                    wrong: self.strays.len(),
                    could_be_wrong: (!self.question.accepted()).len(),
                });
                let drawn =
                    reply.reasons().iter().fold(self.diagram(), |diagram, reason| reason.draw(diagram));
                reply.show(drawn.mark(self.question.subject(), Mark::Focus).mark(extra, Mark::Wrong))
            }
            false => Reply::right(praise).show(self.diagram()),
            true if listed.finished => Reply {
                meanings: stopped(self.found - self.question.subject() == Bitboard::EMPTY),
                ..self.unfinished()
            }
            .show(self.diagram()),
            true => Reply::partial(praise).show(self.diagram()),
        };
        Reply { tally: Some(Tally { missing, extra }), ..reply }
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        let missing = self.missing();
        let pointer = match missing.any() {
            true => msg!("list-left", count = missing.len()).then(self.pointer()),
            false => msg!("list-maybe-none"),
        };
        vec![self.question.nudge(), pointer]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        let missing = self.missing();
        Some(vec![if missing.any() { Answer::Squares(missing) } else { Answer::Word(typed::NONE) }])
    }

    fn why_not(&self, square: Square) -> Option<Reason> {
        let square = self.question.alias(square);
        (!self.question.accepted().has(square)).then(|| self.reason(square).mark(square, Mark::Wrong))
    }
}
