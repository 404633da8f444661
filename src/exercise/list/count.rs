//! A list question that wants only the number of squares.

use std::sync::Arc;

use super::ListQuestion;
use crate::chess::{Bitboard, Position, Role};
use crate::exercise::{Answer, Code, Context, Exercise, Expects, Meaning, Question, Reason, Reply, typed};
use crate::text::{Diagram, Mark, Text, msg};

#[derive(Clone)]
pub struct Count(pub Arc<dyn ListQuestion>);

impl Count {
    /// Each way of counting on which a good teacher could insist: any of the allowed groups added.
    fn countings(&self) -> Vec<(Bitboard, Text)> {
        let mut countings = vec![(self.0.required(), Text::default())];
        for (squares, why) in self.0.allowed() {
            let why = msg!("list-allowed", squares = squares).then(why);
            let more: Vec<_> = countings
                .iter()
                .map(|(counted, said)| (*counted | squares, said.clone().then(why.clone())))
                .collect();
            countings.extend(more);
        }
        countings
    }
}

/// The reply to a wrong count, which reminds the learner of the rule.
pub fn miscount(given: usize, right: usize, rule: Text) -> Reply {
    let (code, text) = if given < right {
        (Code::TooFew, msg!("count-too-few", count = given))
    } else {
        (Code::TooMany, msg!("count-too-many", count = given))
    };
    Reply::wrong(Reason::new(code, text.then(rule))).meaning(Meaning::Number(given))
}

impl Exercise for Count {
    fn question(&self) -> Question {
        Question { ask: self.0.ask(true), how: msg!("how-number"), expects: Expects::Number }
    }

    fn position(&self) -> Position {
        *self.0.position()
    }

    fn diagram(&self) -> Diagram {
        self.0.diagram()
    }

    fn is_about_moves(&self) -> bool {
        self.0.is_about_moves()
    }

    fn moving_role(&self) -> Option<Role> {
        self.0.subject_role()
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let Some(number) = typed::number(line, context.lang) else {
            return Reply::unclear(msg!("count-unreadable"));
        };
        if let Some((squares, remarks)) =
            self.countings().into_iter().find(|(squares, _)| squares.len() == number)
        {
            let message = msg!("count-right", count = number, squares = squares)
                .then(self.0.explanation())
                .then(remarks);
            return Reply::right(message).show(self.diagram().mark(squares, Mark::Found));
        }
        miscount(number, self.0.required().len(), self.0.nudge())
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        let pointer = self
            .0
            .required()
            .first()
            .map_or_else(|| msg!("list-maybe-none"), |square| self.0.pointer(square));
        vec![self.0.nudge(), pointer]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Number(self.0.required().len())])
    }
}
