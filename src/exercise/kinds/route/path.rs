//! Reading squares in a row: `a4 h4 h8`, `a1-a4-h4`, `a4h4`, `from a1 to a4 and then h4`.

use crate::chess::{Piece, Role, Square};
use crate::exercise::typed;
use crate::text::Lang;

/// The squares of a line that holds nothing else, but perhaps for the name or letter of `role`.
pub fn squares(line: &str, role: Option<Role>, lang: Lang) -> Option<Vec<Square>> {
    let lexicon = lang.lexicon();
    let names_role = |c: char| {
        role.is_some()
            && role == Piece::from_figurine(c).map(|piece| piece.role).or(lexicon.role_of_letter(c))
    };
    let unnumbered = |word| unnumbered(word).unwrap_or(word);
    let words =
        typed::bare(&line.split_whitespace().map(unnumbered).collect::<Vec<_>>().join(" ").replace('→', " "));
    let mut squares = Vec::new();
    for word in words.split_whitespace() {
        let passed_over =
            [&lexicon.fillers, &lexicon.and].iter().any(|words| words.iter().any(|its| its == word))
                || role.is_some() && lexicon.role(word) == role;
        if !passed_over {
            squares.extend(run(word).or_else(|| run(word.strip_prefix(names_role)?))?);
        }
    }
    (!squares.is_empty()).then_some(squares)
}

fn unnumbered(word: &str) -> Option<&str> {
    word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.')
}

fn run(word: &str) -> Option<Vec<Square>> {
    word.as_bytes().chunks(2).map(|name| Square::parse(str::from_utf8(name).ok()?)).collect()
}
