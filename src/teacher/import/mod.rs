//! Making a lesson of what a teacher already has: PGN, Lichess studies, EPD and Lichess's puzzles.
//!
//! Each reader gives [`Entry`]s: a chapter, a position or a row. Each entry becomes [`steps`] of its own
//! and goes through `check` by itself, so a bad one is named and skipped and the lesson is always sound.

mod chapters;
mod faults;
mod input;
mod mates;
mod positions;
mod prose;
mod puzzles;
mod rows;
mod sequence;
mod side_lines;
mod steps;
mod tally;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::io::Read;

use rayon::prelude::*;

pub use self::chapters::Treatment;
pub use self::faults::fault;
use self::input::{Content, Counted};
pub use self::puzzles::Filter;
use self::steps::Steps;
use self::tally::ImportCount;
use super::check::{self, LessonFile};
use crate::exercise::Context;
use crate::lesson;
use crate::search::Budget;
use crate::source::{Fields, Source};
use crate::text::{Lang, Text, msg};

/// How many entries are proved side by side.
const BATCH: usize = 64;
/// Room for the lesson's own keys.
const HEAD_BYTES: usize = 4096;
const LONGEST_TITLE: usize = 200;

pub struct ImportOptions {
    /// The language of the lesson: of its moves, and of the words that are added.
    pub lang: Lang,
    pub title: Option<String>,
    pub filter: Filter,
    /// The most entries to import.
    pub count: Option<usize>,
    pub treatment: Option<Treatment>,
    /// For each search.
    pub budget: Budget,
    /// The size of the largest file that is read whole, a lesson included.
    pub most_mib: usize,
}

/// One thing to import, and where it stands in its file.
struct Entry<T> {
    line: usize,
    name: Option<String>,
    content: Result<T, Text>,
}

/// A chapter, a position or a row that could be read.
trait Material: Sync {
    fn build(&self, steps: &mut Steps) -> Result<(), Text>;
}

/// A lesson in the making.
pub struct Import {
    options: ImportOptions,
    title: Option<String>,
    /// The steps so far, as they will be written.
    body: String,
    /// No more steps fit in a lesson file.
    is_full: bool,
    tally: ImportCount,
}

impl Import {
    pub fn new(options: ImportOptions) -> Self {
        Self {
            title: options.title.clone(),
            options,
            body: String::new(),
            is_full: false,
            tally: ImportCount::default(),
        }
    }

    /// Adds what a file holds. `progress` hears how many of its bytes are dealt with.
    pub fn read(&mut self, name: &str, file: impl Read, progress: &dyn Fn(u64)) {
        if self.wanted() == 0 {
            return self.tally.remark(msg!("import-unread", path = name));
        }
        let bytes = Cell::new(0);
        let before = self.tally.imported;
        let mut title = None;
        let content = input::open(name, Counted { file, bytes: &bytes }, self.options.most_mib);
        if matches!(content, Ok(Content::Games(_) | Content::Positions(_))) && self.options.filter.is_set() {
            self.tally.remark(msg!("import-unfiltered", path = name));
        }
        let told = self.tally.told();
        let by_line = |text: &str| {
            let bytes = bytes.get();
            let lines = text.lines().count().max(1) as u64;
            move |line: usize| progress(bytes * line as u64 / lines)
        };
        match content {
            Ok(Content::Games(text)) => {
                let lexicons = Lang::ALL.map(Lang::lexicon);
                let chapters = chapters::read(&text, &lexicons, self.options.treatment).inspect(|entry| {
                    title = title.take().or_else(|| entry.content.as_ref().ok()?.study());
                });
                self.add(name, chapters, &by_line(&text));
            }
            Ok(Content::Positions(text)) => self.add(name, positions::read(&text), &by_line(&text)),
            Ok(Content::Puzzles(rows, columns)) => {
                let filter = self.options.filter.clone();
                let scanned = || progress(bytes.get());
                let mut puzzles = puzzles::PuzzleReader::new(*rows, columns, &filter, &scanned);
                self.add(name, &mut puzzles, &|_| {});
                puzzles.remarks(name).for_each(|remark| self.tally.remark(remark));
            }
            Err(why) => self.tally.remark(why),
        }
        if self.tally.imported > before {
            self.title.get_or_insert_with(|| title.unwrap_or_else(|| input::title(name)));
        } else if self.tally.told() == told && !self.is_full {
            self.tally.remark(msg!("import-empty", path = name));
        }
    }

    /// The lesson's text, unless nothing could be imported.
    pub fn lesson(&self) -> Option<String> {
        let title = self.title.as_deref().filter(|_| self.tally.imported > 0)?;
        Some(head(title, self.options.lang) + &self.body)
    }

    /// What was skipped and why, and then how much was imported: a paragraph each.
    pub fn report(&self) -> Vec<Text> {
        self.tally.report(msg!("import-full", limit = self.options.most_mib).when(self.is_full))
    }

    fn wanted(&self) -> usize {
        if self.is_full {
            0
        } else {
            self.options.count.map_or(usize::MAX, |count| count - self.tally.imported)
        }
    }

    fn add<T: Material>(
        &mut self,
        file: &str,
        mut entries: impl Iterator<Item = Entry<T>>,
        reached: &dyn Fn(usize),
    ) {
        let room = (self.options.most_mib << 20).saturating_sub(HEAD_BYTES);
        loop {
            let batch: Vec<_> = entries.by_ref().take(self.wanted().min(BATCH)).collect();
            let Some(last) = batch.last() else { return };
            let context = Context { lang: self.options.lang, budget: &self.options.budget };
            let proved: Vec<_> = batch
                .par_iter()
                .map(|entry| prove(entry.content.as_ref().map_err(Text::clone)?, context))
                .collect();
            for (entry, proved) in batch.iter().zip(proved) {
                let place = tally::place(file, entry.line, entry.name.as_deref());
                match proved {
                    Ok(proved) if self.body.len() + proved.text.len() > room => {
                        self.is_full = true;
                        return;
                    }
                    Ok(proved) => {
                        self.body += &proved.text;
                        self.tally.import(&place, proved);
                    }
                    Err(why) => self.tally.skip(place, why),
                }
            }
            reached(last.line);
        }
    }
}

struct Proved {
    text: String,
    steps: usize,
    asks: bool,
    remarks: Vec<Text>,
}

fn head(title: &str, lang: Lang) -> String {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    lesson::write(&Fields::default().with("title", title).with("language", lang.code()))
}

/// An entry's steps, if they pass `check`. A mate may be within the prover's reach though grading every
/// defence to it is not; then the entry is made again with no search for mates.
fn prove(material: &impl Material, context: Context) -> Result<Proved, Text> {
    let checked = |search: Budget| {
        let mut steps = Steps::new(context, search);
        material.build(&mut steps)?;
        let inputs = vec![LessonFile::new(Source::new("lesson", head("lesson", context.lang) + &steps.text))];
        let problems = check::check(inputs, &[], &context, &|| {}).into_iter().flat_map(|file| file.problems);
        Ok::<_, Text>(match problems.into_iter().find(|problem| problem.is_error()) {
            Some(problem) => Err(problem.message),
            None => {
                Ok(Proved { text: steps.text, steps: steps.count, asks: steps.asks, remarks: steps.remarks })
            }
        })
    };
    checked(context.budget.clone())?.or_else(|_| checked(Budget::new(0))?)
}
