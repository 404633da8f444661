//! The form for a step. What each key holds decides how it is filled in.

use serde_json::{Value, json};

use crate::chess::Role;
use crate::chess::notation::Turns;
use crate::exercise::{Expects, Holds, Key, Kind};
use crate::page::json::label;
use crate::source::{Fields, to_json};
use crate::text::{Lang, Text, Voice, Word, msg};

const WORDS: [Key; 5] = [
    Key::new("text", Holds::Text),
    Key::new("question", Holds::Text),
    Key::new("hint", Holds::Texts),
    Key::new("feedback", Holds::Replies),
    Key::new("after", Holds::Text),
];
const MORE: [Key; 7] = [
    Key::new("expect", Holds::Answer),
    Key::new("played", Holds::Line(Turns::Alternate)),
    Key::new("marks", Holds::Squares),
    Key::new("arrows", Holds::Arrows),
    Key::new("view", Holds::Side),
    Key::new("castling", Holds::Code),
    Key::new("again", Holds::Text),
];
/// These have controls of their own.
const BESIDE_THE_FORM: [&str; 3] = ["kind", "board", "turn"];
/// What an explanation has no use for.
const OF_A_QUESTION: [&str; 4] = ["question", "hint", "feedback", "expect"];

pub(super) fn kind_label(kind: &'static Kind) -> Text {
    msg!("editor-kind", name = Text::Key(kind.name))
}

/// What the form calls a key, if it has that key.
pub(super) fn key_label(name: &str) -> Option<Text> {
    let keys = Kind::all().iter().flat_map(|kind| kind.keys).chain(&WORDS).chain(&MORE);
    let name = keys.map(|key| key.name).chain(BESIDE_THE_FORM).find(|&own| own == name)?;
    Some(msg!("editor-key", name = Text::Key(name)))
}

/// As it is written, or `null`.
pub(super) fn value(keys: &Fields, key: &str) -> Value {
    keys.get(key).and_then(|entry| to_json(keys).remove(&entry.key)).unwrap_or_default()
}

/// A value on one line. Of a text in several languages, that in `lang`.
pub(super) fn words(keys: &Fields, key: &str, lang: Lang) -> String {
    fn flat(value: &Value, lang: Lang) -> String {
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            Value::Array(items) => items.iter().map(|item| flat(item, lang)).collect::<Vec<_>>().join(" "),
            Value::Object(texts) => texts
                .get(lang.code())
                .or(texts.values().next())
                .map(|text| flat(text, lang))
                .unwrap_or_default(),
            other => other.to_string(),
        }
    }
    flat(&value(keys, key), lang)
}

/// Of one of the kind's own keys, or of one that every step has.
pub(super) fn holds(kind: Option<&Kind>, name: &str) -> Option<Holds> {
    let own = kind.into_iter().flat_map(|kind| kind.keys);
    own.chain(&WORDS).chain(&MORE).find(|key| key.name == name).map(|key| key.holds)
}

/// What the board can give for a key: a `square`, a `move`, or an `arrow` between any two squares.
pub(super) fn touch(holds: Holds, expects: Option<&Expects>) -> Option<&'static str> {
    Some(match holds {
        Holds::Square | Holds::Squares => "square",
        Holds::Arrows => "arrow",
        Holds::Move | Holds::Moves | Holds::Line(_) => "move",
        Holds::Answer | Holds::Replies => match expects? {
            Expects::Square | Expects::Squares | Expects::SquareName => "square",
            Expects::Move | Expects::Moves | Expects::GameMove => "move",
            _ => return None,
        },
        _ => return None,
    })
}

/// The words that a key may have, each with its label.
pub(super) fn choices(holds: Holds) -> Vec<(String, Text)> {
    let role = |role: &Role| (Word::role(*role).shown(Lang::En), Word::role(*role).into());
    let names = match holds {
        Holds::Piece => return Role::ALL.iter().map(role).collect(),
        Holds::Promotion => return Role::PROMOTIONS.iter().map(role).collect(),
        Holds::Side => vec!["white", "black"],
        Holds::Count => vec!["count"],
        Holds::Keyword(names) | Holds::Goals(names) => names(),
        _ => Vec::new(),
    };
    names.into_iter().map(|name| (name.to_owned(), msg!("editor-word", name = Text::Key(name)))).collect()
}

fn control(holds: Holds) -> &'static str {
    match holds {
        Holds::Text => "text",
        Holds::Texts => "texts",
        Holds::Replies => "replies",
        Holds::Number => "number",
        Holds::Flag => "flag",
        _ if !choices(holds).is_empty() => "choice",
        _ => "line",
    }
}

/// In three groups: the kind's own keys, the teacher's words, and what is seldom needed.
pub(super) fn form(kind: &'static Kind, keys: &Fields, expects: Option<&Expects>, voice: Voice) -> Value {
    let field = |&Key { name: key, holds, .. }: &Key| {
        let control = control(holds);
        let choices = choices(holds).into_iter().map(|(name, text)| json!([name, label(&text, voice)]));
        json!({
            "key": key,
            "label": Text::from(key_label(key)).plain(voice),
            "control": control,
            "choices": choices.collect::<Value>(),
            "touch": touch(holds, expects),
            "isLine": matches!(holds, Holds::Line(_)),
            "value": if ["line", "choice"].contains(&control) { words(keys, key, voice.lang).into() } else { value(keys, key) },
        })
    };
    let is_of_use = |key: &&Key| kind.asks || !OF_A_QUESTION.contains(&key.name);
    [kind.keys, &WORDS, &MORE]
        .into_iter()
        .map(|group| group.iter().filter(is_of_use).map(field).collect::<Value>())
        .collect()
}
