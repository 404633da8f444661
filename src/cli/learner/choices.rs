//! The language, board style and theme that a learner has chosen.

use std::path::Path;

use crate::progress::{Change, setting};
use crate::store::database::Database;
use crate::text::{BoardStyle, Lang, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub lang: Option<Lang>,
    pub board: Option<BoardStyle>,
    pub theme: Option<Theme>,
}

impl Choices {
    /// What saves those that were made.
    pub fn changes(self) -> impl Iterator<Item = Change> {
        let chosen = [
            (setting::LANG, self.lang.map(Lang::code)),
            (setting::BOARD, self.board.map(BoardStyle::name)),
            (setting::THEME, self.theme.map(Theme::name)),
        ];
        chosen.into_iter().filter_map(|(key, value)| Some(Change::Set(key.into(), Some(value?.into()))))
    }
}

/// What `learner` has saved under `home`. It creates nothing, and what cannot be read is no choice.
pub fn saved_choices(home: &Path, learner: Option<&str>) -> Choices {
    let (Ok(name), Ok(database)) = (super::name(learner), Database::glance(home)) else {
        return Choices::default();
    };
    let saved = |key| database.setting(&name, key).ok().flatten().unwrap_or_default();
    let board = saved(setting::BOARD);
    let theme = saved(setting::THEME);
    Choices {
        lang: Lang::parse(&saved(setting::LANG)),
        board: BoardStyle::ALL.into_iter().find(|style| style.name() == board),
        theme: Theme::ALL.into_iter().find(|known| known.name() == theme),
    }
}
