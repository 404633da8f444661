//! A lesson that is parsed and not yet proved.

use super::head::{self, Head};
use super::sections::Sections;
use super::steps::{Examine, StepReader};
use super::{Lesson, Outline, default_id, translations};
use crate::exercise::{Kind, WrittenStep};
use crate::search::Budget;
use crate::source::{self, Fields, Problem, Problems, Source, Span, canonical};
use crate::text::{Lang, Text, msg};

#[derive(Default)]
pub struct Draft {
    head: Head,
    sections: Sections,
    /// The languages that every text should be in, besides those that some text is in.
    languages: &'static [Lang],
    problems: Problems,
}

impl Draft {
    pub fn parse(source: &Source) -> Self {
        let (fields, slips) = source::from_toml(&source.text);
        let top = Some(0..source.text.find('\n').unwrap_or(source.text.len()));
        if let Some(message) = not_a_lesson(source, &fields, &slips) {
            return Self::refused(Problem::error(top, message));
        }
        // The rest of a newer format may mean something else, so none of it is judged.
        if let Some(problem) = head::newer_format(&fields) {
            return Self::refused(problem);
        }
        let mut problems = Problems::default();
        problems.extend(slips);
        let sections = Sections::of(Fields { span: top, ..fields }, &mut problems);
        let head = Head::read(&sections, default_id(&source.name), &mut problems);
        Self { head, sections, languages: &[], problems }
    }

    /// The draft of a file that cannot be a lesson.
    pub fn refused(problem: Problem) -> Self {
        let mut draft = Self::default();
        draft.problems.push(problem);
        draft
    }

    /// The same draft, with a warning for each text that lacks one of `languages`.
    pub fn in_languages(self, languages: &'static [Lang]) -> Self {
        Self { languages, ..self }
    }

    pub fn id(&self) -> &str {
        &self.head.id
    }

    pub fn step_count(&self) -> usize {
        self.sections.steps.len()
    }

    /// Where the lesson's own `key` has its value, or else its first line.
    pub fn span_of(&self, key: &str) -> Span {
        let head = &self.sections.head;
        head.get(key).map_or(&head.span, |entry| &entry.item.span).clone()
    }

    pub fn outline(&self) -> Option<Outline> {
        let asks = |step: &&Fields| {
            step.text("kind").and_then(|name| Kind::named(&canonical(name))).is_none_or(|kind| kind.asks)
        };
        Some(Outline {
            id: self.head.id.clone(),
            title: self.head.title.clone()?,
            part: self.head.part.clone(),
            optional: self.head.optional,
            opponent: self.head.opponent,
            exercises: self.sections.steps.iter().filter(asks).count(),
        })
    }

    /// Proves every step, and gives the lesson unless it has an error. Of each proof, only what
    /// `examine` returns is kept. `examine` and `step_done` may be called from any thread.
    pub fn prove<T: Default + Send>(
        self,
        budget: &Budget,
        examine: Examine<T>,
        step_done: &(dyn Fn() + Sync),
    ) -> (Option<(Lesson, Vec<T>)>, Problems) {
        let lang = self.head.lang;
        self.read(&StepReader { lang, budget, trusted: false, examine, step_done })
    }

    /// The lesson, without proving its steps: for a text that is proved elsewhere, as the built-in
    /// course is. A step is still proved if the next one starts from where it ends.
    pub fn trust(self) -> Result<Lesson, Text> {
        let budget = Budget::default();
        let reader = StepReader::trusting(self.head.lang, &budget);
        match self.read(&reader) {
            (Some((lesson, _)), _) => Ok(lesson),
            (None, problems) => Err(problems.in_order().into_iter().map(|problem| problem.message).collect()),
        }
    }

    /// Each step whose kind and board can be read, with its number, whatever else is wrong.
    pub fn sketch(self, budget: &Budget) -> impl Iterator<Item = (usize, WrittenStep)> + use<> {
        let step_at = self.sections.step_finder();
        let (steps, _) =
            StepReader::trusting(self.head.lang, budget).read(self.sections.steps, &mut Problems::default());
        steps.into_iter().filter_map(move |step| Some((step_at(step.fields.span.as_ref()?.start)?, step)))
    }

    fn read<T: Default + Send>(self, reader: &StepReader<T>) -> (Option<(Lesson, Vec<T>)>, Problems) {
        let Self {
            head: Head { id, title, lang, drill, notation, optional, opponent, .. },
            sections,
            languages,
            mut problems,
        } = self;
        let states_lang = sections.head.get("language").is_some();
        let mut untranslated = Problems::default();
        untranslated.extend(translations::missing(&sections, lang, languages));
        let step_at = sections.step_finder();
        let (steps, kept) = reader.read(sections.steps, &mut problems);
        problems.append(untranslated);
        problems.number_steps(step_at);
        let title = title.filter(|_| !problems.has_errors());
        (
            title.map(|title| {
                (Lesson { id, title, lang, states_lang, drill, notation, optional, opponent, steps }, kept)
            }),
            problems,
        )
    }
}

/// What to say of a file that is empty or of another kind, instead of faulting each of its lines.
fn not_a_lesson(source: &Source, fields: &Fields, problems: &[Problem]) -> Option<Text> {
    if problems.is_empty() {
        return msg!("lesson-empty").when(fields.entries.is_empty());
    }
    let name = source.name.to_lowercase();
    let importable = [".pgn", ".epd", ".fen", ".fns", ".csv"].iter().any(|ending| name.ends_with(ending))
        || source.text.trim_start().starts_with("[Event \"");
    if importable {
        return Some(msg!("lesson-needs-import"));
    }
    let has_a_key = ["title", "step", "steps", "kind", "board"].iter().any(|key| fields.get(key).is_some());
    msg!("lesson-not-a-lesson").when(!has_a_key)
}
