//! Boards with one line to a rank: `compact` in glyphs, and `ascii` in letters.

use super::palette::{Accent, Palette};
use super::row::{Ink, Row};
use super::signs::{self, Alphabet};
use crate::chess::{Piece, Role, Shade, Side, Square};
use crate::text::{Diagram, Lang, Mark, Shading};

/// Marks a dark square where there is no colour to do it.
pub const DARK: char = ':';

#[derive(Clone, Copy)]
pub struct Small {
    pub alphabet: Alphabet,
    pub palette: Palette,
    pub lang: Lang,
}

/// One square: what is on it, between two edges.
struct Tile {
    edges: Option<[char; 2]>,
    edge_ink: Ink,
    middle: Row,
}

impl Small {
    /// Whether the squares themselves are coloured.
    pub fn is_painted(self) -> bool {
        self.alphabet == Alphabet::Unicode && self.palette.depth.is_some()
    }

    pub fn piece(self, piece: Piece) -> String {
        let letter = self.lang.lexicon().letter(piece.role);
        match (self.alphabet, piece.side) {
            (Alphabet::Ascii, Side::White) => letter.into(),
            (Alphabet::Ascii, Side::Black) => letter.to_ascii_lowercase().into(),
            (Alphabet::Unicode, side) => {
                // In colour both sides take the solid glyphs: a hollow one is too faint to show its ink.
                let glyph = piece.role.of(if self.is_painted() { Side::Black } else { side }).figurine();
                // The selector asks for the pawn as text, which some terminals would draw as a wide emoji.
                let pawn = glyph == Role::Pawn.of(Side::Black).figurine();
                format!("{glyph}{}", if pawn { "\u{fe0e}" } else { "" })
            }
        }
    }

    fn tile(self, diagram: &Diagram, square: Square) -> Tile {
        let piece = diagram.board.piece_at(square);
        let mark = diagram.mark_on(square);
        let painted = self.is_painted();
        let ink = match mark {
            _ if painted => self.palette.square(diagram, square),
            Some(mark) => self.palette.bare_mark(mark),
            None => Ink::default(),
        };
        let hatched = !painted && diagram.shading == Shading::Shown && square.shade() == Shade::Dark;
        let middle = match (piece, mark, signs::stroke(diagram, square, self.alphabet)) {
            (Some(piece), ..) if painted => {
                Row::new(self.piece(piece), self.palette.piece(piece.side, ink.back))
            }
            (Some(piece), ..) => Row::new(self.piece(piece), ink),
            (_, Some(mark), _) => Row::new(signs::sign(mark, self.alphabet), ink),
            (.., Some((stroke, style))) if painted => {
                Row::new(stroke.to_string(), self.palette.line(style, ink.back))
            }
            (.., Some((stroke, _))) => Row::new(stroke.to_string(), self.palette.text(Accent::Strong)),
            _ if painted => Row::new(" ", ink),
            _ => Row::plain(if hatched { DARK } else { '.' }.to_string()),
        };
        let brackets = mark.and_then(|mark| signs::brackets(mark, piece.is_some(), self.alphabet));
        // Bold edges would crowd a glyph, which is small enough already.
        let edge_ink = Ink { bold: ink.bold && !painted, ..ink };
        Tile { edges: brackets.or(hatched.then_some([DARK; 2])), edge_ink, middle }
    }

    /// A marked square as the legend shows it.
    pub fn sample(self, diagram: &Diagram, square: Square) -> Row {
        let tile = self.tile(diagram, square);
        if tile.edges.is_some() || self.is_painted() { tile.wide() } else { tile.middle }
    }

    pub fn draw(self, diagram: &Diagram) -> Vec<Row> {
        let squares = signs::rows(diagram);
        let tiles: Vec<Vec<Tile>> = squares
            .iter()
            .map(|row| row.iter().map(|&square| self.tile(diagram, square)).collect())
            .collect();
        // On the narrow board, neighbouring squares share the column between them for their brackets. A row
        // is crowded, and needs the wide board, if it would be unclear which square a bracket belongs to.
        let crowded = |row: &Vec<Tile>| {
            row.windows(3).any(|near| near.iter().flat_map(|tile| tile.edges).count() > 1)
                || row.windows(2).any(|pair| pair[0].runs_into(&pair[1]) || pair[1].runs_into(&pair[0]))
        };
        let numbered = diagram.marks.iter().any(|(_, mark)| matches!(mark, Mark::Visit(_)));
        let wide = self.alphabet == Alphabet::Unicode || numbered || tiles.iter().any(crowded);

        let margin = if self.alphabet == Alphabet::Ascii { "  " } else { " " };
        let mut rows = Vec::new();
        for (squares, tiles) in squares.iter().zip(&tiles) {
            let label = Row::plain(format!("{margin}{} ", squares[0].rank_number()));
            rows.push(if wide {
                tiles.iter().fold(label, |row, tile| row.then(&tile.wide()))
            } else {
                narrow(label, tiles)
            });
        }
        let file = |square: &Square| format!(" {}{}", square.file_letter(), if wide { " " } else { "" });
        let files: String = squares.iter().take(1).flatten().map(file).collect();
        rows.push(Row::plain(format!("{margin}  {files}")));
        rows
    }
}

impl Tile {
    /// Whether its edge is the same character as its neighbour's sign, as in `+p++`.
    fn runs_into(&self, neighbour: &Self) -> bool {
        self.edges.is_some_and(|[edge, _]| neighbour.middle == Row::new(edge.to_string(), neighbour.edge_ink))
    }

    /// The square drawn three columns wide.
    fn wide(&self) -> Row {
        let [left, right] = self.edges.unwrap_or([' '; 2]).map(String::from);
        let left = if self.middle.width() > 1 { "" } else { &left };
        Row::new(left, self.edge_ink).then(&self.middle).with(right, self.edge_ink)
    }
}

/// Adds a rank to `row`, at two columns to a square: neighbours share the column between them.
fn narrow(mut row: Row, tiles: &[Tile]) -> Row {
    let edge = |tile: &Tile, side: usize| Some(Row::new(tile.edges?[side].to_string(), tile.edge_ink));
    let mut closing = None;
    for tile in tiles {
        row = row.then(&edge(tile, 0).or(closing).unwrap_or_else(|| Row::plain(" "))).then(&tile.middle);
        closing = edge(tile, 1);
    }
    row.then(&closing.unwrap_or_else(|| Row::plain(" ")))
}
