//! The files of the computer that the terminal is on, as the application uses them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bar::Bar;
use super::env::Env;
use super::paint::Surface;
use crate::app::find::{self, Named};
use crate::app::{FaultyFile, Files, LessonFiles, Refusal};
use crate::chess::unquoted;
use crate::lesson::{self, Draft, Lesson};
use crate::search::Budget;
use crate::store::{append, files, write};
use crate::text::{Lang, Text, msg};

pub struct Disk {
    /// For the progress bar.
    stderr: Surface,
}

impl Disk {
    pub fn new(env: &Env) -> Self {
        Self { stderr: env.stderr() }
    }

    /// The lesson of the course that `name` means, or the lessons in that file or folder.
    pub fn load(&self, name: &Path, lang: Lang) -> Result<Vec<Arc<Lesson>>, Refusal> {
        Ok(match find::lesson(&name.to_string_lossy(), lang, self)? {
            Named::BuiltIn(at) => vec![lesson::course()[at].lesson()?.into()],
            Named::Path => self.prove(name, lang)?.lessons.into_iter().map(|(_, lesson)| lesson).collect(),
        })
    }

    /// Warnings alone are not told, since they are not for students.
    pub fn prove(&self, path: &Path, lang: Lang) -> Result<LessonFiles, Refusal> {
        let paths = files::lesson_paths(path)?;
        let sources = paths.iter().map(|path| files::read_source(path)).collect::<Result<Vec<_>, _>>()?;
        let drafts: Vec<_> = sources.iter().map(Draft::parse).collect();
        let steps: usize = drafts.iter().map(Draft::step_count).sum();
        let bar = Bar::on(self.stderr, msg!("check-proving").plain(lang), steps as u64);
        let mut lessons = Vec::new();
        let mut faulty = Vec::new();
        for ((draft, source), file) in drafts.into_iter().zip(sources).zip(&paths) {
            match draft.prove(&Budget::default(), &|_| Ok(()), &|| bar.advance()) {
                (Some((lesson, _)), _) => lessons.push((real_path(file), lesson.into())),
                (None, problems) => faulty.push(FaultyFile { source, problems: problems.in_order() }),
            }
        }
        if faulty.is_empty() {
            Ok(LessonFiles { path: real_path(path), lessons })
        } else {
            Err(Refusal::Faulty(faulty))
        }
    }
}

fn real_path(path: &Path) -> String {
    let whole = std::fs::canonicalize(path).or_else(|_| std::path::absolute(path));
    whole.as_deref().unwrap_or(path).display().to_string()
}

/// In the REPL no shell expands `~`.
fn expanded(typed: &str) -> PathBuf {
    let at_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| typed.into())
}

impl Files for Disk {
    fn has_lessons(&self, path: &str) -> bool {
        files::with_ending(Path::new(path)).exists()
    }

    fn lessons(&self, path: &str, lang: Lang) -> Result<LessonFiles, Refusal> {
        self.prove(&expanded(path), lang)
    }

    fn games(&self, typed: &str) -> Result<(String, String), Text> {
        let named = expanded(unquoted(typed));
        let path = Some(named.with_added_extension("pgn"))
            .filter(|whole| !named.exists() && whole.exists())
            .unwrap_or(named);
        Ok((path.display().to_string(), files::read_text(&path)?))
    }

    fn waiting(&self, label: String, steps: usize) -> Box<dyn Fn() + Sync> {
        let bar = Bar::on(self.stderr, label, steps as u64);
        Box::new(move || bar.advance())
    }

    fn locate(&self, typed: &str, ending: &str) -> Result<String, Text> {
        let path = expanded(unquoted(typed));
        let is_whole = path.extension().is_some() || path.is_dir();
        Ok(if is_whole { path } else { path.with_extension(ending) }.display().to_string())
    }

    fn whole_path(&self, path: &str) -> String {
        std::path::absolute(path).map_or_else(|_| path.to_owned(), |whole| whole.display().to_string())
    }

    fn read(&self, path: &str) -> Result<Option<String>, Text> {
        let path = Path::new(path);
        path.exists().then(|| files::read_text(path)).transpose()
    }

    fn create(&self, path: &str, text: &str) -> Result<(), Text> {
        write::create(Path::new(path), text)
    }

    fn replace(&self, path: &str, text: &str) -> Result<(), Text> {
        write::replace(Path::new(path), text)
    }

    fn append(&self, path: &str, before: &str, addition: &str) -> Result<(), Text> {
        append::append(Path::new(path), before, addition)
    }
}
