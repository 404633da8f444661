//! The choices that a learner has about how boards are shown.

use super::{Lang, Word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardStyle {
    /// The largest that fits the window.
    #[default]
    Auto,
    /// Pieces drawn in block characters.
    Large,
    /// Chess glyphs on coloured squares.
    Compact,
    Ascii,
    /// No drawing at all, for a screen reader.
    Words,
}

/// The colours of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Wood,
    HighContrast,
}

impl BoardStyle {
    pub const ALL: [Self; 5] = [Self::Auto, Self::Large, Self::Compact, Self::Ascii, Self::Words];

    /// The name on the command line and in the progress database.
    pub const fn name(self) -> &'static str {
        ["auto", "large", "compact", "ascii", "words"][self as usize]
    }

    pub const fn word(self) -> Word {
        Word(["style-auto", "style-large", "style-compact", "style-ascii", "style-words"][self as usize])
    }

    /// Reads the style's name in `lang` or in English.
    pub fn parse(typed: &str, lang: Lang) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.word().is(typed, lang))
    }
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Wood, Self::HighContrast];

    /// The name on the command line and in the progress database.
    pub const fn name(self) -> &'static str {
        ["wood", "high-contrast"][self as usize]
    }

    pub const fn word(self) -> Word {
        Word(["theme-wood", "theme-high-contrast"][self as usize])
    }

    /// Reads the theme's name in `lang` or in English.
    pub fn parse(typed: &str, lang: Lang) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.word().is(typed, lang))
    }
}
