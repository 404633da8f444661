//! The words after `save`, as the fields of a step.
//!
//! A word goes to the first key of its kind that can hold it, so `save FILE mate 2` needs no names.
//! `key=value` gives any key of a step. Whether the step makes sense is for its proof to say.

use crate::chess::notation::{self, Reading, Turns};
use crate::chess::{Position, Side, Square, fold};
use crate::exercise::{Holds, Key, Kind};
use crate::source::{Fields, Value, canonical};
use crate::text::{Lang, Text, msg};
use crate::tutor::Request;

/// Keys are offered a word that has no name in this order, those that take the fewest words first.
fn rank(holds: Holds) -> Option<u8> {
    Some(match holds {
        Holds::Squares => 0,
        Holds::Square | Holds::Number | Holds::Side | Holds::Piece | Holds::Count => 1,
        Holds::Keyword(_) | Holds::Goals(_) | Holds::Texts | Holds::Move | Holds::Line(_) => 2,
        _ => return None,
    })
}

/// The word as a lesson in any language reads it, if it fits.
fn take(holds: Holds, word: &str, lang: Lang) -> Option<String> {
    let lexicon = lang.lexicon();
    let folded = fold(word);
    match holds {
        Holds::Square | Holds::Squares => Square::parse(word).map(|square| square.to_string()),
        Holds::Number => word.parse::<u32>().ok().map(|number| number.to_string()),
        Holds::Side => lexicon.side(&folded).map(|side| side.name().to_owned()),
        Holds::Piece | Holds::Promotion => lexicon.role(&folded).map(|role| role.name().to_owned()),
        Holds::Count => (folded == "count").then_some(folded),
        _ => Some(word.to_owned()),
    }
}

fn takes_several(holds: Holds) -> bool {
    matches!(holds, Holds::Squares | Holds::Goals(_) | Holds::Texts | Holds::Move | Holds::Line(_))
}

pub fn request(position: &Position, view: Side, line: &str, lang: Lang) -> Result<Request, Text> {
    let words = split(line);
    let [path, name, words @ ..] = words.as_slice() else { return Err(msg!("free-save-usage")) };
    let mut step = Fields::default().with("kind", canonical(name)).with("board", position.fen());
    // An unknown kind is left to the proof, which suggests the nearest.
    if let Some(kind) = Kind::named(&canonical(name)) {
        let keys = sort(words, kind, lang)?;
        if view == Side::Black && keys.iter().all(|(key, _)| key != "view") {
            step = step.with("view", view.name());
        }
        for (key, words) in keys {
            step = step.with(&key, value(kind.key(&key).map(|key| key.holds), words, position, lang));
        }
    }
    Ok(Request::SaveStep { path: path.clone(), step })
}

/// The words of each key.
fn sort(words: &[String], kind: &Kind, lang: Lang) -> Result<Vec<(String, Vec<String>)>, Text> {
    let mut keys: Vec<(String, Vec<String>)> = Vec::new();
    for word in words {
        // The sign in `e8=Q` follows a digit.
        let named = word.split_once('=').filter(|(key, _)| !key.contains(char::is_numeric));
        let (key, value) = if let Some((key, value)) = named {
            let key = canonical(key);
            let taken = kind.key(&key).and_then(|key| take(key.holds, value, lang));
            (key, taken.unwrap_or_else(|| value.to_owned()))
        } else {
            let is_open =
                |key: &&Key| takes_several(key.holds) || keys.iter().all(|(its, _)| its != key.name);
            let taken =
                |key: &Key| Some((rank(key.holds)?, key.name.to_owned(), take(key.holds, word, lang)?));
            let first = kind.keys.iter().filter(is_open).filter_map(taken).min_by_key(|&(rank, ..)| rank);
            first.map(|(_, key, value)| (key, value)).ok_or_else(|| {
                msg!("free-save-stray", typed = word.as_str(), kind = kind.name).then(usage(kind))
            })?
        };
        match keys.iter_mut().find(|(its, _)| *its == key) {
            Some((_, values)) => values.push(value),
            None => keys.push((key, vec![value])),
        }
    }
    Ok(keys)
}

/// The keys of a kind, and how to give them.
pub(super) fn usage(kind: &Kind) -> Option<Text> {
    let keys = Text::And(kind.keys.iter().map(|key| key.name.into()).collect());
    Some(msg!("free-save-keys", keys = keys, first = kind.keys.first()?.name))
}

fn value(holds: Option<Holds>, words: Vec<String>, position: &Position, lang: Lang) -> Value {
    let text = words.join(" ");
    match holds {
        Some(Holds::Number) => text.parse().map_or(Value::Text(text), Value::Integer),
        Some(Holds::Move | Holds::Line(Turns::Alternate)) => {
            coordinates(&text, position, lang).unwrap_or(text).into()
        }
        Some(Holds::Goals(_) | Holds::Texts | Holds::Moves) | None if words.len() > 1 => {
            Value::List(words.into_iter().map(|word| Value::Text(word).into()).collect())
        }
        _ => text.into(),
    }
}

/// The file's piece letters may not be the teacher's, and coordinates mean the same in all of them.
fn coordinates(text: &str, position: &Position, lang: Lang) -> Option<String> {
    let moves = match notation::read(position, text, lang.lexicon()) {
        Reading::Illegal(illegal) => vec![illegal.tried?],
        _ => notation::read_line(position, text, lang.lexicon()).ok()?,
    };
    Some(moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

/// Words between spaces, where quotation marks keep several together.
fn split(line: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut quoted = false;
    for c in line.chars() {
        match (c, words.last_mut()) {
            ('"' | '“' | '”', _) => quoted = !quoted,
            (_, Some(word)) if quoted || !c.is_whitespace() => word.push(c),
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}
