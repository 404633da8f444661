//! The lessons being worked through, and the present one among them.

use std::sync::Arc;

use super::LessonFiles;
use crate::lesson::{self, Lesson, course};
use crate::progress::{Bookmark, Roster, Sequence};
use crate::text::Text;

#[derive(Default)]
pub struct Playlist {
    /// The whole path of a teacher's file or folder. Without one, the built-in course.
    pub path: Option<String>,
    /// Each of a teacher's lessons, with the path of its file.
    files: Vec<(String, Arc<Lesson>)>,
    pub at: usize,
    pub test: bool,
}

impl Playlist {
    pub fn course(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn of(LessonFiles { path, lessons }: LessonFiles) -> Self {
        Self { path: Some(path), files: lessons, ..Self::default() }
    }

    pub fn ids(&self) -> Vec<&str> {
        match self.path {
            None => course().iter().map(|lesson| lesson.id.as_str()).collect(),
            Some(_) => self.files.iter().map(|(_, lesson)| lesson.id.as_str()).collect(),
        }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.ids().iter().position(|&its| its == id)
    }

    pub fn find_file(&self, path: &str) -> Option<usize> {
        self.files.iter().position(|(file, _)| file == path)
    }

    pub fn title(&self, at: usize) -> Option<Text> {
        match self.path {
            None => Some(lesson::outline(&course().get(at)?.source)?.title),
            Some(_) => Some(self.files.get(at)?.1.title.clone()),
        }
    }

    pub fn is_optional(&self, at: usize) -> bool {
        match self.path {
            None => {
                course().get(at).and_then(|its| lesson::outline(&its.source)).is_some_and(|its| its.optional)
            }
            Some(_) => self.files.get(at).is_some_and(|(_, lesson)| lesson.optional),
        }
    }

    /// The lessons that the way leads to after the one at `last`. It passes by side trips, unless it is on one.
    pub fn after(&self, last: usize) -> impl Iterator<Item = usize> {
        let is_on_the_way =
            move |&at: &usize| !self.is_optional(at) || at == last + 1 && self.is_optional(last);
        (last + 1..self.ids().len()).filter(is_on_the_way)
    }

    /// The present lesson.
    pub fn lesson(&self) -> Result<Arc<Lesson>, Text> {
        match self.path {
            None => course()[self.at].lesson().map(Arc::new),
            Some(_) => Ok(Arc::clone(&self.files[self.at].1)),
        }
    }

    /// That of the present `lesson`, which has just been `opened`.
    pub fn roster(&self, lesson: &Lesson, opened: Sequence) -> Roster {
        Roster {
            built_in: self.path.is_none(),
            source: self.path.clone().unwrap_or_default(),
            file: self.files.get(self.at).map(|(file, _)| file.clone()).unwrap_or_default(),
            opened,
            practised: (!self.test).then_some(opened),
            ..Roster::of(lesson)
        }
    }

    /// The start of the lesson at `index`.
    pub fn bookmark(&self, index: usize) -> Bookmark {
        let ids = self.ids();
        let lesson = ids.get(index).copied().unwrap_or_default().to_owned();
        let namesakes = ids.iter().take(index).filter(|&&id| id == lesson).count();
        // A test of the course is one lesson; a teacher's may be a folder.
        let test = self.test && (self.path.is_some() || index == self.at);
        Bookmark { path: self.path.clone(), lesson, index, namesakes, test, ..Bookmark::default() }
    }
}
