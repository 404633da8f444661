//! Side lines in words, as a book prints them, so that what cannot be played out is still not lost.

use crate::chess::pgn::{Node, Note, Tree};
use crate::chess::{Side, notation};
use crate::text::Lang;

/// A move with its signs, and with its number if it is White's or is `numbered`: `12... Nf5?!`.
pub(super) fn label(node: &Node, numbered: bool, lang: Lang) -> String {
    let name = name(node, lang);
    if numbered || node.before.turn() == Side::White {
        format!("{} {name}", notation::number(&node.before))
    } else {
        name
    }
}

/// A move with its signs alone.
pub(super) fn name(node: &Node, lang: Lang) -> String {
    let name = node.m.map_or("--".to_owned(), |m| notation::san(&node.before, m, lang.lexicon()));
    node.signs().fold(name, |label, sign| {
        if sign.starts_with(['!', '?']) { label + sign } else { format!("{label} {sign}") }
    })
}

/// The whole side line that opens with `first`, those within it included.
pub(super) fn line(tree: &Tree, first: &Node, lang: Lang) -> String {
    joined([
        note(&first.lead),
        label(first, true, lang),
        note(&first.note),
        rest(tree, first, !first.note.is_empty(), lang),
    ])
}

/// A main line that opens with `first`, and the side lines that stand in place of that move.
pub(super) fn with_others(tree: &Tree, first: &Node, lang: Lang) -> String {
    let others = tree.instead_of(first).map(|other| format!("({})", line(tree, other, lang)));
    joined(std::iter::once(line(tree, first, lang)).chain(others))
}

/// The side line as feedback for a learner who has just played `first`: its comments, and then its moves
/// in brackets if any follow `first`.
pub(super) fn reply(tree: &Tree, first: &Node, lang: Lang) -> String {
    let moves = Some(rest(tree, first, false, lang)).filter(|rest| !rest.is_empty());
    let moves = moves.map(|rest| format!("({} {rest})", label(first, true, lang)));
    joined([note(&first.lead), note(&first.note), moves.unwrap_or_default()])
}

/// Whether any comment stands in the side line that opens with `first`.
pub(super) fn has_comments(tree: &Tree, first: &Node) -> bool {
    std::iter::once(first).chain(tree.line(first)).any(|node| {
        !node.lead.is_empty()
            || !node.note.is_empty()
            || tree.instead_of(node).any(|other| has_comments(tree, other))
    })
}

/// The moves and comments that follow `first`. A move of Black's gets its number where a comment or a
/// side line has `interrupted` the moves. The PGN reader's limit on depth bounds the recursion.
fn rest(tree: &Tree, first: &Node, mut interrupted: bool, lang: Lang) -> String {
    let mut parts = Vec::new();
    for node in tree.line(first) {
        parts.extend([note(&node.lead), label(node, interrupted, lang), note(&node.note)]);
        let length = parts.len();
        parts.extend(tree.instead_of(node).map(|other| format!("({})", line(tree, other, lang))));
        interrupted = !node.note.is_empty() || parts.len() > length;
    }
    joined(parts)
}

/// A comment with no board to draw on lists its squares and arrows.
fn note(note: &Note) -> String {
    let squares = note.marks.sorted().into_iter().map(|square| square.to_string());
    let drawn: Vec<String> =
        squares.chain(note.arrows.iter().map(|m| format!("{}→{}", m.from, m.to))).collect();
    let question = note.quiz.as_ref().and_then(|quiz| quiz.wording("")).map(|its| its.question.clone());
    joined([
        note.text.clone(),
        question.unwrap_or_default(),
        if drawn.is_empty() { String::new() } else { format!("[{}]", drawn.join(", ")) },
    ])
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
