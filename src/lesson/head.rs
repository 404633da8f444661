//! The keys of the lesson itself, above its first step.

use super::sections::Sections;
use crate::chess::{Role, Side, fold};
use crate::exercise::Keys;
use crate::search::Budget;
use crate::search::opponent::Level;
use crate::source::{Fields, Item, Problem, Problems, Span, Value};
use crate::text::{Lang, Text, Translations, Word, msg};

pub(super) const KEYS: [&str; 9] =
    ["title", "id", "language", "format", "part", "drill", "notation", "optional", "opponent"];

/// The newest format that this release reads.
const FORMAT: i64 = 1;

#[derive(Clone, Default)]
pub(super) struct Head {
    pub id: String,
    pub title: Option<Text>,
    pub lang: Lang,
    pub part: Option<Text>,
    pub drill: Option<String>,
    pub notation: bool,
    pub optional: bool,
    pub opponent: Option<Level>,
}

impl Head {
    pub fn read(sections: &Sections, default_id: String, problems: &mut Problems) -> Self {
        let budget = Budget::default();
        let mut keys = Keys::new(&sections.head, Lang::En, &budget);
        let _ = keys.refuse_unknown(&KEYS, |_| None, |key| msg!("lesson-unknown-key", key = key));
        keys.lang = language(&mut keys, sections, problems);
        if !keys.has("title") {
            keys.error("title", msg!("lesson-no-title"));
        }
        if let Ok(Some(..1)) = keys.optional::<i64>("format") {
            keys.error("format", msg!("lesson-bad-format", known = FORMAT));
        }
        let title = heading(&mut keys, "title");
        let part = heading(&mut keys, "part");
        let id = keys.name("id").ok().flatten();
        let drill = keys.name("drill").ok().flatten();
        let notation = keys.or("notation", true).unwrap_or(true);
        let optional = keys.or("optional", false).unwrap_or(false);
        let opponent = keys.number("opponent", Level::NUMBERS).ok().flatten().and_then(Level::new);
        let id = id.unwrap_or(default_id);
        let head = Self { id, title, lang: keys.lang, part, drill, notation, optional, opponent };
        problems.extend(keys.into_problems());
        head
    }
}

/// A text that is shown on one line, such as the title. A blank one is an error, and line
/// breaks become spaces.
fn heading(keys: &mut Keys, key: &'static str) -> Option<Text> {
    let mut text = keys.optional::<Translations>(key).ok()??;
    if text.iter().any(|(_, version)| version.is_empty()) {
        keys.error(key, msg!("key-empty", key = key));
    }
    for (_, version) in std::iter::once(&mut text.original).chain(&mut text.others) {
        *version = version.replace('\n', " ");
    }
    Some(text.into())
}

pub(super) fn newer_format(file: &Fields) -> Option<Problem> {
    let budget = Budget::default();
    let mut keys = Keys::new(file, Lang::En, &budget);
    let format = keys.optional::<i64>("format").ok()?.filter(|&format| format > FORMAT)?;
    keys.error("format", msg!("lesson-newer-format", format = format, known = FORMAT));
    keys.into_problems().pop()
}

/// The lesson's language. If `language` is missing or wrong but the steps use words such as "brancas",
/// that is one error, and the steps are read in the language of those words. Otherwise every step would
/// have an error of its own.
fn language(keys: &mut Keys, sections: &Sections, problems: &mut Problems) -> Lang {
    let foreign = || sections.steps.iter().flat_map(foreign_words).min_by_key(|word| word.langs.len());
    let suggested = || foreign().map_or(Lang::En, |word| word.langs[0]);
    match keys.optional::<String>("language") {
        Ok(Some(name)) => Lang::parse(&name).unwrap_or_else(|| {
            keys.error("language", msg!("lesson-unknown-language", language = name));
            suggested()
        }),
        Ok(None) => foreign().map_or(Lang::En, |Foreign { word, langs, span }| {
            let lines = langs.iter().map(|lang| format!("language = \"{}\"", lang.code()).into());
            let message = msg!("lesson-needs-language", word = word, line = Text::Or(lines.collect()));
            problems.push(Problem::error(span, message));
            langs[0]
        }),
        Err(_) => suggested(),
    }
}

/// The name of a side or a piece that is not English.
struct Foreign {
    word: String,
    langs: Vec<Lang>,
    span: Span,
}

fn foreign_words(step: &Fields) -> Vec<Foreign> {
    let items = ["board", "turn", "view", "side", "piece", "promote-to"].map(|key| step.get(key));
    let mut found = Vec::new();
    for item in items.into_iter().flatten().flat_map(|entry| entry.item.each()) {
        let Item { value: Value::Text(text), span } = item else { continue };
        // Only words of three letters or more are looked up. That keeps most of a FEN or a diagram from
        // being taken for names, since their rows have digits or dots among the letters.
        for word in text.split(|c: char| c.is_whitespace() || ":;,=".contains(c)) {
            if word.len() > 2 && word.chars().all(char::is_alphabetic) {
                let langs = other_languages_naming(&fold(word));
                if !langs.is_empty() {
                    found.push(Foreign { word: word.to_owned(), langs, span: span.clone() });
                }
            }
        }
    }
    found
}

/// An English word is looked up no further, so an English lesson does not wait for the other catalogues.
fn other_languages_naming(folded: &str) -> Vec<Lang> {
    let names = |lang: &Lang| {
        let mut words = Side::ALL.map(Word::side).into_iter().chain(Role::ALL.map(Word::role));
        words.any(|word| word.spellings(*lang).iter().any(|name| name == folded))
    };
    if ["start", "empty"].contains(&folded) || names(&Lang::En) {
        return Vec::new();
    }
    Lang::ALL.into_iter().filter(names).collect()
}
