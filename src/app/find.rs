//! From what someone calls a lesson to the lesson.

use super::Files;
use crate::chess::fold;
use crate::lesson::{self, course};
use crate::source::{canonical, nearest};
use crate::text::{Lang, Text, msg};

pub enum Named {
    /// An index into the course.
    BuiltIn(usize),
    /// A teacher's file or folder.
    Path,
}

/// What `name` means: a lesson's id or number, a path, or a lesson's title in `lang`.
pub fn lesson(name: &str, lang: Lang, files: &dyn Files) -> Result<Named, Text> {
    let course = course();
    // A teacher's folder may be called "3.2" too, and opened by that name before the course had such numbers.
    let numbered = lesson::numbered(name).filter(|_| !name.contains('.') || !files.has_lessons(name));
    if let Some(at) =
        numbered.or_else(|| course.iter().position(|lesson| canonical(&lesson.id) == canonical(name)))
    {
        return Ok(Named::BuiltIn(at));
    }
    if files.has_lessons(name) || name.contains(['/', '\\', '.']) && !lesson::is_lesson_number(name) {
        return Ok(Named::Path);
    }
    let outlines = course.iter().map(|built_in| lesson::outline(&built_in.source));
    let titles: Vec<String> =
        outlines.map(|its| its.map(|its| its.title.plain(lang)).unwrap_or_default()).collect();
    // "torre" opens "A torre".
    let is_title = |title: &String| {
        fold(title) == fold(name)
            || fold(title).split_once(' ').is_some_and(|(first, rest)| first.len() <= 3 && rest == fold(name))
    };
    titles.iter().position(is_title).map(Named::BuiltIn).ok_or_else(|| {
        let names = course.iter().map(|lesson| lesson.id.as_str()).chain(titles.iter().map(String::as_str));
        let meant = nearest(name, names).map(|meant| msg!("did-you-mean", word = meant));
        msg!("lessons-unknown", name = name).then(meant)
    })
}
