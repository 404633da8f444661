//! The only files that the page's application can reach: the lessons that are served or set, and what the learner has
//! opened in the browser. Nothing here touches a disk, and what is written is handed to the browser to save.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::route::LessonSource;
use super::visit::Enrolment;
use crate::app::{FaultyFile, Files, Learner, LessonFiles, Refusal};
use crate::class::SetLesson;
use crate::lesson;
use crate::progress::{Bookmark, setting};
use crate::search::Budget;
use crate::source::Source;
use crate::text::{Lang, Text, msg, printable};

/// The prefix of the path of a lesson that is kept with the learner's progress, and not on a disk.
const OPENED: &str = "page:";
/// The prefix of the path of an assignment. Each is a path of its own, so that none leads on to another.
const SET: &str = "class:";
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
    enrolment: Option<Enrolment>,
    game: String,
    downloads: Vec<Source>,
}

/// How far a pupil is with a test that is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sitting {
    Ahead,
    Begun,
    Over,
}

impl Sitting {
    /// `None` if it is set as practice.
    pub fn of(set: &SetLesson, learner: &Learner) -> Option<Self> {
        let own = Bookmark { path: Some(path_of(set)), lesson: set.lesson.id.clone(), ..Bookmark::default() };
        set.assignment.is_test.then(|| match learner.bookmark(&own.test_key()) {
            None => Self::Ahead,
            Some(place) if place.finished => Self::Over,
            Some(_) => Self::Begun,
        })
    }
}

fn path_of(set: &SetLesson) -> String {
    format!("{SET}{}", set.assignment.id)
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

    pub fn enrol(&self, enrolment: Enrolment) {
        self.contents.borrow_mut().enrolment = Some(enrolment);
    }

    /// The learner's name, if they are a pupil of a class.
    pub fn pupil(&self) -> Option<String> {
        self.contents.borrow().enrolment.as_ref().map(|its| its.name.clone())
    }

    pub fn set(&self) -> Arc<[SetLesson]> {
        self.contents.borrow().enrolment.as_ref().map(|its| Arc::clone(&its.set)).unwrap_or_default()
    }

    fn set_at(&self, path: &str) -> Option<SetLesson> {
        self.set().iter().find(|set| path_of(set) == path).cloned()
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
            LessonSource::Set(id) => (Some(format!("{SET}{id}")), 0),
            LessonSource::Opened(name) => {
                (Some(self.prove(name, learner.recall(&key(name)).ok_or_else(gone)?)?), 0)
            }
        })
    }

    /// The lesson that a bookmark is in, if the page can open it.
    pub fn source_of(&self, bookmark: &Bookmark) -> Option<LessonSource> {
        match bookmark.path.as_deref() {
            None => lesson::place_in_course(&bookmark.lesson).map(LessonSource::Course),
            Some(path) if path == self.served.path => Some(LessonSource::Served(bookmark.index)),
            Some(path) if let Some(set) = self.set_at(path) => Some(LessonSource::Set(set.assignment.id)),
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
        if let Some(set) = self.set_at(path) {
            return Ok(LessonFiles { path: path.to_owned(), lessons: vec![(path.to_owned(), set.lesson)] });
        }
        let contents = self.contents.borrow();
        let mut held = std::iter::once(&self.served).chain(contents.opened.as_ref().map(|(_, files)| files));
        let found = held.find(|files| files.path == path && !files.lessons.is_empty());
        found.cloned().ok_or_else(|| msg!("page-no-such-lesson").into())
    }

    fn reach_teacher(&self) -> bool {
        self.pupil().is_some()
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
