//! Keys that are misspelt, translated or repeated. None is ever ignored.

use super::{Keys, Reported, use_one_of};
use crate::source::{Entry, Problem, canonical, nearest};
use crate::text::{Lang, Text, Word, msg};

/// Other names that people give to keys, each as `name: key`.
const OTHER_NAMES: Word = Word("word-key-names");

impl Keys<'_> {
    /// Reports each key that is repeated or not `known`, the latter with the sentence that `opening`
    /// gives. One whose meaning is clear is from then on read as the key that was meant, so that the
    /// rest can still be proved. A key that is known `elsewhere` is taken for no slip of the fingers.
    pub fn refuse_unknown(
        &mut self,
        known: &[&'static str],
        elsewhere: impl Fn(&str) -> Option<Text>,
        opening: impl Fn(&str) -> Text,
    ) -> Result<(), Reported> {
        let (mut seen, reported) = (Vec::new(), self.problems.len());
        for entry in &self.fields.entries {
            if self.is_hopeless() {
                return Err(Reported);
            }
            let message = match known.iter().find(|key| entry.is(key)) {
                Some(key) if seen.contains(key) => msg!("syntax-repeated-key", key = *key),
                Some(key) => {
                    seen.push(key);
                    continue;
                }
                None => {
                    let key = canonical(&entry.key);
                    let belongs = elsewhere(&key);
                    let slip = || nearest(&key, known.iter().copied()).filter(|_| belongs.is_none());
                    let repair = match renamed(entry, known).or_else(slip) {
                        Some(meant) => {
                            self.meant.push((meant, &entry.item));
                            msg!("did-you-mean", word = meant)
                        }
                        None => belongs.unwrap_or_else(|| use_one_of(known.iter().copied())),
                    };
                    opening(&entry.key).then(repair)
                }
            };
            self.problems.push(Problem::error(entry.key_place.clone(), message));
        }
        if self.problems.len() == reported { Ok(()) } else { Err(Reported) }
    }

    /// Reads a misspelling of `key` as `key`, where it has to be read before the others can be judged.
    pub(in crate::exercise) fn forgive(&mut self, key: &'static str) {
        if self.has(key) {
            return;
        }
        let is_meant =
            |entry: &&Entry| renamed(entry, &[key]).or_else(|| nearest(&entry.key, [key])).is_some();
        self.meant.extend(self.fields.entries.iter().find(is_meant).map(|entry| (key, &entry.item)));
    }
}

/// The known key that the entry's is another name for, in any language.
fn renamed(entry: &Entry, known: &[&'static str]) -> Option<&'static str> {
    let written = canonical(&entry.key).replace('-', " ");
    Lang::ALL.into_iter().find_map(|lang| {
        let names = OTHER_NAMES.spellings(lang);
        let mut keys = names.iter().filter_map(|pair| pair.strip_prefix(&written)?.strip_prefix(": "));
        keys.find_map(|key| known.iter().copied().find(|known| *known == canonical(key)))
    })
}
