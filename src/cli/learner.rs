//! The learner at the keyboard, and what they chose last time.

use std::path::Path;

use crate::text::{BoardStyle, Lang, Theme};

#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub lang: Option<Lang>,
    pub board: Option<BoardStyle>,
    pub theme: Option<Theme>,
}

/// What `learner` has saved under `home`. It creates nothing, and what cannot be read is no choice.
pub fn saved_choices(_home: &Path, _learner: Option<&str>) -> Choices {
    Choices::default()
}

/// The learner's stored progress, open for the length of a run.
pub struct Learner;

impl Learner {
    pub fn open(_env: &super::Env) -> Result<Self, super::Failure> {
        Ok(Self)
    }

    /// Stores what happened. If it cannot, it warns once and the lesson goes on.
    pub fn record(
        &mut self,
        _events: &[crate::progress::Event],
        _now: crate::progress::Millis,
        _env: &super::Env,
    ) {
    }

    /// The value last kept with `Event::Remember`.
    pub fn recall(&self, _key: &str) -> Option<String> {
        None
    }
}
