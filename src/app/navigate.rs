//! For a front end with a menu of its own: going from one thing to another, and looking at where the learner is.

use super::{Agenda, App, Frame, Learner, Refusal, Start};
use crate::progress::{Bookmark, Change, HandIn, LATEST, Millis};
use crate::text::Text;
use crate::tutor::{Command, Request, Session};

impl App {
    pub fn learner(&self) -> &Learner {
        &self.learner
    }

    /// Takes in the progress that another tab has stored.
    pub fn refresh(&mut self) {
        self.learner.refresh();
    }

    /// From now on these commands are neither offered nor obeyed.
    pub fn withhold(&mut self, commands: &'static [Command]) {
        self.session.withheld = commands;
    }

    /// Ends whatever is open, without its last words.
    pub fn close(&mut self, now: Millis) -> Frame {
        self.now = now.clamp(0, LATEST);
        self.agenda = Agenda::default();
        self.turn(Session::close);
        self.next.blocks.clear();
        self.frame()
    }

    /// Opens `start`. Close first whatever it is not to come back to.
    pub fn turn_to(&mut self, start: Start, now: Millis) -> Result<Frame, Refusal> {
        self.now = now.clamp(0, LATEST);
        let opened = self.open(start);
        let frame = self.frame();
        opened.map(|()| frame)
    }

    /// Serves a request that comes from the menu, and not from a conversation.
    pub fn ask(&mut self, request: Request, now: Millis) -> Frame {
        self.now = now.clamp(0, LATEST);
        self.grant(request);
        self.frame()
    }

    /// Keeps a value for the learner. It is stored with the next frame, in the same write as that frame's answer.
    pub fn remember(&mut self, key: &str, value: String) {
        self.learner.add([Change::Set(key.to_owned(), Some(value))]);
    }

    /// The learner's place in the present lesson, unless they have finished it.
    pub fn place(&self) -> Option<Bookmark> {
        let own = self.playlist.bookmark(self.playlist.at).own_key();
        self.learner
            .bookmark(Bookmark::LAST)
            .filter(|last| !last.finished && last.step.is_some() && last.own_key() == own)
    }

    /// Joins a hand-in to the present learner's progress. Gives the number of new answers.
    pub fn take_in(&mut self, hand_in: HandIn) -> Result<usize, Text> {
        self.save();
        self.learner.merge(&hand_in.into_history())
    }
}
