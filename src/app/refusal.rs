//! Why the application does not do what it was asked.

use crate::source::{Problem, Source};
use crate::text::Text;

#[derive(Debug)]
pub enum Refusal {
    /// Something is wrong with a file, a position or the stored progress.
    Input(Text),
    /// Something is wrong with how it was asked.
    Usage(Text),
    Faulty(Vec<FaultyFile>),
}

/// A lesson with errors.
#[derive(Clone, Debug, PartialEq)]
pub struct FaultyFile {
    pub source: Source,
    pub problems: Vec<Problem>,
}

impl From<Text> for Refusal {
    fn from(why: Text) -> Self {
        Self::Input(why)
    }
}
