//! Reading a step's keys: typed values, every problem with its span, and the question's hash.

mod unknown;
mod values;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub use unknown::keyword_meant;
pub use values::KeyValue;

use crate::search::Budget;
use crate::source::{Fields, Item, Problem, Problems, Span, Value, canonical};
use crate::text::{Lang, Text, msg};

const LONGEST_KIB: usize = 16;

/// Example values for the message about a missing key, where "a number" or "a text" would say too little.
const EXAMPLES: [(&str, &str); 7] = [
    ("in", "2"),
    ("count", "8"),
    ("answer", "1"),
    ("goal", "\"mate\""),
    ("move", "\"e2e4\""),
    ("moves", "\"e4 e5 d4\""),
    ("options", "[\"…\", \"…\"]"),
];

/// A problem has been recorded, and reading cannot go on.
#[derive(Clone, Copy, Debug)]
pub struct Reported;

/// One of the words that a key may hold, and what it stands for.
#[derive(Clone, Copy, Debug)]
pub struct Keyword<T>(pub &'static str, pub T);

impl<T> Keyword<T> {
    pub fn names(all: &[Self]) -> Vec<&'static str> {
        all.iter().map(|keyword| keyword.0).collect()
    }
}

pub struct Keys<'a> {
    fields: &'a Fields,
    /// The values of misspelt keys, under the keys that were meant.
    meant: Vec<(&'static str, &'a Item)>,
    /// The language of plain strings and of piece letters.
    pub lang: Lang,
    pub budget: &'a Budget,
    pub(super) problems: Vec<Problem>,
    /// The values read so far, each as its [`KeyValue::spelling`]. The question's hash is made from these.
    pub(super) hashed: BTreeMap<&'static str, String>,
    /// The values read so far that have a standard form ([`KeyValue::usual`]), in that form.
    usual: BTreeMap<&'static str, Value>,
}

impl<'a> Keys<'a> {
    pub fn new(fields: &'a Fields, lang: Lang, budget: &'a Budget) -> Self {
        let (hashed, usual) = Default::default();
        Self { fields, meant: Vec::new(), lang, budget, problems: Vec::new(), hashed, usual }
    }

    /// The fields, with every key and the values read so far written in the usual way.
    pub(super) fn respelt(&self) -> Fields {
        let mut fields = self.fields.clone();
        for entry in &mut fields.entries {
            entry.key = canonical(&entry.key);
            if let Some(value) = self.usual.get(entry.key.as_str()) {
                entry.item.value = value.clone();
            }
        }
        fields
    }

    /// Call this before slow work that no budget limits, such as building an endgame table. It fails if
    /// the budget is empty, which is how a step that is only being skimmed avoids that work.
    pub fn may_search(&mut self) -> Result<(), Reported> {
        self.budget.meter().tick().map_err(|_| self.error("kind", msg!("proof-undecided")))
    }

