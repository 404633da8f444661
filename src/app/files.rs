//! The files that a front end lets the application use.

use std::sync::Arc;

use super::Refusal;
use crate::lesson::Lesson;
use crate::text::{Lang, Text, msg};

/// Each method's default is a refusal, which is right for a front end that owns no files.
pub trait Files {
    /// Whether `path` names a file or a folder, with or without a lesson's ending.
    fn has_lessons(&self, _path: &str) -> bool {
        false
    }

    /// The lessons in a file or folder, proved. A long wait is explained in `lang`.
    fn lessons(&self, _path: &str, _lang: Lang) -> Result<LessonFiles, Refusal> {
        Err(no_files().into())
    }

    /// The path and the text of a PGN file, which may be named without its ending.
    fn games(&self, _typed: &str) -> Result<(String, String), Text> {
        Err(no_files())
    }

    /// Shows that a file is being worked through. What it gives is called after each of `steps`, and dropped at the end.
    fn waiting(&self, _label: String, _steps: usize) -> Box<dyn Fn() + Sync> {
        Box::new(|| {})
    }

    /// The path of the file that a learner has named. It gets `ending` if it has none.
    fn locate(&self, _typed: &str, _ending: &str) -> Result<String, Text> {
        Err(no_files())
    }

    /// The same file, named so that it can be found from anywhere.
    fn whole_path(&self, path: &str) -> String {
        path.to_owned()
    }

    /// The file's text, or `None` if there is no such file.
    fn read(&self, _path: &str) -> Result<Option<String>, Text> {
        Err(no_files())
    }

    /// Writes a file that is not there yet.
    fn create(&self, _path: &str, _text: &str) -> Result<(), Text> {
        Err(no_files())
    }

    /// Writes a file, whether it is there or not.
    fn replace(&self, _path: &str, _text: &str) -> Result<(), Text> {
        Err(no_files())
    }

    /// Whether the teacher sees the work as it is done, so that nothing has to be handed in.
    fn reach_teacher(&self) -> bool {
        false
    }

    /// Adds to the end of a file, provided that it still reads as `before`.
    fn append(&self, _path: &str, _before: &str, _addition: &str) -> Result<(), Text> {
        Err(no_files())
    }
}

#[derive(Clone, Default)]
pub struct LessonFiles {
    /// The whole path of the file or folder.
    pub path: String,
    /// Each with the whole path of its own file.
    pub lessons: Vec<(String, Arc<Lesson>)>,
}

#[cfg(any(test, feature = "internal"))]
pub struct NoFiles;

#[cfg(any(test, feature = "internal"))]
impl Files for NoFiles {}

fn no_files() -> Text {
    msg!("file-none-here")
}
