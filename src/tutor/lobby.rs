//! Between lessons: the offer of what comes next.

use super::command::RESTART;
use super::{Command, Conversation, Request, Turn, Unread};
use crate::exercise::{Expects, Question, typed};
use crate::text::{Text, Word, msg};

#[derive(Default)]
pub struct Lobby {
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
            _ if line.parse::<usize>().is_ok() && !self.is_test() => {
                turn.request(Request::Open(line.to_owned()))
            }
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
