//! The form for a step. A kind lists its keys, and a key's name decides how it is filled in.

use serde_json::{Value, json};

use super::board::LINES;
use crate::chess::Role;
use crate::exercise::{Expects, Kind, goal};
use crate::page::json::label;
use crate::source::{Fields, to_json};
use crate::text::{Lang, Text, Voice, Word, msg};

const WORDS: [&str; 5] = ["text", "question", "hint", "feedback", "after"];
const MORE: [&str; 7] = ["expect", "played", "marks", "arrows", "view", "castling", "again"];
/// What an explanation has no use for.
const OF_A_QUESTION: [&str; 4] = ["question", "hint", "feedback", "expect"];

pub(super) fn kind_label(kind: &'static Kind) -> Text {
    msg!("editor-kind", name = Text::Key(kind.name))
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

/// What the board can give for a key: a `square`, a `move`, or an `arrow` between any two squares.
pub(super) fn touch(key: &str, expects: Option<&Expects>) -> Option<&'static str> {
    Some(match (key, expects) {
        ("square" | "to" | "target" | "stars" | "marks" | "placed", _) => "square",
        ("arrows", _) => "arrow",
        ("move" | "also", _) => "move",
        _ if LINES.contains(&key) => "move",
        ("expect" | "feedback", Some(Expects::Square | Expects::Squares | Expects::SquareName)) => "square",
        ("expect" | "feedback", Some(Expects::Move | Expects::Moves | Expects::GameMove)) => "move",
        _ => return None,
    })
}

/// The words that a key may have, each with its label.
pub(super) fn choices(kind: &Kind, key: &str) -> Vec<(String, Text)> {
    let role = |role: &Role| (Word::role(*role).shown(Lang::En), Word::role(*role).into());
    let names = match (key, kind.name) {
        ("piece", _) => return Role::ALL.iter().map(role).collect(),
        ("promote-to", _) => return Role::PROMOTIONS.iter().map(role).collect(),
        ("side" | "view", _) => vec!["white", "black"],
        ("along", _) => vec!["rank", "file", "diagonals"],
        ("ask", _) => vec!["count"],
        ("goal", "game") => vec!["win", "draw", "promote", "capture-all"],
        ("goal", "endgame") => vec!["mate", "promote", "draw"],
        ("goal", _) => goal::names().chain((kind.name == "route").then_some("capture-all")).collect(),
        _ => Vec::new(),
    };
    names.into_iter().map(|name| (name.to_owned(), msg!("editor-word", name = Text::Key(name)))).collect()
}

fn control(kind: &Kind, key: &str) -> &'static str {
    match key {
        "text" | "question" | "after" | "again" => "text",
        "hint" | "options" => "texts",
        "feedback" => "replies",
        "in" | "count" | "size" | "level" | "answer" => "number",
        "unique" | "every-defense" | "exact" | "guess" | "safe" => "flag",
        _ if !choices(kind, key).is_empty() => "choice",
        _ => "line",
    }
}

/// In three groups: the kind's own keys, the teacher's words, and what is seldom needed.
pub(super) fn form(kind: &'static Kind, keys: &Fields, expects: Option<&Expects>, voice: Voice) -> Value {
    let field = |&key: &&'static str| {
        let control = control(kind, key);
        let choices = choices(kind, key).into_iter().map(|(name, text)| json!([name, label(&text, voice)]));
        json!({
            "key": key,
            "label": msg!("editor-key", name = Text::Key(key)).plain(voice),
            "control": control,
            "choices": choices.collect::<Value>(),
            "touch": touch(key, expects),
            "isLine": LINES.contains(&key),
            "value": if ["line", "choice"].contains(&control) { words(keys, key, voice.lang).into() } else { value(keys, key) },
        })
    };
    let is_of_use = |key: &&&str| kind.asks || !OF_A_QUESTION.contains(key);
    [kind.keys, &WORDS, &MORE]
        .into_iter()
        .map(|group| group.iter().filter(is_of_use).map(field).collect::<Value>())
        .collect()
}
