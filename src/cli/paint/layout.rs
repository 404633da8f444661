//! Arranging a turn so that its boards are as large as they can be, and all of it stays on the screen.

use super::figure::{Figure, Scale};
use super::prose::Pen;
use super::row::{self, Row};
use super::signs::Alphabet;
use super::surface::Window;
use crate::text::{Block, Diagram};

/// Between a board and what stands beside it.
const GAP: usize = 3;
/// The narrowest column of text worth reading.
const COLUMN: usize = 30;
/// The rows that an ordinary turn needs besides its board: a caption, a question and the prompt.
const AROUND: usize = 5;
/// The further rows that it needs where its text cannot stand beside the board.
const TEXT: usize = 8;

#[derive(Clone, Copy)]
pub struct Layout {
    pub pen: Pen,
    /// `None` for a pipe, where text is never put beside the board and is not wrapped.
    pub window: Option<Window>,
    /// The index of the block whose board gets a key to its pieces, if any does.
    pub keyed: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// One thing below another.
    Stacked,
    /// Text beside the board.
    Beside,
    /// Text beside the board, and the heading there too, which saves two rows.
    Tight,
}

/// A block, with its place in the turn.
type Part<'a> = (usize, &'a Block);

/// Whether an ordinary turn fits at this scale. Asking this first keeps a short turn from getting a
/// larger board than the turns around it.
pub fn suits(scale: Scale, window: Window) -> bool {
    let (columns, rows) = scale.extent();
    let below = if columns + GAP + COLUMN <= window.columns { 0 } else { TEXT };
    columns <= window.columns && rows + AROUND + below <= window.rows
}

impl Layout {
    /// The turn at the first of `scales` that leaves room for the prompt, or else at its shortest.
    pub fn turn(self, blocks: &[Block], scales: &[Scale]) -> Vec<Row> {
        let boards = blocks.iter().filter(|block| matches!(block, Block::Board(_))).count();
        let ways: &[Way] = match (self.window, boards) {
            (None, _) | (_, 0) => &[Way::Stacked],
            (_, 1) => &[Way::Beside, Way::Tight, Way::Stacked],
            // Two boards are best compared side by side, at one size.
            _ => &[Way::Stacked, Way::Beside, Way::Tight],
        };
        let mut shortest: Option<Vec<Row>> = None;
        for (&scale, &way) in scales.iter().flat_map(|scale| ways.iter().map(move |way| (scale, way))) {
            let rows = self.arrange(blocks, scale, way);
            if self.window.is_none_or(|window| rows.len() < window.rows) {
                return rows;
            }
            shortest = shortest.filter(|shortest| shortest.len() <= rows.len()).or(Some(rows));
        }
        shortest.unwrap_or_default()
    }

    fn width(self) -> Option<usize> {
        self.window.map(|window| window.columns)
    }

    /// Lays the turn out in one way. Headings, tables and questions take the whole width, and each run
    /// of text and boards between them is arranged by itself.
    fn arrange(self, blocks: &[Block], scale: Scale, way: Way) -> Vec<Row> {
        let parts: Vec<Part> = blocks.iter().enumerate().collect();
        let spans = |part: &Part| match part.1 {
            Block::Heading(_) => way != Way::Tight || matches!(blocks.get(part.0 + 1), Some(Block::Table(_))),
            other => matches!(other, Block::Table(_) | Block::Question { .. }),
        };
        let mut page = Page::default();
        for run in parts.chunk_by(|a, b| !spans(a) && !spans(b)) {
            match (way != Way::Stacked).then(|| self.text_beside_board(run, scale)).flatten() {
                Some(rows) => page.add(None, rows),
                None => self.stack(&mut page, run, scale, self.width()),
            }
        }
        page.rows
    }

    fn figure(self, at: usize, diagram: &Diagram, scale: Scale) -> Figure {
        Figure::new(diagram, scale, self.pen, self.keyed == Some(at))
    }

