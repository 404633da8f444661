//! Making a lesson of what a teacher already has: PGN, Lichess studies, EPD and Lichess's puzzles.
//!
//! Each reader gives [`Entry`]s: a chapter, a position or a row. Each entry becomes [`steps`] of its own
//! and goes through `check` by itself, so a bad one is named and skipped and the lesson is always sound.

mod chapters;
mod example;
mod faults;
mod input;
mod learner;
mod lucas;
mod mates;
mod names;
mod positions;
mod proof;
mod prose;
mod puzzles;
mod questions;
mod rows;
mod selection;
mod sequence;
mod side_lines;
mod steps;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod themes;

use std::cell::Cell;
use std::io::Read;
use std::sync::Arc;

use rayon::prelude::*;

pub use self::chapters::{ChapterOptions, Treatment};
pub use self::faults::fault;
use self::input::{Content, Counted};
use self::proof::{Proved, head, prove};
pub use self::puzzles::Filter;
use self::selection::Shortlist;
pub use self::selection::{MOST_ORDERED, Selection};
use self::steps::Steps;
use self::tally::ImportTally;
use crate::exercise::Context;
use crate::search::Budget;
use crate::text::{Lang, Text, Word, msg};

/// By the names that a teacher gives them.
pub const TREATMENTS: [(Word, Treatment); 4] = [
    (Word("import-as-puzzles"), Treatment::Puzzle),
    (Word("import-as-games"), Treatment::Game),
    (Word("import-as-guess"), Treatment::Guess),
    (Word("import-as-repertoire"), Treatment::Repertoire),
];

/// Whether a file holds games, positions or puzzles.
pub fn takes(name: &str, bytes: &[u8], most_mib: usize) -> bool {
    !name.to_lowercase().ends_with(".toml") && input::open(name, bytes, most_mib).is_ok()
}

pub fn treatment_named(name: &str, lang: Lang) -> Option<Treatment> {
    TREATMENTS.into_iter().find(|(word, _)| word.is(name, lang)).map(|(_, treatment)| treatment)
}

/// How many entries are proved side by side.
const BATCH: usize = 64;
/// Room for the lesson's own keys.
const HEAD_BYTES: usize = 4096;

pub struct ImportOptions {
    /// The language of the lesson: of its moves, and of the words that are added.
    pub lang: Lang,
    pub title: Option<String>,
    pub filter: Filter,
    pub selection: Selection,
    pub chapter_options: ChapterOptions,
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
trait Material: Send + Sync {
    fn build(&self, steps: &mut Steps) -> Result<(), Text>;

    /// How hard it is, where the file says.
    fn rating(&self) -> Option<u32> {
        None
    }

    /// About how much memory it takes.
    fn bytes(&self) -> usize {
        size_of_val(self)
    }
}

/// An entry of any file, which waits for its proof.
struct Candidate {
    file: Arc<str>,
    line: usize,
    name: Option<String>,
    material: Box<dyn Material>,
}

/// A lesson in the making.
pub struct Import {
    options: ImportOptions,
    title: Option<String>,
    /// The steps of each entry so far, as they will be written, with its rating.
    written: Vec<(Option<u32>, String)>,
    bytes: usize,
    /// No more steps fit in a lesson file.
    is_full: bool,
    /// Where the order is not that of the files, until they have all been read.
    shortlist: Option<Shortlist<Candidate>>,
    tally: ImportTally,
}

impl Import {
    pub fn new(options: ImportOptions) -> Self {
        Self {
            title: options.title.clone(),
            written: Vec::new(),
            bytes: 0,
            is_full: false,
            shortlist: options.selection.reorders().then(|| Shortlist::new(options.selection)),
            tally: ImportTally::default(),
            options,
        }
    }

    /// Adds what a file holds. `progress` hears how many of its bytes are dealt with.
    pub fn read(&mut self, name: &str, file: impl Read, progress: &(dyn Fn(u64) + Sync)) {
        if self.wanted() == 0 {
            return self.tally.remark(msg!("import-unread", path = name));
        }
        let bytes = Cell::new(0);
        let mut title = None;
        let content = input::open(name, Counted { file, bytes: &bytes }, self.options.most_mib);
        if matches!(content, Ok(Content::Games(_) | Content::Lucas(_) | Content::Positions(_)))
            && self.options.filter.is_set()
        {
            self.tally.remark(msg!("import-unfiltered", path = name));
        }
        let told = self.tally.told();
        let by_line = |text: &str| {
            let bytes = bytes.get();
            let lines = text.lines().count().max(1) as u64;
            move |line: usize| progress(bytes * line as u64 / lines)
        };
        let mut chapter_options = self.options.chapter_options;
        chapter_options.treatment = chapter_options
            .treatment
            .or(matches!(content, Ok(Content::Lucas(_))).then_some(Treatment::Puzzle));
        let found = match content {
            Ok(Content::Games(text) | Content::Lucas(text)) => {
                let lexicons = Lang::ALL.map(Lang::lexicon);
                let chapters = chapters::read(&text, &lexicons, chapter_options).inspect(|entry| {
                    title = title.take().or_else(|| entry.content.as_ref().ok()?.study());
                });
                self.take(name, chapters, &by_line(&text))
            }
            Ok(Content::Positions(text)) => self.take(name, positions::read(&text), &by_line(&text)),
            Ok(Content::Puzzles(rows, columns)) => {
                let filter = self.options.filter.clone();
                let scanned = || progress(bytes.get());
                let mut puzzles = puzzles::PuzzleReader::new(*rows, columns, &filter, &scanned);
                let found = self.take(name, &mut puzzles, &|_| {});
                puzzles.remarks(name, self.options.lang).for_each(|remark| self.tally.remark(remark));
                found
            }
            Err(why) => return self.tally.remark(why),
        };
        if found > 0 {
            self.title.get_or_insert_with(|| title.unwrap_or_else(|| input::title(name)));
        } else if self.tally.told() == told {
            self.tally.remark(msg!("import-empty", path = name));
        }
    }

