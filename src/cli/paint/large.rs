//! The `large` board: squares several characters high, with drawn pieces and lines.

use super::palette::Palette;
use super::row::{Ink, Row};
use super::signs::{self, Alphabet};
use super::sprites::{LETTER, Sprites};
use crate::chess::{Side, Square};
use crate::text::{Diagram, Lang, Mark, Stroke, StrokeStyle};

/// The columns before the board, which hold the ranks' numbers.
pub const MARGIN: usize = 3;

/// The block characters, indexed by which quarters of the cell are inked: 1 is top left, 2 top right, 4
/// bottom left and 8 bottom right.
const QUARTERS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

pub struct Large<'a> {
    pub diagram: &'a Diagram,
    pub sprites: &'static Sprites,
    pub palette: Palette,
    pub lang: Lang,
}

/// The characters of one square, row by row.
type Tile = Vec<Vec<(char, Ink)>>;

impl Large<'_> {
    pub fn draw(&self) -> Vec<Row> {
        let columns = self.sprites.columns;
        let height = self.sprites.rows();
        let squares = signs::rows(self.diagram);
        let mut rows = Vec::new();
        for rank in &squares {
            let tiles: Vec<Tile> = rank.iter().map(|&square| self.tile(square)).collect();
            for y in 0..height {
                let label =
                    if y == (height - 1) / 2 { rank[0].rank_number().to_string() } else { String::new() };
                let mut row = Row::plain(format!("{label:^MARGIN$}"));
                for &(c, ink) in tiles.iter().flat_map(|tile| &tile[y]) {
                    let (c, ink) = seamless(c, ink);
                    row.push(c.to_string(), ink);
                }
                rows.push(row);
            }
        }
        let files =
            squares.iter().take(1).flatten().map(|square| format!("{:^columns$}", square.file_letter()));
        rows.push(Row::plain(" ".repeat(MARGIN) + &files.collect::<String>()));
        rows
    }

    fn tile(&self, square: Square) -> Tile {
        let columns = self.sprites.columns;
        let height = self.sprites.rows();
        let ink = self.palette.square(self.diagram, square);
        let piece = self.diagram.board.piece_at(square);
        let mark = self.diagram.mark_on(square);
        let mut tile = vec![vec![(' ', ink); columns]; height];
        let mut stamp = |rows: &[&str], top: usize, ink: Ink| {
            for (row, text) in tile.iter_mut().skip(top).zip(rows) {
                let left = columns.saturating_sub(text.chars().count()) / 2;
                row.iter_mut().skip(left).zip(text.chars()).for_each(|(cell, c)| *cell = (c, ink));
            }
        };
        let middle = (height - 1) / 2;
        match (piece, mark) {
            (Some(piece), _) => {
                stamp(&self.sprites.piece(piece.role), 0, self.palette.piece(piece.side, ink.back));
                for cell in tile.iter_mut().flatten().filter(|cell| cell.0 == LETTER) {
                    *cell = (self.lang.lexicon().letter(piece.role), self.palette.letter(piece.side));
                }
            }
            (None, Some(mark)) => match self.sprites.sign(mark) {
                Some(sprite) => stamp(&sprite, 0, Ink { bold: false, ..ink }),
                None if mark == Mark::Attacked => {
                    let hatching = &"# # #"[..columns.min(7) - 2];
                    stamp(&[hatching; 2][..2 - height % 2], middle, ink)
                }
                None => stamp(&[&signs::sign(mark, Alphabet::Unicode)], middle, ink),
            },
            (None, None) => {}
        }
        match mark.and_then(|mark| signs::brackets(mark, piece.is_some(), Alphabet::Unicode)) {
            Some(['[', ']']) => frame(&mut tile),
            Some([left, right]) => (tile[middle][0].0, tile[middle][columns - 1].0) = (left, right),
            None => {}
        }
        for line in &self.diagram.lines {
            self.cross(&mut tile, square, line);
        }
        tile
    }

    /// The middle of a square, from the board's top left corner. A character is 1 across and 2 down.
    fn centre(&self, square: Square) -> (f32, f32) {
        let last = f32::from(self.diagram.size) - 1.0;
        let file = f32::from(square.file());
        let rank = f32::from(square.rank());
        let (across, down) =
            if self.diagram.view == Side::White { (file, last - rank) } else { (last - file, rank) };
        ((across + 0.5) * self.sprites.columns as f32, (down + 0.5) * 2.0 * self.sprites.rows() as f32)
    }

    /// Draws the part of `line` that lies on this square, behind whatever is there already.
    fn cross(&self, tile: &mut Tile, square: Square, line: &Stroke) {
        let columns = self.sprites.columns as f32;
        let height = self.sprites.rows() as f32;
        let centre = self.centre(square);
        let from = self.centre(line.from);
        let to = self.centre(line.to);
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let direction = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        // The stroke stops short of a piece or a sign at either end, so as not to spoil its outline.
        let clearance = |end| {
            let taken = self.diagram.board.occupied().has(end)
                || self
                    .diagram
                    .mark_on(end)
                    .is_some_and(|mark| mark == Mark::Attacked || self.sprites.sign(mark).is_some());
            if taken { height / direction.0.abs().max(direction.1.abs()) } else { 0.0 }
        };
        let start = clearance(line.from);
        let end = length - clearance(line.to);
        // On the smallest squares, the head of a one-step arrow would look like a piece.
        let has_head = line.style == StrokeStyle::Arrow && (height > 2.0 || end - start > 4.5);
        let inked = |x: f32, y: f32| {
            // A square's middle lies on the border between two rows of quarter cells. Shifting by half a
            // row makes a horizontal stroke fill one of those rows and not both.
            let x = x - from.0;
            let y = y + 0.5 - from.1;
            let along = x * direction.0 + y * direction.1;
            let aside = (x * direction.1 - y * direction.0).abs();
            let head = has_head && along > end - 2.6;
            along >= start
                && if head { aside < (end + 0.7 - along) * 0.8 } else { along <= end && aside <= 0.55 }
        };
        for (y, row) in tile.iter_mut().enumerate() {
            for (x, cell) in row.iter_mut().enumerate().filter(|(_, cell)| cell.0 == ' ') {
                let left = centre.0 - columns / 2.0 + x as f32;
                let top = centre.1 - height + 2.0 * y as f32;
                let quarters = [(1, 0.25, 0.5), (2, 0.75, 0.5), (4, 0.25, 1.5), (8, 0.75, 1.5)];
                let lit: usize =
                    quarters.iter().filter(|it| inked(left + it.1, top + it.2)).map(|it| it.0).sum();
                if lit > 0 {
                    *cell = (QUARTERS[lit], self.palette.line(line.style, cell.1.back));
                }
            }
        }
    }
}

/// Many fonts draw a block character short of the top of its cell, which leaves a seam through a piece.
/// A cell's background has no such gap. So where the piece fills all or most of a cell, the background
/// takes the piece's colour, and the character draws whatever is left.
fn seamless(c: char, ink: Ink) -> (char, Ink) {
    let swapped = Ink { fore: ink.back, back: ink.fore, ..ink };
    match c {
        '█' => (c, Ink { back: ink.fore, ..ink }),
        '▛' => ('▗', swapped),
        '▜' => ('▖', swapped),
        _ => (c, ink),
    }
}

/// Square brackets as tall as the square.
fn frame(tile: &mut Tile) {
    let last = tile.len() - 1;
    for (y, row) in tile.iter_mut().enumerate() {
        let [left, right] = match y {
            0 => ['┏', '┓'],
            _ if y == last => ['┗', '┛'],
            _ => ['┃', '┃'],
        };
        if let [first, .., end] = &mut row[..] {
            first.0 = left;
            end.0 = right;
        }
    }
}