    /// The last board on the left. On the right go the text and any earlier board, drawn small.
    fn text_beside_board(self, run: &[Part], scale: Scale) -> Option<Vec<Row>> {
        let (last, diagram) = run.iter().rev().find_map(board)?;
        let figure = self.figure(last, diagram, scale);
        let edge = row::widest(&figure.board);
        let room = self.width()?.checked_sub(edge + GAP).filter(|&room| room >= COLUMN)?;
        let rest: Vec<Part> = run.iter().filter(|(at, _)| *at != last).copied().collect();
        let inset = if let Scale::Large(_) = scale { Scale::Small(Alphabet::Unicode) } else { scale };
        let mut column = Page::default();
        self.stack(&mut column, &rest, inset, Some(room));

        let mut left = figure.caption.as_ref().map_or_else(Vec::new, |caption| caption.wrap(Some(edge)));
        left.extend(figure.board.iter().cloned());
        if rest.iter().any(|part| board(part).is_some()) {
            // Under another board, the legend would be taken for that one's.
            left.extend(figure.footer(Some(edge)));
        } else {
            column.add(None, figure.footer(Some(room)));
        }
        Some(row::beside(&left, edge + GAP, &column.rows))
    }

    /// One thing below another, but for boards in a row, which go side by side where they fit.
    fn stack<'a>(self, page: &mut Page<'a>, run: &[Part<'a>], scale: Scale, width: Option<usize>) {
        for group in run.chunk_by(|a, b| board(a).is_some() && board(b).is_some()) {
            let figures: Vec<Figure> =
                group.iter().filter_map(board).map(|(at, diagram)| self.figure(at, diagram, scale)).collect();
            if figures.is_empty() {
                page.add(Some(group[0].1), self.pen.block(group[0].1, width));
            }
            let widest = figures.iter().map(|figure| row::widest(&figure.board)).max().unwrap_or(0);
            let abreast = width.map_or(1, |width| ((width + GAP) / (widest + GAP)).max(1));
            for figures in figures.chunks(abreast) {
                let share = |width: usize| ((width + GAP) / figures.len()).saturating_sub(GAP);
                page.add(
                    None,
                    side_by_side(figures, width.map(|width| share(width).min(widest.max(2 * COLUMN)))),
                );
            }
        }
    }
}

fn board<'a>(&(at, block): &Part<'a>) -> Option<(usize, &'a Diagram)> {
    if let Block::Board(diagram) = block { Some((at, diagram)) } else { None }
}

/// Figures that each take `width`, with their boards level.
fn side_by_side(figures: &[Figure], width: Option<usize>) -> Vec<Row> {
    let captions =
        figures.iter().map(|figure| figure.caption.iter().flat_map(|caption| caption.wrap(width)).collect());
    let captions: Vec<Vec<Row>> = captions.collect();
    let top = captions.iter().map(Vec::len).max().unwrap_or(0);
    let mut rows = Vec::new();
    for (index, (figure, caption)) in figures.iter().zip(captions).enumerate() {
        let column =
            [vec![Row::default(); top - caption.len()], caption, figure.board.clone(), figure.footer(width)];
        rows = row::beside(&rows, index * (width.unwrap_or(0) + GAP), &column.concat());
    }
    rows
}

/// The rows laid out so far. Adding a block puts a blank line before it where that helps.
#[derive(Default)]
struct Page<'a> {
    rows: Vec<Row>,
    /// The block just added, or none after a figure.
    last: Option<&'a Block>,
}

impl<'a> Page<'a> {
    fn add(&mut self, block: Option<&'a Block>, rows: Vec<Row>) {
        use Block::{Heading, Hint, Note, Prose, Question, Table, Verdict};
        let apart = match (self.last, block) {
            (None | Some(Heading(_) | Table(_)), _) | (_, None | Some(Heading(_))) => true,
            (Some(Verdict(..) | Hint(_) | Note(_)), Some(Question { .. })) => false,
            (_, Some(Prose(_) | Question { .. })) | (Some(Prose(_)), Some(Note(_))) => true,
            _ => false,
        };
        if !rows.is_empty() {
            self.rows.extend((apart && !self.rows.is_empty()).then(Row::default));
            self.rows.extend(rows);
            self.last = block;
        }
    }
}
