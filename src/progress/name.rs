//! A learner's name.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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
        let key = key(&shown);
        if !key.contains(char::is_alphanumeric) || shown.chars().count() > LONGEST {
            return Err(msg!("learner-bad-name", longest = LONGEST));
        }
        Ok(Self { shown, key })
    }

    /// The spelling that it has among the `known` names, if it is one of them.
    pub fn as_first_spelt(self, known: Vec<Self>) -> Self {
        known.into_iter().find(|known| known.key == self.key).unwrap_or(self)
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
        let words = self
            .shown
            .split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c))
            .filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect()
    }

    /// The same for every spelling of the name.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_default(&self) -> bool {
        self.key == DEFAULT
    }
}

/// Case, hyphens, the shape of an apostrophe and the accents of Latin and Greek letters make no difference,
/// since people leave them out or type them as their keyboard allows. In other scripts a mark is a vowel or
/// makes another letter: राम and रीमा are two names, and so are かき and がき.
fn key(name: &str) -> String {
    let is_apostrophe = |c| matches!(c, '’' | '‘' | 'ʼ' | '´' | '`' | '′');
    let takes_accents = |c| matches!(c, '\0'..='\u{3ff}' | '\u{1e00}'..='\u{2bff}');
    let mut key = String::new();
    let mut keeps_marks = false;
    for c in name.replace(is_apostrophe, "'").nfkd() {
        if !is_combining_mark(c) {
            keeps_marks = !takes_accents(c);
            let is_gap = c.is_whitespace() || matches!(c, '-' | '_' | '‐'..='―' | '−');
            key += &if is_gap { " ".to_owned() } else { fold(c.encode_utf8(&mut [0; 4])) };
        } else if keeps_marks {
            key.push(c);
        }
    }
    // Greek has two small sigmas for one capital.
    key.replace('ς', "σ").split_whitespace().collect::<Vec<_>>().join(" ")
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
    fn a_mark_that_makes_another_name_makes_another_learner() {
        let same =
            |[one, other]: [&str; 2]| Name::parse(one).unwrap().key() == Name::parse(other).unwrap().key();
        for names in [["राम", "रीमा"], ["かき", "がき"], ["สม", "ส้ม"], ["Раиса", "Райса"]]
        {
            assert!(!same(names), "{names:?}");
        }
        for names in
            [["O'Neil", "O’Neil"], ["d´Ávila", "D'avila"], ["がき", "か\u{3099}き"], ["Νίκος", "ΝΙΚΟΣ"]]
        {
            assert!(same(names), "{names:?}");
        }
    }

    #[test]
    fn a_name_cannot_be_blank_or_endless() {
        for typed in ["", " ", "-", "...", "\u{7}", &"a".repeat(LONGEST + 1)] {
            assert!(Name::parse(typed).is_err(), "{typed:?}");
        }
    }
}
