//! A class's folder: its file, the lessons beside it, and a database for each pupil.
//!
//! With a database each, no pupil waits for another's write, and removing a pupil leaves nothing of theirs behind.

use std::fs;
use std::path::{Path, PathBuf};

use super::database::Database;
use super::{files, write};
use crate::class::{self, Change, Class, Pupil};
use crate::progress::{History, Name, QuestionKey, Selection, Worked};
use crate::text::{Lang, Text};

const PROGRESS: &str = "progress";

#[derive(Clone)]
pub struct Folder(pub(super) PathBuf);

/// The class file's text and what it holds, so that it is parsed again only when it has changed.
#[derive(Default)]
pub struct LastRead(Option<(String, Class)>);

/// The one learner in each pupil's database. The pupil's own name is only in the class file.
pub fn learner() -> Name {
    Name::parse("pupil").unwrap_or_default()
}

pub(super) fn is_class_file(path: &Path) -> bool {
    path.ends_with(class::FILE) && files::read_text(path).is_ok_and(|text| class::is_class(&text))
}

impl Folder {
    /// The class that is in this folder, or whose file this is.
    pub fn find(path: &Path) -> Option<Self> {
        let folder = if path.is_file() && path.ends_with(class::FILE) {
            path.with_file_name(".")
        } else {
            path.to_owned()
        };
        is_class_file(&folder.join(class::FILE)).then_some(Self(folder))
    }

    /// Makes the folder and its file, unless they are there.
    pub fn make(path: &Path, lang: Lang) -> Result<Self, Text> {
        if let Some(folder) = Self::find(path) {
            return Ok(folder);
        }
        fs::create_dir_all(path).map_err(|error| files::cannot_write(path, &error))?;
        let folder = Self(path.to_owned());
        if !folder.file().exists() {
            let whole = fs::canonicalize(path).unwrap_or_default();
            write::create(
                &folder.file(),
                class::new_file(&whole.file_name().unwrap_or_default().to_string_lossy(), lang),
            )?;
            // It is about to hold the secret and the codes.
            #[cfg(unix)]
            let _ = fs::set_permissions(folder.file(), std::os::unix::fs::PermissionsExt::from_mode(0o600));
        }
        Ok(folder)
    }

    pub fn file(&self) -> PathBuf {
        self.0.join(class::FILE)
    }

    pub fn read(&self) -> Result<Class, Text> {
        Class::read(&files::read_text(&self.file())?)
    }

    /// Makes the change in the file as it is now, and gives an id and a card to whoever lacks them.
    pub fn change(&self, change: Option<&Change>, last: &mut LastRead) -> Result<Class, Text> {
        let before = files::read_text(&self.file())?;
        if let Some((_, class)) = last.0.as_ref().filter(|(text, _)| *text == before && change.is_none()) {
            return Ok(class.clone());
        }
        let after = class::changed(&before, change, &mut unforeseeable)?;
        if after.trim_end() != before.trim_end() {
            write::replace(&self.file(), &after)?;
        }
        let class = Class::read(&after)?;
        last.0 = Some((after, class.clone()));
        Ok(class)
    }

    /// The data folder of one pupil.
    pub fn home(&self, pupil: &Pupil) -> PathBuf {
        self.0.join(PROGRESS).join(&pupil.id)
    }

    pub fn erase(&self, pupil: &Pupil) -> Result<(), Text> {
        let home = self.home(pupil);
        if pupil.id.is_empty() || !home.exists() {
            return Ok(());
        }
        fs::remove_dir_all(&home).map_err(|error| files::cannot_write(&home, &error))
    }

    /// The lessons that a pupil has opened, and some of their answers.
    pub fn work(&self, pupil: &Pupil, which: Selection) -> History {
        let database = Database::open_if_there(&self.home(pupil));
        let records = database.records();
        let read = || {
            if matches!(which, Selection::All) {
                return records.history(&learner());
            }
            let mut rosters = records.rosters(&learner())?;
            rosters.retain(|roster| !matches!(which, Selection::Lesson(id) if id != roster.id));
            let questions = records.worked(&learner(), which)?;
            Ok(History { rosters, questions, damage: database.refusal(), ..History::default() })
        };
        read().unwrap_or_else(|why| History { damage: Some(why), ..History::default() })
    }

    /// Those of these questions that the pupil has been given, without their answers.
    pub fn questions(&self, pupil: &Pupil, keys: &[QuestionKey]) -> Vec<Worked> {
        let database = (!keys.is_empty()).then(|| Database::open_if_there(&self.home(pupil)));
        let question = |key| database.as_ref()?.records().question(key).ok()?;
        keys.iter().filter_map(question).map(Worked::unanswered).collect()
    }

    /// The teacher's lessons, each by its path within the folder.
    pub fn lessons(&self) -> Vec<String> {
        let name = |path: PathBuf| Some(path.strip_prefix(&self.0).ok()?.to_str()?.replace('\\', "/"));
        files::lesson_paths(&self.0).into_iter().flatten().filter_map(name).collect()
    }

    pub fn path_of(&self, lesson: &str) -> PathBuf {
        self.0.join(lesson)
    }

    pub fn text_of(&self, lesson: &str) -> Result<String, Text> {
        files::read_text(&files::with_ending(&self.path_of(lesson)))
    }
}

fn unforeseeable() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every system that runs the tutor gives random bytes");
    u128::from_le_bytes(bytes)
}
