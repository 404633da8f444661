//! `explain`: something to read, ended by an empty line.

use super::{Built, Holds, Key, Kind};
use crate::chess::Position;
use crate::chess::notation::Turns;
use crate::exercise::{Answer, Context, Exercise, Keys, Question, Reply, Setting, typed};
use crate::text::{Diagram, Shading, Text, Translations, Word, msg};

pub const KIND: Kind =
    Kind { asks: false, ..Kind::new("explain", &[Key::new("demo", Holds::Line(Turns::Free))], build) };

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    // An explanation has no question, so its text is what tells it from the others.
    if keys.optional::<Translations>("text")?.is_none() && !keys.has("board") && !keys.has("played") {
        keys.warn("kind", msg!("explain-nothing"));
    }
    Ok(Box::new(Explain(setting.position())))
}

#[derive(Clone)]
struct Explain(Position);

impl Exercise for Explain {
    fn question(&self) -> Question {
        Question::go_on()
    }

    fn position(&self) -> Position {
        self.0
    }

    /// A board with no pieces is there for its squares.
    fn diagram(&self) -> Diagram {
        let shading = if self.0.board().occupied().is_empty() { Shading::Shown } else { Shading::Usual };
        Diagram { shading, ..Diagram::new(self.0.board()) }
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        if line.trim().is_empty()
            || typed::which(line, &[Word("word-go-on"), typed::YES, typed::DONE], context.lang).is_some()
        {
            Reply::right(msg!("explain-done"))
        } else {
            Reply::unclear(msg!("explain-no-question"))
        }
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        Vec::new()
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Enter])
    }
}
