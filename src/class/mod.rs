//! A class: its pupils, each with a card, and what is set for them. Its file is TOML that a teacher may also edit by hand.

pub mod card;
mod change;
mod read;
mod set;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

pub use self::change::{Change, changed, new_file};
pub use self::read::is_class;
pub use self::set::SetLesson;
use crate::progress::Name;

/// The file's name in the class's folder.
pub const FILE: &str = "class.toml";
pub const MOST_PUPILS: usize = 500;
const FORMAT: i64 = 1;

/// An id, a code or a key that the file leaves out is empty, until [`changed`] draws it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub name: String,
    /// What the teacher's address holds.
    pub secret: String,
    /// Where the static site is, for links to homework.
    pub site: String,
    pub pupils: Vec<Pupil>,
    pub assignments: Vec<Assignment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// The name of the folder that holds their progress.
    pub id: String,
    pub name: Name,
    /// The name, with a number if others in the class have it too.
    pub label: String,
    /// Short enough to type. It is exchanged for the key.
    pub code: String,
    /// What their browser sends with each request.
    pub key: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub id: String,
    /// The id of a lesson of the course, or the name of a file in the class's folder.
    pub lesson: String,
    pub is_test: bool,
    pub due: Option<Date>,
}

impl Class {
    pub fn pupil(&self, id: &str) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }
}
