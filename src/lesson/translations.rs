//! Texts that lack a language which the lesson's other texts have.

use std::collections::HashSet;

use super::sections::Sections;
use crate::exercise::{Holds, Kind};
use crate::source::{Fields, Item, Problem, Value, canonical};
use crate::text::{Lang, Text, msg};

/// Whether the key's value is a text or a list of texts.
fn is_text(key: &str) -> bool {
    let mut of_kinds = Kind::all().iter().filter_map(|kind| kind.key(key));
    ["title", "part", "text", "question", "hint", "after", "again"].contains(&key)
        || of_kinds.any(|key| matches!(key.holds, Holds::Text | Holds::Texts))
}

/// A warning for each text that is not in every language of the other texts, and of `also`.
pub(super) fn missing<'a>(
    sections: &'a Sections,
    lang: Lang,
    also: &[Lang],
) -> impl Iterator<Item = Problem> + use<'a> {
    let tables = std::iter::once(&sections.head).chain(&sections.steps);
    let texts = tables.flat_map(texts).filter_map(move |item| Some((item, languages(&item.value, lang)?)));
    let found: HashSet<Lang> = texts.clone().flat_map(|(_, has)| has).chain(also.iter().copied()).collect();
    texts.filter_map(move |(item, has)| {
        let lacks: Vec<Lang> =
            Lang::ALL.into_iter().filter(|lang| found.contains(lang) && !has.contains(lang)).collect();
        let names = lacks.iter().map(|lang| msg!("lesson-language-name", code = Text::Key(lang.code())));
        let message =
            msg!("lesson-untranslated", languages = Text::Or(names.collect()), code = lacks.first()?.code());
        Some(Problem::warning(item.span.clone(), message))
    })
}

fn texts(table: &Fields) -> Vec<&Item> {
    let mut texts = Vec::new();
    for entry in &table.entries {
        match (canonical(&entry.key).as_str(), &entry.item.value) {
            ("feedback", Value::Table(replies)) => {
                texts.extend(replies.entries.iter().map(|reply| &reply.item))
            }
            (key, _) if is_text(key) => texts.extend(entry.item.each()),
            _ => {}
        }
    }
    texts
}

/// The languages of a text, or `None` if it needs no translating, as `e4` and `12` do not.
fn languages(text: &Value, plain: Lang) -> Option<Vec<Lang>> {
    let is_word = |word: &str| {
        word.chars().filter(|c| c.is_alphabetic()).count() > 1 && !word.contains(|c: char| c.is_ascii_digit())
    };
    match text {
        Value::Text(text) if text.split_whitespace().any(is_word) => Some(vec![plain]),
        // A language that is misspelt has an error of its own.
        Value::Table(versions) => versions.entries.iter().map(|version| Lang::parse(&version.key)).collect(),
        _ => None,
    }
}
