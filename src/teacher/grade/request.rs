//! The parts of a request to `grade`.

use std::sync::Arc;

use serde_json::Value;

use crate::chess::Position;
use crate::exercise::{Step, Surroundings};
use crate::lesson::Lesson;
use crate::search::Budget;
use crate::source;
use crate::text::{Lang, Text, msg};

/// What `check --json` adds to a step's own keys.
const ADDED: [&str; 6] = ["lesson", "language", "fen", "hash", "solution", "proved"];

/// Callers may add keys of their own, but a slip for a key that is missing would go unnoticed.
pub fn refuse_slips(request: &Value) -> Result<(), Text> {
    let missing = || ["step", "answers", "lang"].into_iter().filter(|key| request.get(key).is_none());
    for key in request.as_object().into_iter().flat_map(|request| request.keys()) {
        if let Some(meant) = source::nearest(if key == "language" { "lang" } else { key }, missing()) {
            return Err(
                msg!("grade-unknown-key", key = key.as_str()).then(msg!("did-you-mean", word = meant))
            );
        }
    }
    Ok(())
}

pub fn language(object: &Value, key: &str) -> Result<Option<Lang>, Text> {
    match &object[key] {
        Value::Null => Ok(None),
        code => {
            code.as_str().and_then(Lang::parse).map(Some).ok_or_else(|| msg!("grade-bad-lang", key = key))
        }
    }
}

/// One answer may stand for a list of them.
pub fn answers(request: &Value) -> Result<Vec<String>, Text> {
    let given = &request["answers"];
    let lines = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
    lines.iter().map(text).collect::<Option<_>>().ok_or_else(|| msg!("grade-bad-request"))
}

/// A count or an id may be sent as a number.
fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_i64().map(|number| number.to_string()))
}

pub fn step(request: &Value, lessons: &[Arc<Lesson>], budget: &Budget) -> Result<Arc<Step>, Text> {
    let step = &request["step"];
    text(step).map_or_else(|| written_out(step, budget), |id| named(&id, lessons, budget))
}

/// The one step whose id is `name`, or `LESSON/ID`.
fn named(name: &str, lessons: &[Arc<Lesson>], budget: &Budget) -> Result<Arc<Step>, Text> {
    let mut found = lessons.iter().filter_map(|lesson| {
        let with_id = |id: &str| lesson.steps.iter().find(|step| step.id == id);
        let step = with_id(name).or_else(|| with_id(name.strip_prefix(&lesson.id)?.strip_prefix('/')?))?;
        Some((lesson, step))
    });
    match (found.next(), found.next()) {
        (None, _) => Err(msg!("grade-unknown-step", id = name)),
        (Some((_, step)), None) => step.prove(budget),
        (Some((lesson, step)), Some(_)) => {
            Err(msg!("grade-shared-step", id = name, example = format!("{}/{}", lesson.id, step.id)))
        }
    }
}

fn written_out(json: &Value, budget: &Budget) -> Result<Arc<Step>, Text> {
    let mut fields = source::from_json(json).ok_or_else(|| msg!("grade-bad-request"))?;
    // `fen` only describes the step, so one that says anything else must not go unnoticed.
    let described = json.get("fen").map(|fen| fen.as_str().and_then(Position::from_fen));
    let has_pieces = described.flatten().is_some_and(|position| position.board().occupied().any());
    if has_pieces && fields.get("board").is_none() {
        return Err(msg!("grade-other-fen"));
    }
    fields.entries.retain(|entry| !ADDED.contains(&entry.key.as_str()));
    let lang = language(json, "language")?.unwrap_or(Lang::En);
    let step = Step::gradable(&fields, &Surroundings { lang, previous: None, budget })?;
    if described.is_some_and(|position| position.map(|it| it.fen()) != Some(step.position().fen())) {
        return Err(msg!("grade-other-fen"));
    }
    Ok(Arc::new(step))
}
