//! Something wrong in a file, kept as data until the language is known.

use super::Place;
use crate::text::{Text, Voice};

/// How many bytes are kept at each end of a message that quotes something enormous.
const KEPT: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub place: Place,
    /// The cause, and then the repair.
    pub message: Text,
}

impl Problem {
    pub fn error(place: Place, message: Text) -> Self {
        Self { severity: Severity::Error, place, message }
    }

    pub fn warning(place: Place, message: Text) -> Self {
        Self { severity: Severity::Warning, place, message }
    }

    /// Where it starts in the text, which is the order that problems are told in.
    pub fn offset(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.start)
    }

    /// The message in words.
    pub fn words(&self, voice: impl Into<Voice>) -> String {
        let mut words = self.message.plain(voice);
        if words.len() > 3 * KEPT {
            words.replace_range(
                words.floor_char_boundary(KEPT)..words.floor_char_boundary(words.len() - KEPT),
                " … ",
            );
        }
        words
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
