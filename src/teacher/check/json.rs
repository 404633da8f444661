//! What `check --json` prints.

use std::iter::once;

use serde_json::{Map, Value, json};

use super::{Checked, Solved};
use crate::exercise::WrittenStep;
use crate::lesson::Lesson;
use crate::source::{Lines, Problem, to_json};
use crate::text::Lang;

/// One JSON object, in pieces. It has a line for each problem and each step, so that a person can
/// search it too.
pub fn json(files: &[Checked], lang: Lang) -> impl Iterator<Item = String> {
    let problems = files.iter().filter(|file| !file.problems.is_empty()).flat_map(move |file| {
        let lines = Lines::of(&file.source.text);
        file.problems.iter().map(move |found| problem(found, &file.source.name, &lines, lang))
    });
    let steps =
        files.iter().flat_map(Checked::solved).map(|(lesson, its, solution)| step(lesson, its, solution));
    let opening = format!("{{\"ok\": {},\n \"problems\": [", files.iter().all(Checked::is_ok));
    let middle = "],\n \"steps\": [".to_owned();
    let end = "]}\n".to_owned();
    once(opening).chain(rows(problems)).chain([middle]).chain(rows(steps)).chain([end])
}

fn rows(values: impl Iterator<Item = Value>) -> impl Iterator<Item = String> {
    values.enumerate().map(|(index, value)| format!("{}\n  {value}", if index == 0 { "" } else { "," }))
}

fn problem(problem: &Problem, file: &str, lines: &Lines, lang: Lang) -> Value {
    json!({
        "file": file,
        "line": problem.offset().map(|offset| lines.number(offset)),
        "severity": if problem.is_error() { "error" } else { "warning" },
        "message": problem.words(lang),
    })
}

/// It needs nothing else of its lesson, so that `grade` takes it as it is.
fn step(lesson: &Lesson, step: &WrittenStep, solved: &Solved) -> Value {
    let named = [
        ("lesson", &*lesson.id),
        ("id", &step.id),
        ("kind", step.kind.name),
        ("language", lesson.lang.code()),
    ];
    let mut object: Map<_, _> = named.into_iter().map(|(key, name)| (key.to_owned(), name.into())).collect();
    object.extend(to_json(&step.standing_alone()));
    object.insert("fen".into(), step.position().fen().into());
    object.insert("hash".into(), step.hash.as_str().into());
    object.insert("solution".into(), solved.lines.clone().into());
    object.insert("proved".into(), solved.is_proved.into());
    object.into()
}
