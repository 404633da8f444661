//! A person at the application, and all that they have been told.

use super::*;
use crate::exercise::Expects;

pub struct Pupil {
    pub app: App,
    pub frame: Frame,
    pub heard: String,
    pub now: Millis,
}

impl Pupil {
    pub fn at(front_end: FrontEnd, start: Start) -> Self {
        let (app, frame) = App::start(front_end, start, NOON).unwrap();
        let mut pupil = Self { app, frame, heard: String::new(), now: NOON };
        pupil.heard = pupil.screen();
        pupil
    }

    /// In a lesson with this text.
    pub fn taking(lesson: &str) -> Self {
        Self::taking_in(Lang::En, lesson)
    }

    pub fn taking_in(lang: Lang, lesson: &str) -> Self {
        let front_end = FrontEnd { files: Box::new(Folder::with("a.toml", lesson)), lang, ..front_end() };
        Self::at(front_end, Start::Lesson("a.toml".into(), Plan::default()))
    }

    /// Types a line, five seconds after the last, and gives the words of the reply.
    pub fn says(&mut self, text: &str) -> String {
        self.now += 5_000;
        self.frame = self.app.handle(line(text), self.now);
        self.heard += &self.screen();
        self.screen()
    }

    pub fn screen(&self) -> String {
        let words = |block: &Block| match block {
            Block::Note(text)
            | Block::Prose(text)
            | Block::Heading(text)
            | Block::Hint(text)
            | Block::Verdict(_, text)
            | Block::Question { ask: text, .. } => Some(text.plain(self.frame.look.voice) + "\n"),
            Block::Board(_) | Block::Table(_) => None,
        };
        self.frame.blocks.iter().filter_map(words).collect()
    }

    pub fn heading(&self) -> Option<String> {
        let heading =
            |block: &Block| if let Block::Heading(text) = block { Some(text.plain(Lang::En)) } else { None };
        self.frame.blocks.iter().rev().find_map(heading)
    }

    /// Presses Enter until something is asked, and gives the moves that were shown on the way.
    pub fn watches(&mut self) -> String {
        let mut moves = Vec::new();
        while self.frame.expects == Some(Expects::Continue) {
            moves.extend(self.frame.played.iter().map(|ply| ply.m.to_string()));
            self.says("");
        }
        moves.join(" ")
    }

    /// Solved, mastered and stars, in the last lesson of the list.
    pub fn standing(&self) -> [usize; 3] {
        let standing = standings(&self.app.learner).unwrap().pop().unwrap();
        [standing.solved, standing.mastered, standing.stars()]
    }
}
