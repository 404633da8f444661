//! A diagram as SVG. Every mark has a shape of its own, so that none depends on colour.

use maud::html;

use super::{Html, pieces};
use crate::chess::{Shade, Side, Square};
use crate::text::{Diagram, Lang, Mark, Shading, Stroke, StrokeStyle, Text, describe};

/// The side of a square.
const UNIT: i32 = 100;
/// The room for the letters and the numbers.
const MARGIN: i32 = 52;
/// Light enough for a black piece to stand out after a photocopy.
const DARK: &str = "#c6c6c6";

/// The board, as wide as what holds it. Its caption is the caller's to place.
pub fn diagram(diagram: &Diagram, lang: Lang) -> Html {
    let size = diagram.size;
    let side = i32::from(diagram.size) * UNIT;
    let squares = || Square::all().filter(|square| square.file() < size && square.rank() < size);
    let dark = squares().filter(|square| square.shade() == Shade::Dark).map(|square| corner(diagram, square));
    let grid = (1..i32::from(size)).map(|line| format!("M{0} 0v{side}M0 {0}h{side}", line * UNIT));
    let described = Text::Sentences(describe::position(diagram)).plain(lang);
    let frame = format!("-{MARGIN} -6 {0} {0}", side + MARGIN + 6);
    html! {
        svg.board viewBox=(frame) role="img" aria-label=(described) text-anchor="middle" {
            rect width=(side) height=(side) fill="#fff" {}
            @if diagram.shading == Shading::Hidden {
                path d=(grid.collect::<String>()) stroke="#000" stroke-width="2" {}
            } @else {
                path d=(dark.map(|(x, y)| format!("M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z")).collect::<String>()) fill=(DARK) {}
            }
            rect width=(side) height=(side) fill="none" stroke="#000" stroke-width="6" {}
            g font-size="40" {
                @for square in (0..size).map(|index| Square::new(index, index)) {
                    @let (x, y) = corner(diagram, square);
                    text x=(x + UNIT / 2) y=(side + 41) { (square.file_letter()) }
                    text x="-28" y=(y + 64) { (square.rank_number()) }
                }
            }
            @for &(square, meaning) in &diagram.marks {
                @let (x, y) = corner(diagram, square);
                g transform={ "translate(" (x) " " (y) ")" } fill="none" stroke="#000" stroke-width="6" {
                    (mark(meaning, diagram.board.occupied().has(square)))
                }
            }
            @for line in diagram.lines.iter().filter(|line| line.from != line.to) { (arrow(diagram, line)) }
            @for square in squares().filter(|_| !diagram.blindfold) {
                @if let Some(piece) = diagram.board.piece_at(square) {
                    @let (x, y) = corner(diagram, square);
                    (pieces::piece(piece, x, y))
                }
            }
        }
    }
}

/// A square's top left corner.
fn corner(diagram: &Diagram, square: Square) -> (i32, i32) {
    let file = i32::from(square.file());
    let rank = i32::from(square.rank());
    let last = i32::from(diagram.size) - 1;
    let (column, row) = if diagram.view == Side::White { (file, last - rank) } else { (last - file, rank) };
    (column * UNIT, row * UNIT)
}

/// A mark, which shows around the piece if the square is `occupied`.
fn mark(mark: Mark, occupied: bool) -> Html {
    let label = |label: &str| html! { text x="50" y="70" font-size="56" font-weight="700" fill="#000" stroke="none" { (label) } };
    let frame = html! { rect x="4" y="4" width="92" height="92" stroke-width="8" {} };
    html! {
        @match mark {
            Mark::Focus => (frame),
            Mark::Mystery => { (frame) @if !occupied { (label("?")) } }
            Mark::Found if !occupied => circle cx="50" cy="50" r="17" fill="#000" {},
            Mark::Note if !occupied => circle cx="50" cy="50" r="22" fill="#fff" {},
            Mark::Note | Mark::Cause | Mark::Found => circle cx="50" cy="50" r="46" stroke-width="5" {},
            Mark::Missed | Mark::Check => circle cx="50" cy="50" r="46" stroke-width="5" stroke-dasharray="9 9" {},
            Mark::Wrong => path d="M10 10l80 80m0-80l-80 80" {},
            Mark::Attacked => path d="M34 34l32 32m0-32l-32 32" {},
            Mark::LastMove => path d="M5 27V5h22M73 5h22v22M95 73v22H73M27 95H5V73" stroke-width="5" {},
            Mark::Star => path d="M50 14l10 25l27 2l-21 17l7 27l-23-15l-23 15l7-27l-21-17l27-2z" fill="#fff" stroke-width="5"
                stroke-linejoin="round" transform=[occupied.then_some("translate(58 -2) scale(.44)")] {},
            Mark::Visit(number) => @if !occupied { (label(&number.to_string())) },
            Mark::Heat(heat) => {
                rect width="100" height="100" fill="#d22" fill-opacity=(f32::from(heat) / 4.0) stroke="none" {}
                @for pip in 0..i32::from(heat) { circle cx=(14 + 20 * pip) cy="14" r="7" fill="#000" stroke="none" {} }
            }
        }
    }
}

/// An arrow, drawn along the x axis and then rotated into place. Pieces are drawn over arrows, so it
/// stops short of a piece that it points at, which would otherwise hide its head.
fn arrow(diagram: &Diagram, line: &Stroke) -> Html {
    let (x, y) = corner(diagram, line.from);
    let (to_x, to_y) = corner(diagram, line.to);
    let across = f64::from(to_x - x);
    let down = f64::from(to_y - y);
    let short = if diagram.board.occupied().has(line.to) { 36.0 } else { 12.0 };
    let tip = across.hypot(down).round() - short;
    let angle = down.atan2(across).to_degrees();
    let neck = tip - 34.0;
    let width = if line.style == StrokeStyle::Arrow { 6 } else { 3 };
    let outline = format!("M28 -{width}H{neck}V-19L{tip} 0L{neck} 19V{width}H28z");
    let place = format!("translate({} {}) rotate({angle:.1})", x + UNIT / 2, y + UNIT / 2);
    html! { path d=(outline) transform=(place) fill="#333" stroke="#fff" stroke-width="5" paint-order="stroke" {} }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Board;

    #[test]
    fn a_board_is_drawn_from_the_side_of_its_viewer() {
        let white = Diagram::new(&Board::start());
        let black = Diagram { view: Side::Black, ..white.clone() };
        let king = |x, y| {
            format!("href=\"#piece-king\" x=\"{x}\" y=\"{y}\" width=\"100\" height=\"100\" fill=\"#fff\"")
        };
        assert!(diagram(&white, Lang::En).0.contains(&king(400, 700)));
        assert!(diagram(&black, Lang::En).0.contains(&king(300, 0)));
    }

    #[test]
    fn hidden_shading_and_a_blindfold_give_nothing_away() {
        let hidden = Diagram { shading: Shading::Hidden, blindfold: true, ..Diagram::new(&Board::start()) };
        let svg = diagram(&hidden, Lang::En).0;
        assert!(!svg.contains(DARK) && !svg.contains("<use"), "{svg}");
    }
}
