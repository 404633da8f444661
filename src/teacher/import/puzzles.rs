//! Lichess's table of puzzles. A row's FEN stands before the opponent's move, which is the first of `Moves`.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::rows::{CsvRow, Rows, cells};
use super::steps::{Ask, ImportedBoard, Steps};
use super::themes::{self, ThemeNames, is_same};
use super::{Entry, Material, faults, input, mates};
use crate::chess::{BoardError, Move, Position, notation, read_position};
use crate::exercise::board_errors;
use crate::source::nearest;
use crate::text::{Lang, Text, msg};

/// The most theme names that are remembered for suggestions. Lichess has fewer than a hundred.
const MOST_THEMES: usize = 300;

/// Which puzzles are wanted.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Any one of them will do.
    themes: Vec<String>,
    rating: Option<RangeInclusive<u32>>,
}

impl Filter {
    pub fn new<'a>(themes: impl Iterator<Item = &'a str>, rating: Option<RangeInclusive<u32>>) -> Self {
        Self { themes: themes.map(themes::meant).collect(), rating }
    }

    pub(super) fn is_set(&self) -> bool {
        !self.themes.is_empty() || self.rating.is_some()
    }
}

pub(super) struct Columns {
    separator: u8,
    /// The lines above the first puzzle: the header, and any title.
    above: usize,
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
    /// A row with fewer cells than this may have been cut inside one that matters.
    least: usize,
}

impl Columns {
    /// Finds the columns from the header row. With no header, it takes the first row that looks like a
    /// puzzle, and assumes Lichess's order of columns.
    pub fn find(mut rows: impl Iterator<Item = CsvRow>) -> Option<Self> {
        rows.find_map(|row| b",;\t|".iter().find_map(|&separator| Self::of(&row, separator)))
    }

    fn of(row: &CsvRow, separator: u8) -> Option<Self> {
        let cells = cells(&row.text, separator);
        let named = |name| cells.iter().position(|cell| is_same(cell, name));
        let (above, id, fen, moves, rating, themes) =
            if let (Some(fen), Some(moves)) = (named("FEN"), named("Moves")) {
                (row.line, named("PuzzleId"), fen, moves, named("Rating"), named("Themes"))
            } else {
                let is_line =
                    |cell: &str| cell.contains(' ') && cell.split(' ').all(|m| Move::from_uci(m).is_some());
                let fen = cells
                    .windows(2)
                    .position(|pair| Position::from_fen(pair[0]).is_some() && is_line(pair[1]))?;
                let later = |step| Some(fen + step).filter(|&column| column < cells.len());
                (0, fen.checked_sub(1), fen, fen + 1, later(2), later(6))
            };
        let last = [Some(fen), Some(moves), rating, themes].into_iter().flatten().max()?;
        Some(Self { separator, above, id, fen, moves, rating, themes, least: cells.len().min(last + 2) })
    }
}

pub(super) struct Puzzle {
    fen: String,
    moves: String,
    id: String,
    rating: Option<u32>,
    themes: String,
}

/// The rows that the filter lets through.
pub(super) struct PuzzleReader<'a, R> {
    rows: Rows<R>,
    columns: Columns,
    filter: &'a Filter,
    scanned: &'a dyn Fn(),
    passed_over: usize,
    /// The themes met before any wanted one, to suggest in place of a misspelt one.
    themes: BTreeSet<String>,
    /// The wanted themes that no row has had yet.
    unmet: Vec<&'a str>,
    failure: Option<io::Error>,
    at_end: bool,
}

impl<'a, R: Read> PuzzleReader<'a, R> {
    pub fn new(rows: Rows<R>, columns: Columns, filter: &'a Filter, scanned: &'a dyn Fn()) -> Self {
        let themes = BTreeSet::new();
        let unmet = filter.themes.iter().map(String::as_str).collect();
        Self { rows, columns, filter, scanned, passed_over: 0, themes, unmet, failure: None, at_end: false }
    }

    /// What there is to say about the file as a whole.
    pub fn remarks(&self, path: &str, lang: Lang) -> impl Iterator<Item = Text> {
        let unmet = self.unmet.iter().filter(|_| self.at_end).map(move |&theme| {
            let names = ThemeNames::of(lang);
            let present = || self.themes.iter().map(|theme| names.name(theme));
            let theme = names.name(theme);
            let meant = nearest(theme, present().chain(self.themes.iter().map(String::as_str)));
            let known = Text::And(present().map(Text::from).collect());
            let repair = match meant {
                Some(meant) => Some(msg!("import-theme-near", theme = meant)),
                None => msg!("import-themes", themes = known).when(!self.themes.is_empty()),
            };
            msg!("import-no-theme", path = path, theme = theme).then(repair)
        });
        let passed_over = msg!("import-passed-over", path = path, count = self.passed_over);
        let failure = self.failure.as_ref().map(|error| input::broken(path, error));
        unmet.chain(passed_over.when(self.passed_over > 0)).chain(failure)
    }

