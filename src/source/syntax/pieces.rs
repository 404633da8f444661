//! Reading a long text some steps at a time, since the `toml` crate needs fifty times a text's length
//! in memory to read it.

use toml_parser::lexer::TokenKind;

use super::valid;
use crate::source::{Fields, Item, Span, Value};

/// The bytes in a piece, about.
pub(super) const LENGTH: usize = 1 << 16;

/// What [`valid::table`] gives for the whole text.
pub(super) fn read(text: &str, length: usize) -> Result<Fields, Span> {
    let mut starts = vec![0];
    if text.len() > length {
        // The first heading is never a cut, so the first piece has the list of steps that later
        // pieces add to.
        for heading in headings(text).skip(1) {
            if starts.last().is_some_and(|start| heading - start >= length) {
                starts.push(heading);
            }
        }
    }
    starts.push(text.len());
    let mut whole = valid::table(text, 0..starts[1])?;
    for piece in starts[1..].windows(2) {
        if !add_steps(&mut whole, valid::table(text, piece[0]..piece[1])?) {
            return valid::table(text, 0..text.len());
        }
    }
    Ok(whole)
}

/// Where the lines start that are `[[step]]` or the like. A line of a long string is not one.
fn headings(text: &str) -> impl Iterator<Item = usize> {
    let line_ends = toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Newline);
    line_ends.map(|token| token.span().end()).filter(|&start| {
        let inner = text[start..].trim_start_matches([' ', '\t']).strip_prefix("[[");
        let name = inner.and_then(|inner| inner.split(']').next()).unwrap_or_default().trim();
        name.eq_ignore_ascii_case("step") || name.eq_ignore_ascii_case("steps")
    })
}

/// Appends the steps of a later piece to `whole`. Gives false if the piece holds anything but more steps
/// of the same list, and the caller then reads the text in one go.
fn add_steps(whole: &mut Fields, mut piece: Fields) -> bool {
    let [later] = &mut piece.entries[..] else { return false };
    // TOML forbids adding to a list written as `step = […]`, but such a list cannot be the last key
    // here: the first piece has a `[[step]]` heading, which must come after any such line.
    let earlier = whole.entries.last_mut().filter(|earlier| earlier.key == later.key);
    match (earlier.map(|earlier| &mut earlier.item), &mut later.item.value) {
        (Some(Item { value: Value::List(steps), .. }), Value::List(more)) => steps.append(more),
        _ => return false,
    }
    true
}
