//! The characters that draw marks and strokes. They differ in shape, so a board can be read without colour.

use crate::chess::{Side, Square, attacks};
use crate::text::{Diagram, Mark, Stroke, StrokeStyle};

/// The characters that a board may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Ascii,
    Unicode,
}

/// What stands on an empty square with this mark.
pub fn sign(mark: Mark, alphabet: Alphabet) -> String {
    let [ascii, unicode] = match mark {
        Mark::Visit(number) | Mark::Heat(number) => return number.to_string(),
        Mark::Focus => ['.', ' '],
        Mark::Mystery => ['?', '?'],
        Mark::Note => ['o', '●'],
        Mark::Found => ['+', '✓'],
        Mark::Missed => ['?', '?'],
        Mark::Wrong => ['x', '✗'],
        Mark::Cause => ['@', '◆'],
        Mark::Attacked => ['#', '#'],
        Mark::LastMove => ['_', '·'],
        Mark::Check => ['!', '!'],
        Mark::Star => ['*', '★'],
    };
    if alphabet == Alphabet::Ascii { ascii } else { unicode }.into()
}

/// What stands on each side of a marked square, if anything does.
pub fn brackets(mark: Mark, occupied: bool, alphabet: Alphabet) -> Option<[char; 2]> {
    Some(match mark {
        Mark::Focus | Mark::Mystery => ['[', ']'],
        _ if !occupied => return None,
        Mark::Note | Mark::Visit(_) => ['(', ')'],
        Mark::Cause => ['<', '>'],
        // An x on each side would read as two more pieces.
        Mark::Wrong if alphabet == Alphabet::Ascii => ['>', '<'],
        _ => [sign(mark, alphabet).chars().next()?; 2],
    })
}

/// The squares as they are seen: rows from the top, each from the left.
pub fn rows(diagram: &Diagram) -> Vec<Vec<Square>> {
    let turned = |n: u8| if diagram.view == Side::White { n } else { diagram.size - 1 - n };
    let row = |rank| (0..diagram.size).map(|file| Square::new(turned(file), rank)).collect();
    (0..diagram.size).rev().map(turned).map(row).collect()
}

/// The character to draw on `square` for the last [`Stroke`] that crosses it or ends on it, with that
/// stroke's style.
pub fn stroke(diagram: &Diagram, square: Square, alphabet: Alphabet) -> Option<(char, StrokeStyle)> {
    let crosses = |line: &&Stroke| line.to == square || attacks::between(line.from, line.to).has(square);
    let line = diagram.lines.iter().rev().find(crosses)?;
    let (files, ranks) = line.from.delta(line.to);
    let ahead = diagram.view.forward();
    // The direction on the screen, as an index into a 3×3 grid read row by row: 0 is up and left, 1 is
    // up, and 8 is down and right.
    let direction = (1 - ahead * ranks.signum()) * 3 + 1 + ahead * files.signum();
    let strokes = match (alphabet, line.style) {
        (Alphabet::Ascii, _) if line.to == square => "^^^<.>vvv",
        (Alphabet::Ascii, _) => "\\|/-.-/|\\",
        (Alphabet::Unicode, StrokeStyle::Attack) if line.to != square => "╲┃╱━ ━╱┃╲",
        (Alphabet::Unicode, _) => "⇖⇑⇗⇐ ⇒⇙⇓⇘",
    };
    Some((strokes.chars().nth(usize::try_from(direction).ok()?)?, line.style))
}
