//! The application with no terminal: a seat to put it in, and the tests that need only that.

mod again;
mod clock;
mod frames;
mod onward;
mod person;
mod pointer;
mod pupil;
mod pupils;
mod today;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::lesson;
use crate::progress::Memory;
use crate::source::Source;
use crate::text::Text;
use crate::tutor::Plan;

/// Noon on a day in 2026.
pub const NOON: Millis = 1_780_056_000_000;
pub const DAY: Millis = 86_400_000;

pub const HOMEWORK: &str = "title = 'Homework'
[[step]]\nid = 'knight'\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'
[[step]]\nid = 'dark'\nkind = 'square-color'\nsquare = 'a1'
[[step]]\nid = 'mate'\nkind = 'mate'\nboard = '7k/8/5K2/8/8/8/8/R7 w'\nin = 2";

/// Files in memory. Its copies share them.
#[derive(Clone, Default)]
pub struct Folder(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Folder {
    pub fn with(name: &str, text: &str) -> Self {
        Self(Rc::new(RefCell::new([(name.to_owned(), text.to_owned())].into())))
    }
}

impl Files for Folder {
    fn lessons(&self, path: &str, _: Lang) -> Result<LessonFiles, Refusal> {
        let text = self.read(path)?.ok_or(Text::from("no such file"))?;
        let (lesson, problems) = lesson::read(&Source::new(path, text), &Budget::default());
        let lesson = lesson.unwrap_or_else(|| panic!("{problems:?}"));
        Ok(LessonFiles { path: path.to_owned(), lessons: vec![(path.to_owned(), lesson.into())] })
    }

    fn locate(&self, typed: &str, _: &str) -> Result<String, Text> {
        Ok(typed.to_owned())
    }

    fn read(&self, path: &str) -> Result<Option<String>, Text> {
        Ok(self.0.borrow().get(path).cloned())
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), Text> {
        self.0.borrow_mut().insert(path.to_owned(), text.to_owned());
        Ok(())
    }
}

/// For a person with no name, no earlier progress and no files.
pub fn front_end() -> FrontEnd {
    FrontEnd {
        progress: Box::new(Memory::default()),
        files: Box::new(NoFiles),
        learner: Name::default(),
        choices: Choices::default(),
        lang: Lang::En,
        interactive: true,
        screen: Screen::Endless,
        zone: TimeZone::UTC,
        seed: 1,
        budget: Budget::default(),
    }
}

pub fn line(text: &str) -> Input {
    Input::Line { text: text.to_owned(), typed_ahead: false }
}

/// The application in a lesson with this text, and the folder that the lesson is in.
fn in_lesson(text: &str, test: bool, now: Millis) -> (App, Folder) {
    let folder = Folder::with("a.toml", text);
    let front_end = FrontEnd { files: Box::new(folder.clone()), interactive: false, ..front_end() };
    let start = Start::Lesson("a.toml".into(), Plan { test, ..Plan::default() });
    (App::start(front_end, start, now).unwrap().0, folder)
}
