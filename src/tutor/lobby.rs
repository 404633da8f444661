//! Between lessons: the offer of what comes next.

use super::command::RESTART;
use super::{Command, Conversation, Request, Turn, Unread};
use crate::exercise::{Expects, Question, typed};
use crate::lesson::is_lesson_number;
use crate::text::{Text, Word, msg};

/// Something to play, which takes a yes or a no.
pub struct Offer {
    pub ask: Text,
    pub request: Request,
}

#[derive(Default)]
pub struct Lobby {
    /// It is offered first.
    pub game: Option<Offer>,
    /// The title of the lesson on offer, and its index among those being worked through.
    pub offer: Option<(Text, usize)>,
    /// The index of the lesson just finished.
    pub again: Option<usize>,
    /// Whether the lessons are a test. It is then on until the last is done, or the offer is turned down.
    pub leads_to_test: bool,
}

impl Conversation for Lobby {
    fn show(&mut self, turn: &mut Turn) {
        self.remind(turn);
    }

    fn question(&self) -> Question {
        if let Some(game) = &self.game {
            let expects = Expects::Word(vec![typed::YES, typed::NO]);
            return Question { ask: game.ask.clone(), how: msg!("lobby-how-game"), expects };
        }
        match &self.offer {
            Some((title, _)) => Question {
                ask: msg!("lobby-next", title = title.clone()),
                how: msg!("lobby-how-next"),
                expects: Expects::Word(vec![typed::YES, typed::NO]),
            },
            None => Question { ask: msg!("lobby-ask"), how: msg!("lobby-how"), expects: Expects::Command },
        }
    }

    fn prompt(&self) -> Text {
        Text::default()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let line = line.trim();
        let word = typed::which(line, &[typed::YES, Word("word-go-on"), typed::NO], turn.context.lang);
        if let Some(game) = self.game.take_if(|_| word.is_some() || line.is_empty()) {
            if word == Some(typed::NO) {
                self.remind(turn);
            } else {
                turn.request(game.request);
            }
            return Ok(());
        }
        match &self.offer {
            _ if is_lesson_number(line) && !self.is_test() => turn.request(Request::Open(line.to_owned())),
            _ if word == Some(typed::NO) => {
                self.offer = None;
                self.remind(turn);
            }
            _ if word.is_none() && !line.is_empty() => return Err(Unread(msg!("lobby-unreadable"))),
            Some((_, next)) => turn.request(Request::OpenListed(*next)),
            None => self.remind(turn),
        }
        Ok(())
    }

    fn is_test(&self) -> bool {
        self.leads_to_test && self.offer.is_some()
    }

    fn commands(&self) -> Vec<Command> {
        self.again.iter().map(|_| RESTART).collect()
    }

    fn obey(&mut self, _: Command, _: &str, turn: &mut Turn) {
        turn.requests.extend(self.again.map(Request::OpenListed));
    }
}
