//! The built-in course.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::number::numbers;
use super::{Draft, Lesson, default_id, natural_order, stem};
use crate::source::Source;
use crate::text::Text;

/// A lesson of the course, not yet parsed.
pub struct BuiltIn {
    pub id: String,
    /// Its part, and its place there: `3.2`.
    pub number: String,
    pub source: Source,
}

impl BuiltIn {
    /// The tests prove the course, so it is not proved again here.
    pub fn lesson(&self) -> Result<Lesson, Text> {
        Draft::parse(&self.source).trust()
    }
}

/// The course, in the order of its files' names.
pub fn course() -> &'static [BuiltIn] {
    static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
    static COURSE: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let mut files: Vec<_> =
            LESSONS.files().filter(|file| stem(&file.path().to_string_lossy()).is_some()).collect();
        files.sort_by_cached_key(|file| natural_order(&file.path().to_string_lossy()));
        let numbers = numbers(files.iter().filter_map(|file| file.path().to_str()));
        let built_in = |(file, number): (&include_dir::File, String)| {
            let name = format!("lessons/{}", file.path().display());
            let text = file.contents_utf8().unwrap_or_default();
            BuiltIn { id: default_id(&name), number, source: Source::new(name, text) }
        };
        files.into_iter().zip(numbers).map(built_in).collect()
    });
    &COURSE
}

/// The index of the lesson that has this id.
pub fn place_in_course(id: &str) -> Option<usize> {
    course().iter().position(|lesson| lesson.id == id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson;
    use crate::search::Budget;

    #[test]
    fn a_step_of_the_course_has_the_same_hash_before_it_is_proved() {
        for lesson in course() {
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
