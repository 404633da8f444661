//! The lessons being worked through, and the place among them.

use std::path::Path;
use std::sync::Arc;

use crate::cli::commands::lessons;
use crate::cli::{Env, Failure};
use crate::lesson::{self, Lesson};
use crate::progress::Bookmark;
use crate::store::files;
use crate::text::Text;

#[derive(Default)]
pub struct Playlist {
    /// The absolute path of a teacher's file or folder. Without one, the built-in course.
    pub(super) path: Option<String>,
    files: Vec<Arc<Lesson>>,
    pub(super) at: usize,
    pub(super) test: bool,
}

impl Playlist {
    pub(super) fn course(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    pub(super) fn load(path: &str, env: &Env) -> Result<Self, Failure> {
        let files = lessons::from_files(Path::new(path), env)?.into_iter().map(Arc::new).collect();
        let whole = std::fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        let path = whole.map_or_else(|_| path.to_owned(), |whole| whole.display().to_string());
        Ok(Self { path: Some(path), files, ..Self::default() })
    }

    pub(super) fn ids(&self) -> Vec<&str> {
        match self.path {
            None => files::course().iter().map(|lesson| lesson.id.as_str()).collect(),
            Some(_) => self.files.iter().map(|lesson| lesson.id.as_str()).collect(),
        }
    }

    pub(super) fn find(&self, id: &str) -> Option<usize> {
        self.ids().iter().position(|&its| its == id)
    }

    pub(super) fn title(&self, at: usize) -> Option<Text> {
        match self.path {
            None => Some(lesson::outline(&files::course().get(at)?.source)?.title),
            Some(_) => Some(self.files.get(at)?.title.clone()),
        }
    }

    /// The present lesson.
    pub(super) fn lesson(&self) -> Result<Arc<Lesson>, Failure> {
        match self.path {
            None => lessons::built_in(self.at).map(Arc::new),
            Some(_) => self.files.get(self.at).cloned().ok_or(Failure::Reported),
        }
    }

    /// The start of the lesson at `index`.
    pub(super) fn place(&self, index: usize) -> Bookmark {
        let lesson = self.ids().get(index).copied().unwrap_or_default().to_owned();
        // A test of the course is one lesson; a teacher's may be a folder.
        let test = self.test && (self.path.is_some() || index == self.at);
        Bookmark { path: self.path.clone(), lesson, index, test, ..Bookmark::default() }
    }
}