    /// Call it once the last file has been read. `progress` hears how many entries are proved, and of how many.
    pub fn finish(&mut self, progress: &(dyn Fn(usize, usize) + Sync)) {
        let Some(shortlist) = self.shortlist.take() else { return };
        let is_cut = shortlist.is_cut();
        let entries = shortlist.into_entries();
        self.tally.passed = self.options.selection.skip.min(entries.len());
        let total = self.wanted().min(entries.len() - self.tally.passed);
        let mut candidates = entries.skip(self.tally.passed);
        loop {
            let batch: Vec<Candidate> = candidates.by_ref().take(self.wanted().min(BATCH)).collect();
            if batch.is_empty() {
                break;
            }
            self.add(batch, &|_| {});
            progress(self.tally.imported, total);
        }
        if is_cut && self.wanted() > 0 {
            self.tally.remark(msg!("import-too-many-to-order"));
        }
        if self.options.selection.by_rating {
            let unrated = self.written.iter().filter(|(rating, _)| rating.is_none()).count();
            if unrated > 0 {
                self.tally.remark(msg!("import-unrated", count = unrated));
            }
            self.written.sort_by_key(|(rating, _)| rating.unwrap_or(u32::MAX));
        }
    }

    /// The lesson's text, unless nothing could be imported.
    pub fn lesson(&self) -> Option<String> {
        let title = self.title.as_deref().filter(|_| self.tally.imported > 0)?;
        Some(self.written.iter().fold(head(title, self.options.lang), |lesson, (_, steps)| lesson + steps))
    }

    /// What was skipped and why, and then how much was imported: a paragraph each.
    pub fn report(&self) -> Vec<Text> {
        self.tally.report(msg!("import-full", limit = self.options.most_mib).when(self.is_full))
    }

    fn wanted(&self) -> usize {
        if self.is_full {
            0
        } else {
            self.options.selection.count.map_or(usize::MAX, |count| count - self.tally.imported)
        }
    }

    /// Proves, passes over or shortlists the entries of a file, and says how many could be read. `reached` hears the
    /// line of each that is dealt with.
    fn take<T: Material + 'static>(
        &mut self,
        file: &str,
        mut entries: impl Iterator<Item = Entry<T>>,
        reached: &(dyn Fn(usize) + Sync),
    ) -> usize {
        let file: Arc<str> = file.into();
        let mut found = 0;
        let mut batch = Vec::new();
        while self.wanted() > 0
            && let Some(Entry { line, name, content }) = entries.next()
        {
            let material: Box<dyn Material> = match content {
                Ok(material) => Box::new(material),
                Err(why) => {
                    // What is told stays in the order of the file.
                    self.add(std::mem::take(&mut batch), reached);
                    self.tally.skip(tally::place(&file, line, name.as_deref()), why);
                    continue;
                }
            };
            found += 1;
            let rating = material.rating();
            let bytes = size_of::<Candidate>() + material.bytes();
            let candidate = Candidate { file: Arc::clone(&file), line, name, material };
            if let Some(shortlist) = &mut self.shortlist {
                shortlist.offer(candidate, rating, bytes);
            } else if self.tally.passed < self.options.selection.skip {
                self.tally.passed += 1;
            } else {
                batch.push(candidate);
            }
            if batch.len() == self.wanted().min(BATCH) {
                self.add(std::mem::take(&mut batch), reached);
            }
        }
        self.add(batch, reached);
        found
    }

    fn add(&mut self, batch: Vec<Candidate>, reached: &(dyn Fn(usize) + Sync)) {
        let room = (self.options.most_mib << 20).saturating_sub(HEAD_BYTES);
        let context = Context { lang: self.options.lang, budget: &self.options.budget };
        // In the order of the file, so that the bar moves evenly.
        let mut proofs: Vec<(usize, Result<Proved, Text>)> = (batch.iter().enumerate().par_bridge())
            .map(|(at, candidate)| (at, prove(&*candidate.material, context)))
            .inspect(|(at, _)| reached(batch[*at].line))
            .collect();
        proofs.sort_by_key(|&(at, _)| at);
        for (candidate, (_, proof)) in batch.iter().zip(proofs) {
            let place = tally::place(&candidate.file, candidate.line, candidate.name.as_deref());
            match proof {
                Ok(proved) if self.bytes + proved.text.len() > room => {
                    self.is_full = true;
                    return;
                }
                Ok(mut proved) => {
                    self.tally.import(&place, &mut proved);
                    self.bytes += proved.text.len();
                    self.written.push((candidate.material.rating(), proved.text));
                }
                Err(why) => self.tally.skip(place, why),
            }
        }
    }
}
