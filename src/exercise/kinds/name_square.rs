//! `name-square`: the name of the marked square.

use super::{Built, Key, Kind};
use crate::chess::{Position, Square};
use crate::exercise::{
    Ability, Answer, Code, Context, Exercise, Expects, Keys, Meaning, Question, Reason, Reply, Setting, typed,
};
use crate::text::{Diagram, Mark, Text, msg};

pub const KIND: Kind =
    Kind::new("name-square", &[Key::SQUARE], build).practising(|_| Some(Ability::NameSquare));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    Ok(Box::new(NameSquare { position: setting.position(), square: keys.required("square")? }))
}

#[derive(Clone)]
struct NameSquare {
    position: Position,
    square: Square,
}

impl NameSquare {
    fn reason(&self, named: Square) -> Reason {
        let file = named.file_letter();
        let rank = named.rank_number();
        let (code, text) = match self.square.delta(named) {
            (0, _) => (Code::WrongRank, msg!("name-wrong-rank", named = named, file = file, rank = rank)),
            (_, 0) => (Code::WrongFile, msg!("name-wrong-file", named = named, file = file, rank = rank)),
            _ => (Code::WrongSquare, msg!("name-wrong-both", named = named, file = file, rank = rank)),
        };
        Reason { about: Some(named), ..Reason::new(code, text).mark(named, Mark::Wrong) }
    }
}

impl Exercise for NameSquare {
    fn question(&self) -> Question {
        Question { ask: msg!("name-ask"), how: msg!("how-square"), expects: Expects::SquareName }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.position.board()).mark(self.square, Mark::Mystery)
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        match typed::square(line, context.lang) {
            Ok(named) if named == self.square => Reply::right(msg!(
                "name-right",
                square = named,
                file = named.file_letter(),
                rank = named.rank_number()
            )),
            Ok(named) => {
                Reply::wrong(self.reason(named)).meaning(Meaning::Square(named)).show_reasons(self.diagram())
            }
            Err(message) => Reply::unclear(message),
        }
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        vec![msg!("name-nudge"), msg!("name-pointer", file = self.square.file_letter())]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Squares(self.square.into())])
    }
}
