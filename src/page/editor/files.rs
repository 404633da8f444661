//! What the editor does with a whole lesson: starting, opening, checking, printing, and importing into it.

use std::sync::Arc;

use serde::Deserialize;

use super::Editor;
use super::edit::Edit;
use super::preview::{problems, told};
use crate::exercise::Context;
use crate::lesson::{self, Document};
use crate::page::request::{FILE_MIB, File, HAND_IN_MIB};
use crate::page::shelf::short_name;
use crate::search::Budget;
use crate::source::{Fields, Lines, Problem, Source};
use crate::teacher::import::{
    self, ChapterOptions, Filter, Import, ImportOptions, Selection, treatment_named,
};
use crate::teacher::worksheet::{self, Layout};
use crate::text::{Block, Lang, Text, Tone, msg};

/// The most games, chapters or puzzles that one import takes.
const MOST_IMPORTED: usize = 100;
const MOST_PROBLEMS: usize = 10;

#[derive(Default, Deserialize)]
pub(super) struct Choices {
    /// As `import --as` takes it, or empty.
    treatment: String,
    count: usize,
    theme: String,
    rating: Option<(u32, u32)>,
}

/// A study or a file of games that is opened as a lesson is imported into a new one.
pub(super) fn as_meant(edit: Edit) -> (Option<Edit>, Edit) {
    match edit {
        Edit::Open { file }
            if file.bytes(HAND_IN_MIB).is_ok_and(|bytes| import::takes(&file.name, &bytes, HAND_IN_MIB)) =>
        {
            (
                Some(Edit::New),
                Edit::Import { file, choices: Choices { count: MOST_IMPORTED, ..Choices::default() } },
            )
        }
        edit => (None, edit),
    }
}

/// The file that takes the place of the one in the editor, if the edit is of that sort.
pub(super) fn replacement(edit: &Edit, lang: Lang) -> Option<Result<Source, Text>> {
    match edit {
        Edit::New => {
            let head = Fields::default()
                .with("title", msg!("editor-new-title").plain(lang))
                .with("language", lang.code());
            let step = Fields::default().with("kind", "explain");
            Some(Ok(Source::new("", lesson::write(&head) + &lesson::write_step(&step))))
        }
        Edit::Open { file } => {
            Some(file.text(FILE_MIB).map(|text| Source::new(short_name(&file.name), text)))
        }
        _ => None,
    }
}

/// Why a text cannot be shown step by step.
pub(super) fn unreadable(name: &str, text: &str, lang: Lang) -> Vec<Block> {
    let lines = Lines::of(text);
    let line = |problem: &Problem| problem.offset().map(|at| msg!("page-at-line", line = lines.number(at)));
    let found = problems(Source::new(name, text), lang);
    let listed = found.iter().take(MOST_PROBLEMS).map(|problem| told(problem, line(problem), lang, |_| None));
    std::iter::once(Block::Note(msg!("editor-only-text"))).chain(listed).collect()
}

impl Editor {
    fn source(&self) -> Source {
        Source::new(&*self.name, self.document.text())
    }

    /// Lists the whole lesson's problems, and turns to the first step that has an error.
    pub(super) fn check(&mut self) {
        let mut found = problems(self.source(), self.lang);
        found.sort_by_key(|problem| !problem.is_error());
        match found.first().filter(|problem| problem.is_error()) {
            Some(error) => {
                self.at = error
                    .step
                    .map_or(self.at, |number| number - 1)
                    .min(self.document.steps.len().saturating_sub(1))
            }
            None => self.tell(Tone::Right, msg!("editor-sound", steps = self.document.steps.len())),
        }
        for problem in found.iter().take(MOST_PROBLEMS) {
            self.notices.push(told(
                problem,
                problem.step.map(|number| msg!("editor-in-step", number = number)),
                self.lang,
                super::fields::key_label,
            ));
        }
    }

    pub(super) fn worksheet(&mut self, with_key: bool) -> Result<(), Text> {
        let budget = Budget::default();
        let Some(lesson) = lesson::read(&self.source(), &budget).0 else {
            self.check();
            return Ok(());
        };
        let name = format!("{}.html", lesson::stem(&self.name).unwrap_or(&lesson.title.plain(self.lang)));
        let lessons = [Arc::new(lesson)];
        let context = Context { lang: worksheet::language(&lessons, self.lang), budget: &budget };
        let page = worksheet::page(&lessons, Layout { with_key, per_page: None }, &context, &|| {})?;
        self.downloads.push(Source::new(short_name(&name), page));
        self.tell(Tone::Right, msg!("editor-worksheet-saved"));
        Ok(())
    }

    /// The new steps go at the end. A lesson that has nothing in it yet takes the file's title too.
    pub(super) fn import(&mut self, file: &File, choices: &Choices) -> Result<(), Text> {
        let treatment = treatment_named(&choices.treatment, Lang::En);
        let themes = choices.theme.split(',').map(str::trim).filter(|theme| !theme.is_empty());
        let mut import = Import::new(ImportOptions {
            lang: self.lesson_lang(),
            title: None,
            filter: Filter::new(themes, choices.rating.map(|(low, high)| low..=high)),
            selection: Selection {
                count: Some(choices.count.clamp(1, MOST_IMPORTED)),
                ..Selection::default()
            },
            chapter_options: ChapterOptions { treatment, side: None },
            budget: Budget::default(),
            most_mib: HAND_IN_MIB,
        });
        import.read(&short_name(&file.name), &file.bytes(HAND_IN_MIB)?[..], &|_| {});
        import.finish(&|_, _| {});
        let mut report = import.report();
        // The total comes last in a terminal, and first on a page.
        report.rotate_right(1);
        self.notices.extend(report.into_iter().take(MOST_PROBLEMS).map(Block::Prose));
        let Some(imported) = import.lesson().as_deref().and_then(Document::parse) else { return Ok(()) };
        if imported.text().len() + self.document.text().len() > FILE_MIB << 20 {
            self.notices.clear();
            return Err(msg!("editor-import-too-large", limit = FILE_MIB));
        }
        if self.document.steps.len() <= 1 && self.keys().entries.len() <= 1 {
            self.document.steps.clear();
            let own = self.document.own_keys();
            if own
                .text("title")
                .is_none_or(|title| title == msg!("editor-new-title").plain(self.lesson_lang()))
            {
                self.document.set_own("title", &super::fields::value(&imported.own_keys(), "title"));
            }
        }
        self.at = self.document.steps.len();
        self.focus = None;
        self.document.steps.extend(imported.steps);
        Ok(())
    }
}
