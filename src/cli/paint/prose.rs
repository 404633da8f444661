//! Everything but boards: paragraphs, verdicts, questions and tables.

use super::palette::{Accent, Palette};
use super::row::{self, Ink, Row};
use crate::text::{Block, Cell, Style, Text, Tone, Voice};

/// Longer lines are hard to read, however wide the window.
const LONGEST_LINE: usize = 100;
const BAR: usize = 10;
/// Between the columns of a table.
const GUTTER: usize = 2;

#[derive(Clone, Copy)]
pub struct Pen {
    pub voice: Voice,
    pub palette: Palette,
    /// Block characters can be shown.
    pub glyphs: bool,
}

impl Pen {
    /// `text` on one line, in `accent` wherever it has no meaning of its own marked.
    pub fn row(self, text: &Text, accent: Option<Accent>) -> Row {
        text.render(self.voice).0.iter().fold(Row::default(), |row, span| {
            let accent = match span.style {
                Style::Plain => accent,
                Style::Square | Style::Move => Some(Accent::Strong),
                Style::Typed => Some(Accent::Typed),
            };
            row.with(&span.text, accent.map_or_else(Ink::default, |accent| self.palette.text(accent)))
        })
    }

    /// The rows of any block but a board. With no `width` nothing is wrapped.
    pub fn block(self, block: &Block, width: Option<usize>) -> Vec<Row> {
        let measure = width.map(|width| width.min(LONGEST_LINE));
        match block {
            Block::Board(_) => Vec::new(),
            Block::Heading(text) => self.row(text, Some(Accent::Strong)).wrap(measure),
            Block::Prose(text) | Block::Hint(text) => self.row(text, None).wrap(measure),
            Block::Note(text) => self.row(text, Some(Accent::Quiet)).wrap(measure),
            Block::Question { ask, how } => self.question(ask, how, measure),
            Block::Verdict(tone, text) => self.verdict(*tone, text, measure),
            Block::Table(rows) => self.table(rows, width),
        }
    }

    fn question(self, ask: &Text, how: &Text, width: Option<usize>) -> Vec<Row> {
        let ask = self.row(ask, Some(Accent::Strong));
        if how.is_empty() {
            return ask.wrap(width);
        }
        let quiet = self.palette.text(Accent::Quiet);
        let how = Row::new("(", quiet).then(&self.row(how, Some(Accent::Quiet))).with(")", quiet);
        let mut rows = ask.wrap(width);
        match rows.last_mut() {
            Some(last) if last.width() == 0 => return how.wrap(width),
            Some(last) if width.is_none_or(|width| last.width() + 3 + how.width() <= width) => {
                *last = last.clone().then(&Row::plain("   ")).then(&how);
            }
            _ => rows.extend(how.wrap(width)),
        }
        rows
    }

    fn verdict(self, tone: Tone, text: &Text, width: Option<usize>) -> Vec<Row> {
        let (sign, accent) = match tone {
            Tone::Right => ("✓", Accent::Right),
            Tone::Wrong => ("✗", Accent::Wrong),
            Tone::Unsure => ("?", Accent::Unsure),
            Tone::Warning => ("!", Accent::Unsure),
        };
        let rows = self.row(text, None).wrap(width.map(|width| width.saturating_sub(2)));
        row::beside(&[Row::new(sign, self.palette.text(accent))], 2, &rows)
    }

    fn bar(self, done: usize, total: usize) -> Row {
        // It is empty only when nothing is done, and full only when everything is.
        let full = match done {
            0 => 0,
            _ if done >= total => BAR,
            _ => (done * BAR / total).clamp(1, BAR - 1),
        };
        let (filled, empty) = if self.glyphs { ("■", "·") } else { ("#", "-") };
        Row::new(filled.repeat(full), self.palette.text(Accent::Right))
            .with(empty.repeat(BAR - full), self.palette.text(Accent::Quiet))
            .with(format!(" {done}/{total}"), Ink::default())
    }

    fn table(self, table: &[Vec<Cell>], width: Option<usize>) -> Vec<Row> {
        let cell = |cell: &Cell| match cell {
            Cell::Text(text) => self.row(text, None),
            &Cell::Bar { done, total } => self.bar(done, total),
        };
        let cells: Vec<Vec<Row>> = table.iter().map(|row| row.iter().map(cell).collect()).collect();
        // A row of one cell is a title, and may run across the columns.
        let column = |at: usize| cells.iter().filter(|row| row.len() > 1).filter_map(move |row| row.get(at));
        let count = cells.iter().map(Vec::len).max().unwrap_or(0);
        let mut widths: Vec<usize> =
            (0..count).map(|at| column(at).map(Row::width).max().unwrap_or(0)).collect();
        let room = width
            .map_or(usize::MAX, |width| width.saturating_sub(GUTTER * count.saturating_sub(1)).max(count));
        widths.iter_mut().for_each(|width| *width = room.min(*width));
        while widths.iter().sum::<usize>() > room {
            widths.iter_mut().max().into_iter().for_each(|widest| *widest -= 1);
        }

        let mut rows = Vec::new();
        for (given, cells) in table.iter().zip(&cells) {
            if let [title] = &cells[..] {
                rows.extend(title.wrap(width));
                continue;
            }
            let mut lines = vec![Row::default()];
            let mut at = 0;
            for ((given, cell), &room) in given.iter().zip(cells).zip(&widths).filter(|&(_, &room)| room > 0)
            {
                let number = matches!(given, Cell::Text(Text::Number(_)));
                let indent = if number { room.saturating_sub(cell.width()) } else { 0 };
                lines = row::beside(&lines, at + indent, &cell.wrap(width.map(|_| room)));
                at += room + GUTTER;
            }
            rows.extend(lines);
        }
        rows
    }
}
