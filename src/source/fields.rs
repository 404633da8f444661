//! Keys and values, each with the [`Span`] where it was written.
//!
//! A lesson file, a `grade` request and a generated question all become [`Fields`], so one reader
//! serves them all.

use std::ops::Range;

use crate::chess::fold;

/// A range of bytes in the decoded text of a file. `None` for what comes from no file, such as a
/// generated question.
pub type Span = Option<Range<usize>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Bool(bool),
    List(Vec<Item>),
    Table(Fields),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// As it was written.
    pub key: String,
    pub key_span: Span,
    pub item: Item,
}

/// A table, in the order of its writing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields {
    pub entries: Vec<Entry>,
    /// Where its header, such as `[[step]]`, was written.
    pub span: Span,
}

const SPELLINGS: [(&str, &str); 3] = [(" ", "-"), ("colour", "color"), ("defence", "defense")];

/// The one spelling of a key or a keyword: `Is_Check` is `is-check`, and `colour` is `color`.
pub fn canonical(word: &str) -> String {
    SPELLINGS.iter().fold(fold(word), |word, (other, usual)| word.replace(other, usual))
}

impl Entry {
    /// Whether its key is `key`, however it was spelt.
    pub fn is(&self, key: &str) -> bool {
        // A shortcut for speed. Each key is compared with dozens of others, and nearly every key is a
        // plain lower-case word that `canonical` would not change.
        let is_plain = || {
            self.key.bytes().all(|byte| byte.is_ascii_lowercase())
                && !SPELLINGS.iter().any(|(other, _)| self.key.contains(other))
        };
        self.key == key || !is_plain() && canonical(&self.key) == key
    }
}

impl Fields {
    /// The entry whose key is `key`, however it was spelt.
    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.is(key))
    }

    /// The value of `key`, if it is one text.
    pub fn text(&self, key: &str) -> Option<&str> {
        let [Item { value: Value::Text(text), .. }] = self.get(key)?.item.each() else { return None };
        Some(text)
    }

    /// Adds an entry that comes from no file, and so has no span.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.entries.push(Entry { key: key.to_owned(), key_span: None, item: value.into().into() });
        self
    }
}

impl Item {
    /// The items of a list, or else this one: a single value is a list of one.
    pub fn each(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }
}

impl Value {
    /// A number as someone wrote it. Lessons have only whole numbers, so any other stays text, and the
    /// key that reads it says what it wanted.
    pub(super) fn number(written: &str) -> Self {
        let whole = written.strip_suffix(".0").unwrap_or(written);
        whole.parse().map_or_else(|_| written.into(), Self::Integer)
    }
}

impl From<Value> for Item {
    fn from(value: Value) -> Self {
        Self { value, span: None }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Value {
    fn from(yes: bool) -> Self {
        Self::Bool(yes)
    }
}
