//! A lesson that is parsed and not yet proved.

use super::head::{self, Head};
use super::layout::Layout;
use super::{Lesson, Outline, default_id, steps, translations};
use crate::exercise::Kind;
use crate::search::Budget;
use crate::source::{self, Fields, Item, Place, Problem, Source, Value, canonical};
use crate::text::{Lang, Text, msg};

#[derive(Default)]
pub struct Draft {
    head: Head,
    layout: Layout,
    /// The languages that every text should be in, besides those that some text is in.
    languages: &'static [Lang],
    problems: Vec<Problem>,
}

impl Draft {
    pub fn parse(source: &Source) -> Self {
        let (fields, mut problems) = source::from_toml(&source.text);
        let top = Some(0..source.text.find('\n').unwrap_or(source.text.len()));
        if let Some(message) = not_a_lesson(source, &fields, &problems) {
            return Self::refused(Problem::error(top, message));
        }
        // The rest of a newer format may mean something else, so none of it is judged.
        if let Some(problem) = head::newer_format(&fields) {
            return Self::refused(problem);
        }
        let layout = Layout::of(Fields { place: top, ..fields }, &mut problems);
        let head = Head::read(&layout, default_id(&source.name), &mut problems);
        Self { head, layout, languages: &[], problems }
    }

    /// The draft of a file that cannot be a lesson.
    pub fn refused(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }

    /// The same draft, with a warning for each text that lacks one of `languages`.
    pub fn in_languages(self, languages: &'static [Lang]) -> Self {
        Self { languages, ..self }
    }

    pub fn id(&self) -> &str {
        &self.head.id
    }

    pub fn step_count(&self) -> usize {
        self.layout.steps.len()
    }

    /// Where the lesson's own `key` has its value, or else its first line.
    pub fn place_of(&self, key: &str) -> Place {
        let head = &self.layout.head;
        head.get(key).map_or(&head.place, |entry| &entry.item.place).clone()
    }

    pub fn outline(&self) -> Option<Outline> {
        let asks = |step: &&Fields| {
            keyword(step, "kind").and_then(|name| Kind::named(&name)).is_none_or(|kind| kind.asks)
        };
        Some(Outline {
            id: self.head.id.clone(),
            title: self.head.title.clone()?,
            part: self.head.part.clone(),
            exercises: self.layout.steps.iter().filter(asks).count(),
        })
    }

    /// Solves every step, calling `step_done` after each, from any thread. Gives the lesson, unless it
    /// has an error, and its problems in the order of its lines.
    pub fn prove(&self, budget: &Budget, step_done: &(dyn Fn() + Sync)) -> (Option<Lesson>, Vec<Problem>) {
        let Head { id, title, lang, drill, notation, .. } = self.head.clone();
        let mut problems = self.problems.clone();
        let steps = steps::prove(&self.layout.steps, lang, budget, step_done, &mut problems);
        problems.extend(translations::missing(&self.layout, lang, self.languages));
        problems.sort_by_key(Problem::offset);
        let title = title.filter(|_| !problems.iter().any(Problem::is_error));
        (title.map(|title| Lesson { id, title, lang, drill, notation, steps }), problems)
    }
}

/// The text of a step's `key`, in its one spelling.
pub(super) fn keyword(step: &Fields, key: &str) -> Option<String> {
    let [Item { value: Value::Text(text), .. }] = step.get(key)?.item.each() else { return None };
    Some(canonical(text))
}

/// What to say of a file that is empty or of another kind, instead of faulting each of its lines.
fn not_a_lesson(source: &Source, fields: &Fields, problems: &[Problem]) -> Option<Text> {
    if problems.is_empty() {
        return msg!("lesson-empty").when(fields.entries.is_empty());
    }
    let name = source.name.to_lowercase();
    let importable = [".pgn", ".epd", ".fen", ".csv"].iter().any(|ending| name.ends_with(ending))
        || source.text.trim_start().starts_with("[Event \"");
    if importable {
        return Some(msg!("lesson-needs-import"));
    }
    let has_a_key = ["title", "step", "steps", "kind", "board"].iter().any(|key| fields.get(key).is_some());
    msg!("lesson-not-a-lesson").when(!has_a_key)
}
