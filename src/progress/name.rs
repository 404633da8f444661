//! A learner's name.

use unicode_normalization::UnicodeNormalization;

use crate::chess::fold;
use crate::text::{Text, msg, printable};

/// The learner who gave no name.
const DEFAULT: &str = "default";
const LONGEST: usize = 200;
/// A file's name has at most 255 bytes, and a letter up to four.
const LONGEST_STEM: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    shown: String,
    key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Text> {
        let words: Vec<String> = typed.split_whitespace().map(printable).collect();
        let shown: String = words.join(" ").trim().nfc().collect();
        let key = fold(&shown);
        if !key.contains(char::is_alphanumeric) || shown.chars().count() > LONGEST {
            return Err(msg!("learner-bad-name", longest = LONGEST));
        }
        Ok(Self { shown, key })
    }

    pub fn shown(&self) -> &str {
        &self.shown
    }

    /// As a sentence names the learner, who may have given no name.
    pub fn text(&self) -> Text {
        if self.is_default() { msg!("learner-default", name = DEFAULT) } else { self.shown().into() }
    }

    /// Its letters and digits, which any system takes in a file's name: `Ana-Lúcia`.
    pub fn file_stem(&self) -> String {
        let words = self.shown.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect()
    }

    /// The same for every spelling of the name, whatever its case and accents.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_default(&self) -> bool {
        self.key == DEFAULT
    }
}

impl Default for Name {
    fn default() -> Self {
        Self { shown: DEFAULT.to_owned(), key: DEFAULT.to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_name_is_one_learner() {
        for typed in ["João Pedro", "joao pedro", " JOA\u{303}O\tPedro\n", "joão-pedro"] {
            assert_eq!(Name::parse(typed).unwrap().key(), "joao pedro");
        }
        assert_eq!(Name::parse("An\u{1b}a\nLu").unwrap().shown(), "Ana Lu");
    }

    #[test]
    fn a_name_cannot_be_blank_or_endless() {
        for typed in ["", " ", "-", "...", "\u{7}", &"a".repeat(LONGEST + 1)] {
            assert!(Name::parse(typed).is_err(), "{typed:?}");
        }
    }
}
