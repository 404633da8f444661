//! The names of what is remembered for a learner, and which of it travels in a hand-in.
//!
//! A name that goes on after a space is one of a family, such as `drill-level attacks`.

use std::collections::BTreeMap;

pub const LANG: &str = "lang";
pub const BOARD: &str = "board";
pub const THEME: &str = "theme";
/// An unfinished game.
pub const GAME: &str = "game";
/// It is there once the learner has typed a move of a game in notation.
pub const NOTATION: &str = "notation";
/// What the placement quiz and the tests have shown of each lesson.
pub const TESTED: &str = "tested";
/// Who has handed in the answers of the learner with no name.
pub const SIGNED: &str = "signed";
/// The key that the learner's name had up to schema 2, under which several names could be one learner.
pub const FORMER_KEY: &str = "former-key";
/// The page's last request, so that one which is sent again after a lost connection is not counted twice.
pub const LAST_REQUEST: &str = "page-request";
/// A family: the text of each file that was opened on the page.
pub const PAGE_FILE: &str = "page-file";
/// A family: the steps of each lesson that were mastered on a twin.
pub const TWINNED: &str = "twinned";
/// A family: the level in each drill.
pub const DRILL_LEVEL: &str = "drill-level";
/// A family: the best score in each kind of sprint.
pub const DRILL_BEST: &str = "drill-best";

/// Which value stands, where a learner has one and their hand-in has another.
#[derive(Clone, Copy)]
pub enum Precedence {
    /// That from where the learner answered last.
    Later,
    /// Likewise, but entry by entry of a JSON object.
    EachLater,
    Higher,
    Own,
}

impl Precedence {
    /// `None` for what belongs to one computer, and so is neither handed in nor imported.
    pub fn of(key: &str) -> Option<Self> {
        match key.split(' ').next()? {
            super::Bookmark::IN_COURSE | DRILL_LEVEL => Some(Self::Later),
            TESTED | TWINNED => Some(Self::EachLater),
            DRILL_BEST => Some(Self::Higher),
            GAME => Some(Self::Own),
            _ => None,
        }
    }

    /// What comes of the learner's `own` value and the one `handed` in, which may be the `later`.
    pub fn merge(self, own: &str, handed: &str, later: bool) -> String {
        let [older, newer] = if later { [own, handed] } else { [handed, own] };
        match self {
            Self::Later => newer.to_owned(),
            Self::EachLater => {
                let entries =
                    |text| serde_json::from_str::<BTreeMap<String, String>>(text).unwrap_or_default();
                let all: BTreeMap<_, _> = entries(older).into_iter().chain(entries(newer)).collect();
                serde_json::to_string(&all).unwrap_or_default()
            }
            Self::Higher if handed.parse::<u64>().ok() > own.parse().ok() => handed.to_owned(),
            Self::Higher | Self::Own => own.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tests_taken_on_two_computers_are_all_kept() {
        let own = r#"{"a":"known","b":"missed"}"#;
        let handed = r#"{"b":"known","c":"known"}"#;
        let merged = [true, false].map(|later| Precedence::of(TESTED).unwrap().merge(own, handed, later));
        assert_eq!(
            merged,
            [r#"{"a":"known","b":"known","c":"known"}"#, r#"{"a":"known","b":"missed","c":"known"}"#]
        );
    }
}