    pub fn item(&self, key: &str) -> Option<&'a Item> {
        let meant = || self.meant.iter().find(|(meant, _)| *meant == key).map(|&(_, item)| item);
        self.fields.get(key).map(|entry| &entry.item).or_else(meant)
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }

    /// Whether there are already more problems than will be reported, so that looking for more is pointless.
    pub(super) fn has_enough_problems(&self) -> bool {
        self.problems.len() > Problems::MOST
    }

    pub fn has(&self, key: &str) -> bool {
        self.item(key).is_some()
    }

    /// The span of the key's value, or of the step if it has no such key.
    fn span(&self, key: &str) -> Span {
        self.item(key).map_or(&self.fields.span, |item| &item.span).clone()
    }

    /// Records an error at `key`. Return what it gives if the step cannot be graded at all.
    pub fn error(&mut self, key: &str, message: Text) -> Reported {
        let problem = Problem::error(self.span(key), message);
        // A key may be read twice, by the code common to all steps and by the step's kind. Its problem
        // is recorded only once.
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
        Reported
    }

    pub fn warn(&mut self, key: &str, message: Text) {
        self.problems.push(Problem::warning(self.span(key), message));
    }

    /// Puts `value` into the question's hash under `key`, in place of what was read there.
    pub fn hash(&mut self, key: &'static str, value: impl ToString) {
        self.hashed.insert(key, value.to_string());
    }

    pub fn optional<T: KeyValue>(&mut self, key: &'static str) -> Result<Option<T>, Reported> {
        let Some(item) = self.item(key) else {
            return Ok(None);
        };
        self.refuse_long(key, item.each().len())?;
        let value = T::read(item, self.lang)
            .map_err(|wanted| self.error(key, msg!("key-wants", key = key, wanted = wanted)))?;
        let spelling = value.spelling();
        if !T::IS_PROSE {
            self.refuse_long(key, spelling.len())?;
        }
        self.hash(key, spelling);
        self.usual.extend(value.usual().map(|usual| (key, usual)));
        Ok(Some(value))
    }

    /// Refuses far more bytes or items than a board, a game or a list needs, before time is spent on them.
    pub(super) fn refuse_long(&mut self, key: &str, length: usize) -> Result<(), Reported> {
        if length <= LONGEST_KIB << 10 {
            return Ok(());
        }
        Err(self.error(key, msg!("key-too-long", key = key, limit = LONGEST_KIB)))
    }

    pub fn required<T: KeyValue>(&mut self, key: &'static str) -> Result<T, Reported> {
        self.optional(key)?.ok_or_else(|| self.missing(key, T::wanted()))
    }

    /// The value, or `default`. Writing the default out does not change the hash.
    pub fn or<T: KeyValue>(&mut self, key: &'static str, default: T) -> Result<T, Reported> {
        let value = self.optional(key)?.unwrap_or(default);
        self.hash(key, value.spelling());
        Ok(value)
    }

    /// An id or the like: a text with no spaces around it, and not an empty one.
    pub fn name(&mut self, key: &'static str) -> Result<Option<String>, Reported> {
        match self.optional::<String>(key)?.as_deref().map(str::trim) {
            Some("") => Err(self.error(key, msg!("key-empty", key = key))),
            name => {
                self.usual.extend(name.map(|name| (key, name.into())));
                Ok(name.map(str::to_owned))
            }
        }
    }

    pub fn missing(&mut self, key: &'static str, wanted: Text) -> Reported {
        let message = match EXAMPLES.iter().find(|(its, _)| *its == key) {
            Some((_, value)) => msg!("key-missing-example", key = key, value = *value),
            None => msg!("key-missing", key = key, wanted = wanted),
        };
        self.error(key, message)
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<u8>) -> Result<Option<u8>, Reported> {
        let Some(number) = self.optional::<i64>(key)? else {
            return Ok(None);
        };
        let within = u8::try_from(number).ok().filter(|number| range.contains(number));
        within.map(Some).ok_or_else(|| {
            self.error(key, msg!("key-out-of-range", key = key, least = *range.start(), most = *range.end()))
        })
    }

    pub fn required_number(&mut self, key: &'static str, range: RangeInclusive<u8>) -> Result<u8, Reported> {
        self.number(key, range)?.ok_or_else(|| self.missing(key, i64::wanted()))
    }

    /// The meaning of the one word that `key` holds.
    pub fn choice<T: Copy>(
        &mut self,
        key: &'static str,
        keywords: &[Keyword<T>],
    ) -> Result<Option<T>, Reported> {
        let Some(word) = self.optional::<String>(key)? else {
            return Ok(None);
        };
        let Keyword(name, value) = self.keyword(key, &word, keywords)?;
        self.hash(key, name);
        self.usual.insert(key, name.into());
        Ok(Some(value))
    }

    pub fn required_choice<T: Copy>(
        &mut self,
        key: &'static str,
        keywords: &[Keyword<T>],
    ) -> Result<T, Reported> {
        self.choice(key, keywords)?.ok_or_else(|| self.missing(key, names(keywords)))
    }

    /// Looks up a `word` that was written under `key`.
    pub fn keyword<T: Copy>(
        &mut self,
        key: &'static str,
        word: &str,
        keywords: &[Keyword<T>],
    ) -> Result<Keyword<T>, Reported> {
        let spelling = canonical(word);
        keywords.iter().copied().find(|keyword| keyword.0 == spelling).ok_or_else(|| {
            let known: Vec<_> = keywords.iter().map(|keyword| keyword.0).collect();
            self.suggest(key, word, &known).unwrap_or_else(|| {
                self.error(
                    key,
                    msg!("key-unknown-word", key = key, word = word).then(unknown::use_one_of(&known)),
                )
            })
        })
    }
}

fn names<T>(keywords: &[Keyword<T>]) -> Text {
    Text::Or(keywords.iter().map(|keyword| keyword.0.into()).collect())
}
