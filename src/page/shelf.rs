//! The only files that the page's application can reach: the lessons that are served, and what the learner has
//! opened in the browser. Nothing here touches a disk, and what is written is handed to the browser to save.

use std::cell::RefCell;
use std::rc::Rc;

use super::route::LessonSource;
use crate::app::{FaultyFile, Files, Learner, LessonFiles, Refusal};
use crate::lesson;
use crate::progress::{Bookmark, setting};
use crate::search::Budget;
use crate::source::Source;
use crate::text::{Lang, Text, msg, printable};

/// Opens the path of a lesson that is kept with the learner's progress, and not on a disk.
const OPENED: &str = "page:";
/// The name under which a pasted game is kept.
pub(super) const GAME: &str = "game.pgn";
const LONGEST_NAME: usize = 100;

/// Its copies share their contents.
#[derive(Clone, Default)]
pub(super) struct Shelf {
    pub served: LessonFiles,
    contents: Rc<RefCell<Contents>>,
}

#[derive(Default)]
struct Contents {
    /// The lesson that was opened last, with its text.
    opened: Option<(String, LessonFiles)>,
    game: String,
    downloads: Vec<Source>,
}

/// The setting that holds the text of a file which was opened on the page.
pub(super) fn key(name: &str) -> String {
    format!("{} {name}", setting::PAGE_FILE)
}

/// A file's name as it stands in an address.
pub(super) fn short_name(name: &str) -> String {
    printable(name).replace(['/', '\\', '\n'], " ").trim().chars().take(LONGEST_NAME).collect()
}

/// The name of the file, if `path` is that of a lesson which was opened on the page.
pub(super) fn opened_name(path: &str) -> Option<&str> {
    path.strip_prefix(OPENED)
}

impl Shelf {
    pub fn new(served: LessonFiles) -> Self {
        Self { served, ..Self::default() }
    }

    /// Proves a lesson, and holds it ready. Gives its path.
    pub fn prove(&self, name: &str, text: String) -> Result<String, Refusal> {
        let path = format!("{OPENED}{name}");
        let mut contents = self.contents.borrow_mut();
        if contents.opened.as_ref().is_some_and(|(own, files)| *own == text && files.path == path) {
            return Ok(path);
        }
        let source = Source::new(name, text);
        match lesson::read(&source, &Budget::default()) {
            (Some(lesson), _) => {
                let lessons = vec![(path.clone(), lesson.into())];
                contents.opened = Some((source.text, LessonFiles { path: path.clone(), lessons }));
                Ok(path)
            }
            (None, problems) => Err(Refusal::Faulty(vec![FaultyFile { source, problems }])),
        }
    }

    /// Where the application finds the lesson: a path, unless it is of the course, and an index there.
    pub fn fetch(
        &self,
        source: &LessonSource,
        learner: &Learner,
    ) -> Result<(Option<String>, usize), Refusal> {
        let gone = || msg!("page-no-such-lesson");
        Ok(match source {
            LessonSource::Course(at) => (None, *at),
            LessonSource::Served(at) => {
                (Some(self.served.path.clone()), self.served.lessons.get(*at).map(|_| *at).ok_or_else(gone)?)
            }
            LessonSource::Opened(name) => {
                (Some(self.prove(name, learner.recall(&key(name)).ok_or_else(gone)?)?), 0)
            }
        })
    }

    /// The lesson that a bookmark is in, if the page can open it.
    pub fn source_of(&self, bookmark: &Bookmark) -> Option<LessonSource> {
        match bookmark.path.as_deref() {
            None => {
                lesson::course().iter().position(|its| its.id == bookmark.lesson).map(LessonSource::Course)
            }
            Some(path) if path == self.served.path => Some(LessonSource::Served(bookmark.index)),
            Some(path) => opened_name(path).map(|name| LessonSource::Opened(name.to_owned())),
        }
    }

    pub fn hold_game(&self, text: String) {
        self.contents.borrow_mut().game = text;
    }

    /// The files that have been written since the last call.
    pub fn take_downloads(&self) -> Vec<Source> {
        std::mem::take(&mut self.contents.borrow_mut().downloads)
    }
}

impl Files for Shelf {
    fn lessons(&self, path: &str, _: Lang) -> Result<LessonFiles, Refusal> {
        let contents = self.contents.borrow();
        let mut held = std::iter::once(&self.served).chain(contents.opened.as_ref().map(|(_, files)| files));
        let found = held.find(|files| files.path == path && !files.lessons.is_empty());
        found.cloned().ok_or_else(|| msg!("page-no-such-lesson").into())
    }

    fn games(&self, _: &str) -> Result<(String, String), Text> {
        Ok((GAME.to_owned(), self.contents.borrow().game.clone()))
    }

    fn locate(&self, typed: &str, ending: &str) -> Result<String, Text> {
        let name = short_name(typed);
        Ok(format!("{}.{ending}", name.strip_suffix(&format!(".{ending}")).unwrap_or(&name)))
    }

    fn read(&self, _: &str) -> Result<Option<String>, Text> {
        Ok(None)
    }

    fn create(&self, path: &str, text: &str) -> Result<(), Text> {
        self.contents.borrow_mut().downloads.push(Source::new(path, text));
        Ok(())
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), Text> {
        self.create(path, text)
    }
}
