//! The themes of Lichess's puzzles, by their names in each language.

use crate::chess::fold;
use crate::exercise::keyword_meant;
use crate::text::{Lang, Word};

/// The themes that are also goals, and so may be called whatever a goal may.
const GOALS: &[&str] = &["mate", "fork", "pin", "skewer", "discovered-attack", "double-check", "en-passant"];

/// Each theme as Lichess writes it, with a name for it. The first name of a theme is the one that is shown.
fn named(lang: Lang) -> Vec<(String, String)> {
    let pair =
        |pair: &str| pair.split_once(": ").map(|(theme, name)| (theme.trim().to_owned(), name.to_owned()));
    Word("import-theme-names").listed(lang).split(',').filter_map(pair).collect()
}

/// Whether two names differ only in case and punctuation, as `mateIn2` and `mate-in-2` do.
pub(super) fn is_same(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// The theme that a teacher means, in whatever language they name it.
pub(super) fn meant(typed: &str) -> String {
    let mut names = Lang::ALL.into_iter().flat_map(named);
    let theme = names.find(|(_, name)| is_same(&fold(name), &fold(typed))).map(|(theme, _)| theme);
    theme.unwrap_or_else(|| keyword_meant(typed, GOALS).unwrap_or(typed).to_owned())
}

/// The names of themes in one language. English has Lichess's own.
pub(super) struct ThemeNames(Vec<(String, String)>);

impl ThemeNames {
    pub fn of(lang: Lang) -> Self {
        Self(if lang == Lang::En { Vec::new() } else { named(lang) })
    }

    pub fn name<'a>(&'a self, theme: &'a str) -> &'a str {
        self.0.iter().find(|(its, _)| its == theme).map_or(theme, |(_, name)| name)
    }

    /// A row's themes.
    pub fn list(&self, themes: &str) -> String {
        let names: Vec<&str> = themes.split_whitespace().map(|theme| self.name(theme)).collect();
        names.join(if self.0.is_empty() { " " } else { "; " })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_theme_has_a_name_in_each_language_that_means_no_other() {
        let themes = |lang| named(lang).into_iter().map(|(theme, _)| theme).collect::<BTreeSet<_>>();
        assert_eq!(themes(Lang::Pt), themes(Lang::Es));
        assert!(themes(Lang::Pt).len() > 70);
        for (theme, name) in Lang::ALL.into_iter().flat_map(named) {
            assert_eq!(meant(&name), theme, "{name}");
            assert!(is_same(&meant(&theme), &theme), "{theme}");
        }
    }
}
