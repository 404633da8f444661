//! The names of what is remembered for a learner, and which of it travels in a hand-in.
//!
//! A name that goes on after a space is one of a family, such as `drill-level attacks`.

pub const LANG: &str = "lang";
pub const BOARD: &str = "board";
pub const THEME: &str = "theme";
/// An unfinished game.
pub const GAME: &str = "game";
/// What the placement quiz and the tests have shown of each lesson.
pub const TESTED: &str = "tested";
/// A family: the level in each drill.
pub const DRILL_LEVEL: &str = "drill-level";
/// A family: the best score in each kind of sprint.
pub const DRILL_BEST: &str = "drill-best";

/// Which value stands, where a learner has one and their hand-in has another.
#[derive(Clone, Copy)]
pub enum Precedence {
    /// That from where the learner answered last.
    Later,
    Higher,
    Own,
}

impl Precedence {
    /// `None` for what belongs to one computer, and so is neither handed in nor imported.
    pub fn of(key: &str) -> Option<Self> {
        match key.split(' ').next()? {
            super::Place::IN_COURSE | TESTED | DRILL_LEVEL => Some(Self::Later),
            DRILL_BEST => Some(Self::Higher),
            GAME => Some(Self::Own),
            _ => None,
        }
    }

    /// Whether the value `handed` in replaces the learner's `own`.
    pub fn prefers(self, handed: &str, own: &str, is_later: bool) -> bool {
        match self {
            Self::Later => is_later,
            Self::Higher => handed.parse::<u64>().ok() > own.parse().ok(),
            Self::Own => false,
        }
    }
}
