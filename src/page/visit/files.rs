//! The files that pass between the page and the learner: lessons, games and hand-ins.

use super::Visit;
use crate::app::{Files, Refusal};
use crate::page::request::{FILE_MIB, File};
use crate::page::route::{LessonSource, Route};
use crate::page::shelf::{self, GAME};
use crate::progress::{Bookmark, Millis};
use crate::text::{Block, Tone, msg};
use crate::tutor::{Request, analysis};

impl Visit {
    pub(super) fn hand_in(&mut self, name: String, now: Millis) {
        let frame = self.app.ask(Request::HandIn(name), now);
        self.keep_notices(&frame);
        self.notices
            .extend(frame.blocks.into_iter().filter(|block| !matches!(block, Block::Question { .. })));
    }

    /// The work joins that of the learner whose hand-in it is, who is then the one learning.
    pub(super) fn load_hand_in(&mut self, file: &File, now: Millis) -> Result<(), Refusal> {
        let hand_in = file.hand_in()?;
        let total = hand_in.answers();
        self.switch(hand_in.name());
        let new = self.app.take_in(hand_in);
        self.open(Route::Home, now)?;
        self.tell(Tone::Right, msg!("merge-done", new = new?, total = total));
        Ok(())
    }

    /// The lesson is kept with the learner's progress, so that it is there after a reload.
    pub(super) fn open_lesson(&mut self, file: &File, from_start: bool, now: Millis) -> Result<(), Refusal> {
        let name = shelf::short_name(&file.name);
        let text = file.text(FILE_MIB)?;
        let path = self.shelf.prove(&name, text.clone())?;
        if from_start {
            let lesson = self.shelf.lessons(&path, self.voice().lang)?.lessons[0].1.id.clone();
            self.app.remember(
                &Bookmark { path: Some(path), lesson, ..Bookmark::default() }.own_key(),
                String::new(),
            );
        }
        self.app.remember(&shelf::key(&name), text);
        self.open(Route::lesson(LessonSource::Opened(name)), now)
    }

    /// A game that cannot be read is refused on the form, which still holds it.
    pub(super) fn open_game(&mut self, file: &File, now: Millis) -> Result<(), Refusal> {
        let text = file.text(FILE_MIB)?;
        let mut games = analysis::read(GAME, &text, None)?;
        if games.iter().all(|played| played.game.is_err()) {
            games.swap_remove(0).game?;
        }
        self.app.remember(&shelf::key(GAME), text);
        self.open(Route::Analysis, now)
    }
}
