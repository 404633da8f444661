//! What `check --json` prints.

use serde_json::{Map, Value, json};

use super::Checked;
use crate::exercise::{Answer, Step};
use crate::lesson::Lesson;
use crate::source::{Lines, Problem, canonical, to_json};
use crate::text::Lang;

/// One JSON object, with a line for each problem and each step, so that a person can search it too.
pub fn json(files: &[Checked], lang: Lang) -> String {
    let problems = files.iter().flat_map(|file| {
        let lines = Lines::of(&file.source.text);
        file.problems.iter().map(move |found| problem(found, &file.source.name, &lines, lang))
    });
    let solved = files.iter().flat_map(Checked::solved);
    let steps = solved.map(|(lesson, its, solution)| step(lesson, its, solution, lang));
    let ok = files.iter().all(Checked::is_ok);
    format!("{{\"ok\": {ok},\n \"problems\": [{}],\n \"steps\": [{}]}}\n", rows(problems), rows(steps))
}

fn rows(values: impl Iterator<Item = Value>) -> String {
    let rows = values.map(|value| format!("\n  {value}")).collect::<Vec<_>>().join(",");
    // JSON leaves some control codes as they are, and a terminal may be reading.
    let is_raw = |c: char| c.is_control() && c != '\n';
    if !rows.contains(is_raw) {
        return rows;
    }
    rows.chars().map(|c| if is_raw(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

fn problem(problem: &Problem, file: &str, lines: &Lines, lang: Lang) -> Value {
    json!({
        "file": file,
        "line": problem.offset().map(|offset| lines.number(offset)),
        "severity": if problem.is_error() { "error" } else { "warning" },
        "message": problem.words(lang),
    })
}

fn step(lesson: &Lesson, step: &Step, solution: &[Answer], lang: Lang) -> Value {
    let named = [("lesson", &*lesson.id), ("id", &step.id), ("kind", step.kind.name)];
    let mut object: Map<_, _> = named.into_iter().map(|(key, name)| (key.to_owned(), name.into())).collect();
    for (key, value) in to_json(&step.fields) {
        object.entry(canonical(&key)).or_insert(value);
    }
    object.insert("fen".into(), step.position().fen().into());
    object.insert("hash".into(), step.hash.as_str().into());
    object.insert("solution".into(), solution.iter().map(|answer| answer.typed(lang)).collect());
    object.into()
}
