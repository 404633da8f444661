//! `learner`: who is learning, and changing to someone else.

use super::today::Agenda;
use super::{App, Choices, Refusal};
use crate::chess::{fold, unquoted};
use crate::progress::{Name, setting};
use crate::text::{Block, Text, msg};
use crate::tutor::Session;

impl App {
    /// `learner NAME` changes to that learner's language, style and bookmark. With no name it says who there is.
    pub(super) fn switch(&mut self, typed: &str) -> Result<(), Refusal> {
        if typed.is_empty() {
            let others: Vec<Text> = self.learner.others()?.iter().map(Name::text).collect();
            let others = (!others.is_empty()).then(|| msg!("learner-others", names = Text::And(others)));
            self.aside([Block::Prose(present(&self.learner.name).then(others).then(msg!("learner-how")))]);
            return Ok(());
        }
        let name = typed_name(typed)?;
        if name.key() == self.learner.name.key() {
            self.aside([Block::Prose(present(&self.learner.name))]);
            return Ok(());
        }
        self.become_named(name);
        self.show([Block::Note(msg!("learner-changed", name = self.learner.name.text()))]);
        self.show(self.earlier_name());
        self.resume()
    }

    /// Closes what is open, and changes to that learner's progress and choices.
    pub fn become_named(&mut self, name: Name) {
        self.turn(Session::close);
        self.save();
        self.agenda = Agenda::default();
        self.learner.become_named(name);
        let saved = self.learner.choices();
        if self.learner.has_begun() || saved != Choices::default() {
            self.choices = saved;
        } else {
            // Someone new has just given a command in this language, and may need this board style.
            self.learner.add(self.choices.changes());
        }
    }

    /// Up to schema 2, names such as राम and रीमा were one learner, whose work is now under the one that was
    /// typed first. This tells the other where to find it.
    pub(super) fn earlier_name(&self) -> Option<Block> {
        if self.learner.has_begun() {
            return None;
        }
        let former_key = Some(fold(self.learner.name.shown()));
        let was_same = |other: &Name| {
            self.learner.records().setting(other, setting::FORMER_KEY) == Ok(former_key.clone())
        };
        let other = self.learner.others().ok()?.into_iter().find(was_same)?;
        Some(Block::Note(msg!("learner-was-shared", name = self.learner.name.shown(), other = other.shown())))
    }
}

pub(super) fn typed_name(typed: &str) -> Result<Name, Refusal> {
    Name::parse(unquoted(typed)).map_err(Refusal::Usage)
}

fn present(name: &Name) -> Text {
    if name.is_default() { msg!("learner-unnamed") } else { msg!("learner-present", name = name.shown()) }
}