    fn has_theme(&mut self, themes: &str) -> bool {
        let themes = themes.split(|c: char| c == ',' || c.is_whitespace()).filter(|theme| !theme.is_empty());
        if !self.unmet.is_empty() {
            for theme in themes.clone() {
                self.unmet.retain(|wanted| !is_same(wanted, theme));
                if self.themes.len() < MOST_THEMES && !self.themes.contains(theme) {
                    self.themes.insert(theme.to_owned());
                }
            }
        }
        let wanted = &self.filter.themes;
        wanted.is_empty()
            || themes.into_iter().any(|theme| wanted.iter().any(|wanted| is_same(wanted, theme)))
    }

    /// The row's puzzle, or nothing if it is not wanted.
    fn puzzle(&mut self, cells: &[&str]) -> Result<Option<Puzzle>, Text> {
        let Columns { id, fen, moves, rating, themes, least, .. } = self.columns;
        if cells.len() < least {
            return Err(msg!("import-cut-row"));
        }
        let [id, rating, themes] =
            [id, rating, themes].map(|column| column.and_then(|at| cells.get(at)).map_or("", |cell| cell));
        let fits = |range: &RangeInclusive<u32>| {
            number(rating).map(|rating| range.contains(&rating)).ok_or_else(|| msg!("import-bad-rating"))
        };
        if !self.has_theme(themes) || !self.filter.rating.as_ref().map_or(Ok(true), fits)? {
            self.passed_over += 1;
            return Ok(None);
        }
        Ok(Some(Puzzle {
            fen: cells[fen].to_owned(),
            moves: cells[moves].to_owned(),
            id: id.to_owned(),
            rating: number(rating),
            themes: themes.to_owned(),
        }))
    }
}

/// A rating, as a spreadsheet may have dressed it: `1,250`, `1 250`, `1250.00`, `1.25E+03`.
fn number(cell: &str) -> Option<u32> {
    cell.parse().ok().or_else(|| {
        let is_grouping = |c: char| c.is_whitespace() || ".,'’".contains(c);
        let plain: String = cell.nfkc().collect();
        let is_grouped = plain.rsplit_once(is_grouping).is_some_and(|(_, last)| last.len() == 3);
        let (whole, fraction) =
            plain.rsplit_once(['.', ',']).filter(|_| !is_grouped).unwrap_or((&plain, "0"));
        let number: f64 = format!("{}.{fraction}", whole.replace(is_grouping, "")).parse().ok()?;
        (!plain.is_empty() && (0.0..1e6).contains(&number)).then(|| number.round() as u32)
    })
}

impl<R: Read> Iterator for PuzzleReader<'_, R> {
    type Item = Entry<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(row) = self.rows.next() {
            let CsvRow { line, text } = row.map_err(|error| self.failure = Some(error)).ok()?;
            if line.is_multiple_of(64) {
                (self.scanned)();
            }
            let cells = cells(&text, self.columns.separator);
            let is_header = cells.get(self.columns.fen).is_some_and(|cell| cell.eq_ignore_ascii_case("FEN"));
            if line <= self.columns.above || is_header || cells.iter().all(|cell| cell.is_empty()) {
                continue;
            }
            if let Some(content) = self.puzzle(&cells).transpose() {
                let id = self.columns.id.and_then(|at| cells.get(at)).filter(|id| !id.is_empty());
                return Some(Entry { line, name: id.map(|&id| id.to_owned()), content });
            }
        }
        self.at_end = true;
        None
    }
}

impl Material for Puzzle {
    fn build(&self, steps: &mut Steps) -> Result<(), Text> {
        let english = Lang::En.lexicon();
        let read = read_position(&self.fen, english)
            .and_then(|read| read.setup.position().map_err(BoardError::Setup));
        let start = read.map_err(|error| board_errors::explain(&error))?;
        if !start.is_playable() {
            return Err(msg!("import-king-left-in-check"));
        }
        let moves =
            notation::read_line(&start, &self.moves, english).map_err(|error| faults::bad_move(&error))?;
        let (&first, line) = moves
            .split_first()
            .filter(|(_, line)| line.len() % 2 == 1)
            .ok_or_else(|| msg!("import-odd-moves"))?;
        let shown = ImportedBoard { played: vec![first], ..ImportedBoard::of(start) };
        let mate = mates::shown(&shown.position(), line, steps);
        steps.view = shown.position().turn();
        let rating = self.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let mut about = vec![self.id.clone(), rating, ThemeNames::of(steps.context.lang).list(&self.themes)];
        about.retain(|part| !part.is_empty());
        steps.comment = Some(about.join(", ")).filter(|about| !about.is_empty());
        steps.add(shown, mate.map_or_else(|| Ask::line(line.to_vec()), Ask::Mate), &[], Vec::new());
        Ok(())
    }

    fn rating(&self) -> Option<u32> {
        self.rating
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.fen.len() + self.moves.len() + self.id.len() + self.themes.len()
    }
}
