//! Sorting a file's keys into the lesson's own and each step's.

use super::head::KEYS;
use crate::source::{Entry, Fields, Item, Problem, Problems, Value, canonical, nearest};
use crate::text::msg;

/// Names that a teacher may write in place of `step` in `[[step]]`.
const TRANSLATED_STEP: [&str; 6] = ["passo", "paso", "etapa", "exercise", "exercicio", "ejercicio"];

#[derive(Default)]
pub(super) struct Sections {
    pub head: Fields,
    pub steps: Vec<Fields>,
}

impl Sections {
    pub fn of(file: Fields, problems: &mut Problems) -> Self {
        let mut sections = Self { head: Fields { entries: Vec::new(), span: file.span }, steps: Vec::new() };
        let mut others = Fields::default();
        let mut has_heading = false;
        for entry in file.entries {
            let key = canonical(&entry.key);
            if KEYS.contains(&key.as_str()) {
                sections.head.entries.push(entry);
            } else if key == "step" || key == "steps" || holds_steps(&key, &entry.item) {
                has_heading = true;
                sections.add_steps(entry, problems);
            } else {
                others.entries.push(entry);
            }
        }
        if let Some(kind) = others.get("kind") {
            problems.push(Problem::error(kind.key_span.clone(), msg!("lesson-step-without-heading")));
            sections.steps.push(Fields { span: kind.key_span.clone(), ..others });
        } else {
            sections.head.entries.extend(others.entries);
            if !has_heading {
                problems.push(Problem::error(sections.head.span.clone(), msg!("lesson-no-steps")));
            }
        }
        // `[[step]]` and `[[Steps]]` are two lists to TOML, and one to the teacher.
        sections.steps.sort_unstable_by_key(|step| step.span.as_ref().map(|span| span.start));
        sections.lift_lesson_keys(problems);
        sections
    }

    /// From a byte of the text to the number of the step that it is in.
    pub fn step_finder(&self) -> impl Fn(usize) -> Option<usize> + use<> {
        let starts: Vec<usize> =
            self.steps.iter().filter_map(|step| Some(step.span.as_ref()?.start)).collect();
        move |offset| Some(starts.partition_point(|&start| start <= offset)).filter(|&number| number > 0)
    }

    fn add_steps(&mut self, entry: Entry, problems: &mut Problems) {
        let is_misspelt = !["step", "steps"].contains(&canonical(&entry.key).as_str());
        let items = match entry.item.value {
            Value::List(items) if items.is_empty() => {
                return problems.push(Problem::error(entry.item.span, msg!("lesson-no-steps")));
            }
            Value::List(items) => items,
            Value::Table(_) if !is_misspelt => {
                problems.push(Problem::error(entry.item.span.clone(), msg!("syntax-single-brackets")));
                vec![entry.item]
            }
            _ => vec![entry.item],
        };
        for Item { value, span } in items {
            let Value::Table(step) = value else {
                problems.push(Problem::error(span, msg!("lesson-step-not-table")));
                continue;
            };
            if is_misspelt {
                problems.push(Problem::error(span, msg!("lesson-step-misspelt", key = entry.key.as_str())));
            }
            self.steps.push(step);
        }
    }

    /// TOML gives a lesson key that is written below `[[step]]` to that step. It is reported, and then
    /// read as it was meant, so that it is not also reported missing.
    fn lift_lesson_keys(&mut self, problems: &mut Problems) {
        let is_lessons = |entry: &mut Entry| {
            KEYS.contains(&canonical(&entry.key).as_str()) && canonical(&entry.key) != "id"
        };
        for entry in self.steps.iter_mut().flat_map(|step| step.entries.extract_if(.., is_lessons)) {
            if problems.is_full() {
                return;
            }
            let key = canonical(&entry.key);
            let is_taken = self.head.get(&key).is_some();
            let message = match key.as_str() {
                "title" if is_taken => msg!("lesson-title-in-step"),
                _ => msg!("lesson-key-below-step", key = entry.key.as_str()),
            };
            problems.push(Problem::error(entry.key_span.clone(), message));
            if !is_taken {
                self.head.entries.push(entry);
            }
        }
    }
}

/// Whether tables under another heading than `[[step]]` were meant as steps.
fn holds_steps(key: &str, item: &Item) -> bool {
    let first = item.each().first().map(|item| &item.value);
    let is_named_so = nearest(key, TRANSLATED_STEP.into_iter().chain(["step", "steps"])).is_some();
    matches!(first, Some(Value::Table(table)) if is_named_so || table.get("kind").is_some())
}
