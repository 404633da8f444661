//! The languages, and a teacher's text in some of them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lang {
    #[default]
    En,
    Pt,
    Es,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Pt, Self::Es];

    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Pt => "pt",
            Self::Es => "es",
        }
    }

    /// Reads a code, a locale (`pt_BR.UTF-8`) or the language's name in any of the languages.
    pub fn parse(name: &str) -> Option<Self> {
        let name = crate::chess::fold(name);
        match name.split([' ', '.', '@']).next()? {
            "en" | "english" | "ingles" => Some(Self::En),
            "pt" | "portuguese" | "portugues" => Some(Self::Pt),
            "es" | "spanish" | "espanol" | "espanhol" | "castellano" => Some(Self::Es),
            _ => None,
        }
    }
}

/// A teacher's text: one version in the lesson's own language, and perhaps others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translations {
    pub original: (Lang, String),
    pub others: Vec<(Lang, String)>,
}

impl Translations {
    pub fn only(lang: Lang, text: impl Into<String>) -> Self {
        Self { original: (lang, text.into()), others: Vec::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Lang, &str)> {
        std::iter::once(&self.original).chain(&self.others).map(|(lang, text)| (*lang, text.as_str()))
    }

    /// The version in `lang`, or else the original.
    pub fn get(&self, lang: Lang) -> &str {
        self.iter().find(|&(its, _)| its == lang).map_or(&self.original.1, |(_, text)| text)
    }
}
