//! The language, board style and theme that a learner has chosen.

use crate::progress::{Change, setting};
use crate::text::{BoardStyle, Lang, Theme, Voice};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub lang: Option<Lang>,
    pub board: Option<BoardStyle>,
    pub theme: Option<Theme>,
}

/// How to show things, with a default for what was not chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub voice: Voice,
    pub style: BoardStyle,
    pub theme: Theme,
}

impl Choices {
    /// The settings that they are saved in.
    pub const KEYS: [&str; 3] = [setting::LANG, setting::BOARD, setting::THEME];

    /// From the values of [`Choices::KEYS`]. One that cannot be read is no choice.
    pub fn saved(values: [Option<String>; 3]) -> Self {
        let [lang, board, theme] = values.map(Option::unwrap_or_default);
        Self {
            lang: Lang::parse(&lang),
            board: BoardStyle::ALL.into_iter().find(|style| style.name() == board),
            theme: Theme::ALL.into_iter().find(|known| known.name() == theme),
        }
    }

    /// What saves those that were made.
    pub fn changes(self) -> impl Iterator<Item = Change> {
        let values =
            [self.lang.map(Lang::code), self.board.map(BoardStyle::name), self.theme.map(Theme::name)];
        Self::KEYS
            .into_iter()
            .zip(values)
            .filter_map(|(key, value)| Some(Change::Set(key.into(), Some(value?.into()))))
    }

    /// These, and the `other`s where these make none.
    pub fn or(self, other: Self) -> Self {
        Self {
            lang: self.lang.or(other.lang),
            board: self.board.or(other.board),
            theme: self.theme.or(other.theme),
        }
    }

    /// In the style `words`, moves are said in full.
    pub fn look(self, usual: Lang) -> Look {
        let style = self.board.unwrap_or_default();
        let voice =
            Voice { lang: self.lang.unwrap_or(usual), spoken: style == BoardStyle::Words, pointing: false };
        Look { voice, style, theme: self.theme.unwrap_or_default() }
    }
}
