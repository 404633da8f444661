//! A diagram drawn at some scale, with its caption and the legend that its marks need.

use super::large::{self, Large};
use super::palette::Accent;
use super::prose::Pen;
use super::row::Row;
use super::signs::Alphabet;
use super::small::{self, Small};
use super::sprites::Sprites;
use crate::chess::{Board, Role, Side};
use crate::text::{Diagram, Mark, Shading, StrokeStyle, describe, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Large(&'static Sprites),
    Small(Alphabet),
}

impl Scale {
    /// The columns and rows of a whole board, with its coordinates.
    pub fn extent(self) -> (usize, usize) {
        match self {
            Self::Large(sprites) => (large::MARGIN + 8 * sprites.columns, 8 * sprites.rows() + 1),
            Self::Small(Alphabet::Unicode) => (27, 9),
            Self::Small(Alphabet::Ascii) => (21, 9),
        }
    }
}

pub struct Figure {
    pub caption: Option<Row>,
    pub board: Vec<Row>,
    /// Short entries, several to a line.
    legend: Vec<Row>,
    /// Sentences, each on a line of its own.
    notes: Vec<Row>,
}

impl Figure {
    /// With `keyed`, a board without colour gets a key below it: "K king, Q queen, …".
    pub fn new(diagram: &Diagram, scale: Scale, pen: Pen, keyed: bool) -> Self {
        let drawn = Diagram {
            board: if diagram.blindfold { Board::default() } else { diagram.board },
            ..diagram.clone()
        };
        let alphabet = if let Scale::Small(alphabet) = scale { alphabet } else { Alphabet::Unicode };
        let small = Small { alphabet, palette: pen.palette, lang: pen.voice.lang };
        let board = match scale {
            Scale::Large(sprites) => {
                Large { diagram: &drawn, sprites, palette: pen.palette, lang: small.lang }.draw()
            }
            Scale::Small(_) => small.draw(&drawn),
        };
        let mut notes = Vec::new();
        if diagram.blindfold {
            notes.extend(describe::armies(&diagram.board).iter().map(|army| pen.row(army, None)));
        } else if keyed && !small.is_painted() {
            notes.push(key(small, pen));
        }
        let caption = diagram.caption.as_ref().map(|caption| pen.row(caption, Some(Accent::Strong)));
        Self { caption, board, legend: legend(&drawn, small, pen), notes }
    }

    /// The legend and the notes, no wider than `width`.
    pub fn footer(&self, width: Option<usize>) -> Vec<Row> {
        let mut lines: Vec<Row> = Vec::new();
        for entry in &self.legend {
            match lines.last_mut() {
                Some(line) if width.is_none_or(|width| line.width() + 3 + entry.width() <= width) => {
                    *line = line.clone().then(&Row::plain("   ")).then(entry);
                }
                _ => lines.push(entry.clone()),
            }
        }
        lines.iter().chain(&self.notes).flat_map(|line| line.wrap(width)).collect()
    }
}

fn key(small: Small, pen: Pen) -> Row {
    let sample = |side| small.piece(Role::King.of(side));
    let key = match small.alphabet {
        Alphabet::Unicode => msg!("legend-glyphs", white = sample(Side::White), black = sample(Side::Black)),
        Alphabet::Ascii => {
            let entry =
                |role: Role| msg!("legend-letter", letter = small.piece(role.of(Side::White)), piece = role);
            let entries = Role::ALL.map(|role| entry(role).plain(pen.voice));
            msg!("legend-letters", letters = entries.into_iter().rev().collect::<Vec<_>>().join(", "))
        }
    };
    pen.row(&key, Some(Accent::Quiet))
}

fn legend(diagram: &Diagram, small: Small, pen: Pen) -> Vec<Row> {
    let entry =
        |sample: Row, meaning| sample.then(&Row::plain(" ")).then(&pen.row(&meaning, Some(Accent::Quiet)));
    let mut entries = Vec::new();
    for (mark, squares) in describe::marks_by_kind(diagram) {
        // The question or the teacher's text already says what these are.
        if matches!(mark, Mark::Focus | Mark::Mystery | Mark::Note) {
            continue;
        }
        // A mark has one shape on an empty square and another around a piece.
        let occupied = diagram.board.occupied();
        let shapes =
            [squares - occupied, squares & occupied].into_iter().filter_map(|squares| squares.first());
        let samples = shapes.map(|square| small.sample(diagram, square));
        let samples = samples.reduce(|first, second| first.then(&Row::plain(" ")).then(&second));
        // Without the "=", the "3" of a heat map's legend would be read as a count of mistakes.
        let equals = Row::plain(if let Mark::Heat(_) = mark { " =" } else { "" });
        entries.extend(samples.map(|samples| entry(samples.then(&equals), describe::meaning(mark))));
    }
    // The legend names the ends of each stroke, as in "g1→f3". A small board shows little of a stroke
    // between neighbours or along a knight's jump, since that crosses no square.
    for style in [StrokeStyle::Arrow, StrokeStyle::Attack] {
        let arrow = if small.alphabet == Alphabet::Ascii { "->" } else { "→" };
        let lines = diagram.lines.iter().filter(|line| line.style == style);
        let ends: Vec<String> = lines.map(|line| format!("{}{arrow}{}", line.from, line.to)).collect();
        let meaning = match style {
            _ if ends.is_empty() => continue,
            StrokeStyle::Arrow => msg!("legend-arrows", count = ends.len()),
            StrokeStyle::Attack => msg!("legend-attacks", count = ends.len()),
        };
        entries.push(entry(Row::plain(ends.join(" ")), meaning));
    }
    if diagram.shading == Shading::Shown && !small.is_painted() {
        entries.push(entry(Row::plain("."), msg!("legend-light")));
        entries.push(entry(Row::plain(small::DARK.to_string().repeat(3)), msg!("legend-dark")));
    }
    entries
}
