//! Keys and keywords that are misspelt, translated or repeated. None is ever ignored.

use super::{Keys, Reported};
use crate::chess::fold;
use crate::source::{Entry, Problem, Value, canonical, nearest};
use crate::text::{Lang, Text, Word, msg};

/// Other names that people give to keys, each as `name: key`.
const KEY_NAMES: Word = Word("word-key-names");
/// Likewise for kinds, goals and the other words that a key may hold.
const KEYWORD_NAMES: Word = Word("word-keyword-names");

/// A list of more choices than this is followed by a pointer to where they are explained.
const FEW: usize = 8;

impl Keys<'_> {
    /// Reports each key that is repeated or not `known`. The message for an unknown key starts with what
    /// `opening` gives. If it is clear which key was meant, as with `sqaure`, the value is from then on
    /// read under that key, so that the rest can still be proved. `elsewhere` gives the advice for a
    /// real key that belongs somewhere else, and such a key is never taken for a typing slip.
    pub fn refuse_unknown(
        &mut self,
        known: &[&'static str],
        elsewhere: impl Fn(&str) -> Option<Text>,
        opening: impl Fn(&str) -> Text,
    ) -> Result<(), Reported> {
        let mut seen = Vec::new();
        let reported = self.problems.len();
        for entry in &self.fields.entries {
            if self.has_enough_problems() {
                return Err(Reported);
            }
            let span = entry.key_span.clone();
            match known.iter().find(|key| entry.is(key)) {
                Some(key) if seen.contains(key) => {
                    self.problems.push(Problem::error(span, msg!("syntax-repeated-key", key = *key)));
                }
                Some(key) => seen.push(key),
                None => {
                    let belongs = elsewhere(&canonical(&entry.key));
                    let slip = || nearest(&entry.key, known.iter().copied()).filter(|_| belongs.is_none());
                    let meant = renamed(KEY_NAMES, &entry.key, known).or_else(|| Some((slip()?, Lang::En)));
                    self.meant.extend(meant.map(|(key, _)| (key, &entry.item)));
                    let repair = match meant {
                        Some((key, Lang::En)) => msg!("did-you-mean", word = key),
                        Some((key, _)) => msg!("key-in-english", key = key),
                        None => belongs.unwrap_or_else(|| use_one_of(known)),
                    };
                    self.problems.push(Problem::error(span, opening(&entry.key).then(repair)).rewriting());
                }
            }
        }
        if self.problems.len() == reported { Ok(()) } else { Err(Reported) }
    }

    /// Reports a `word` under `key` that is none of those `known`, if it is clear which was meant.
    pub(in crate::exercise) fn suggest(
        &mut self,
        key: &str,
        word: &str,
        known: &[&'static str],
    ) -> Option<Reported> {
        let named = |word: &str| keyword_meant(word, known);
        // The first word may be enough: for "mate in 2", suggest `mate`.
        let by_first_word = || named(word.split_whitespace().next()?);
        let meant = named(word).or_else(|| nearest(word, known.iter().copied())).or_else(by_first_word)?;
        let refusal =
            msg!("key-unknown-word", key = key, word = word).then(msg!("did-you-mean", word = meant));
        if !matches!(self.item(key).map(|item| &item.value), Some(Value::Text(whole)) if whole == word) {
            return Some(self.error(key, refusal));
        }
        let message = refusal.then(msg!("key-write", key = key, word = meant));
        self.problems.push(Problem::error(self.span(key), message).rewriting());
        Some(Reported)
    }

    /// Lets a misspelling of `key` be read as `key`, without reporting it yet. This is for `kind`, which
    /// must be read before it is known which other keys are allowed.
    pub(in crate::exercise) fn allow_misspelling(&mut self, key: &'static str) {
        if self.has(key) {
            return;
        }
        let is_meant = |entry: &&Entry| {
            renamed(KEY_NAMES, &entry.key, &[key]).is_some() || nearest(&entry.key, [key]).is_some()
        };
        self.meant.extend(self.fields.entries.iter().find(is_meant).map(|entry| (key, &entry.item)));
    }
}

/// The one of the `known` keywords that `word` is, or is another name for in any language.
pub fn keyword_meant(word: &str, known: &[&'static str]) -> Option<&'static str> {
    let same = known.iter().copied().find(|known| *known == canonical(word));
    same.or_else(|| Some(renamed(KEYWORD_NAMES, word, known)?.0))
}

pub(super) fn use_one_of(words: &[&'static str]) -> Text {
    let list = msg!("key-use-one-of", words = Text::Or(words.iter().map(|&word| word.into()).collect()));
    list.then(msg!("key-glossary").when(words.len() > FEW))
}

/// The known word that `written` is another name for among `names`, and the language of that name.
fn renamed(names: Word, written: &str, known: &[&'static str]) -> Option<(&'static str, Lang)> {
    let written = fold(written);
    Lang::ALL.into_iter().find_map(|lang| {
        let names = names.spellings(lang);
        let mut words = names.iter().filter_map(|pair| pair.strip_prefix(&written)?.strip_prefix(": "));
        words.find_map(|word| known.iter().find(|known| **known == canonical(word))).map(|&word| (word, lang))
    })
}
