//! From what someone calls a lesson to the lesson.

use std::path::Path;

use crate::chess::fold;
use crate::cli::bar::Bar;
use crate::cli::commands::check::problems;
use crate::cli::{Env, Failure};
use crate::lesson::{self, Draft, Lesson};
use crate::search::Budget;
use crate::source::{canonical, nearest};
use crate::store::files;
use crate::text::msg;

pub enum Chosen {
    /// An index into the course.
    BuiltIn(usize),
    /// A teacher's file or folder.
    Path,
}

/// What `name` means: a lesson's id or number, a path, or a lesson's title.
pub fn choose(name: &str, env: &Env) -> Result<Chosen, Failure> {
    let course = files::course();
    let numbered =
        name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(|&at| at < course.len());
    if let Some(at) =
        numbered.or_else(|| course.iter().position(|lesson| canonical(&lesson.id) == canonical(name)))
    {
        return Ok(Chosen::BuiltIn(at));
    }
    if files::with_ending(Path::new(name)).exists() || name.contains(['/', '\\', '.']) {
        return Ok(Chosen::Path);
    }
    let title = |lesson: &files::BuiltIn| Some(lesson::outline(&lesson.source)?.title.plain(env.lang));
    let titles: Vec<String> = course.iter().map(|lesson| title(lesson).unwrap_or_default()).collect();
    // "torre" opens "A torre".
    let is_title = |title: &String| {
        fold(title) == fold(name)
            || fold(title).split_once(' ').is_some_and(|(first, rest)| first.len() <= 3 && rest == fold(name))
    };
    titles.iter().position(is_title).map(Chosen::BuiltIn).ok_or_else(|| {
        let names = course.iter().map(|lesson| lesson.id.as_str()).chain(titles.iter().map(String::as_str));
        let meant = nearest(name, names).map(|meant| msg!("did-you-mean", word = meant));
        Failure::Input(msg!("lessons-unknown", name = name, count = course.len()).then(meant))
    })
}

/// The lesson of the course that `name` means, or the lessons in that file or folder.
pub fn load(name: &Path, env: &Env) -> Result<Vec<Lesson>, Failure> {
    match choose(&name.to_string_lossy(), env)? {
        Chosen::BuiltIn(at) => Ok(vec![built_in(at)?]),
        Chosen::Path => from_files(name, env),
    }
}

pub fn built_in(at: usize) -> Result<Lesson, Failure> {
    Draft::parse(&files::course()[at].source).trust().map_err(Failure::Input)
}

/// The lessons in a teacher's file or folder, proved. If any has an error, its problems are told as
/// `check` tells them. Warnings alone are not told, since they are not for students.
pub fn from_files(path: &Path, env: &Env) -> Result<Vec<Lesson>, Failure> {
    let paths = files::lesson_paths(path).map_err(Failure::Input)?;
    let sources: Result<Vec<_>, _> = paths.iter().map(|path| files::read_source(path)).collect();
    let sources = sources.map_err(Failure::Input)?;
    let drafts: Vec<_> = sources.iter().map(Draft::parse).collect();
    let steps: usize = drafts.iter().map(Draft::step_count).sum();
    let bar = Bar::new(env, &msg!("check-proving"), steps as u64);
    let mut lessons = Vec::new();
    for (draft, source) in drafts.into_iter().zip(&sources) {
        match draft.prove(&Budget::default(), &|_| Ok(()), &|| bar.advance()) {
            (Some((lesson, _)), _) => lessons.push(lesson),
            (None, found) => bar.aside(|| problems::tell(source, &found.in_order(), env)),
        }
    }
    if lessons.len() == sources.len() { Ok(lessons) } else { Err(Failure::Reported) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    #[test]
    fn a_step_of_the_course_has_the_same_hash_before_it_is_proved() {
        for lesson in files::course() {
            for step in Draft::parse(&lesson.source).trust().unwrap().steps {
                let proved = step.prove(&Budget::default()).unwrap();
                assert_eq!((&proved.hash, &proved.fields), (&step.hash, &step.fields), "{}", lesson.id);
            }
        }
    }

    #[test]
    fn a_trusted_step_is_not_proved_until_it_is_asked() {
        for step in [
            "kind = 'route'\nboard = 'white: Bc1'\nstars = 'c2'",
            "kind = 'endgame'\nboard = 'white: Ka1 h2; black: Kh8'\ngoal = 'promote'",
        ] {
            let source = Source::new("a", format!("title = 'a'\n[[step]]\n{step}"));
            assert!(lesson::read(&source, &Budget::default()).0.is_none());
            assert!(Draft::parse(&source).trust().unwrap().steps[0].prove(&Budget::default()).is_err());
        }
    }
}
