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
