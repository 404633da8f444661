//! Between lessons: the offer of what comes next.

use super::command::RESTART;
use super::{Command, Conversation, Request, Turn, Unread};
use crate::exercise::{Expects, Question, typed};
use crate::text::{Text, Word, msg};

pub struct Lobby {
    /// The title of the lesson on offer, and what opens it.
    offer: Option<(Text, String)>,
    /// What opens the lesson just finished.
    again: Option<String>,
}

impl Lobby {
    pub fn new(offer: Option<(Text, String)>, again: Option<String>) -> Self {
        Self { offer, again }
    }
}

impl Conversation for Lobby {
    fn show(&mut self, turn: &mut Turn) {
        self.remind(turn);
    }

    fn question(&self) -> Question {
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
        match &self.offer {
            _ if line.parse::<usize>().is_ok() => turn.request(Request::Open(line.to_owned())),
            _ if word == Some(typed::NO) => {
                self.offer = None;
                self.remind(turn);
            }
            _ if word.is_none() && !line.is_empty() => return Err(Unread(msg!("lobby-unreadable"))),
            Some((_, next)) => turn.request(Request::Open(next.clone())),
            None => self.remind(turn),
        }
        Ok(())
    }

    fn commands(&self) -> Vec<Command> {
        self.again.iter().map(|_| RESTART).collect()
    }

    fn obey(&mut self, _: Command, _: &str, turn: &mut Turn) {
        turn.requests.extend(self.again.clone().map(Request::Open));
    }
}
