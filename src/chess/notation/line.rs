//! Several moves in one text: one after another, or side by side as alternatives.

use super::pattern::{Pattern, patterns};
use super::tokens::without_number;
use super::{Reading, read};
use crate::chess::{Lexicon, Move, Position, Square, fold};

/// The first move of a line that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineError {
    pub before: Position,
    pub token: String,
    pub reading: Reading,
}

/// The longest that a move in words is taken to be.
const MOST_WORDS: usize = 12;

/// Reads moves played in turn, with or without their numbers and a result: `1. e4 e5 2.Nf3`.
pub fn read_line(position: &Position, text: &str, lexicon: &Lexicon) -> Result<Vec<Move>, Box<LineError>> {
    let mut before = *position;
    let mut moves = Vec::new();
    for clause in clauses(text, lexicon) {
        for token in segments(&clause, lexicon) {
            match read(&before, &token, lexicon) {
                Reading::Legal { m, .. } => {
                    before = before.after(m);
                    moves.push(m);
                }
                reading => return Err(Box::new(LineError { before, token, reading })),
            }
        }
    }
    Ok(moves)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turns {
    Alternate,
    /// A side may move again, so that one piece can be shown walking about.
    Free,
}

/// The moves of `text` as far as they are legal, each with the position before it; and the first that is not.
pub fn walk(
    start: &Position,
    text: &str,
    turns: Turns,
    lexicon: &Lexicon,
) -> (Vec<(Position, Move)>, Option<String>) {
    let mut plies = Vec::new();
    let mut position = *start;
    for typed in split_moves(text, lexicon) {
        let legal = |before: Position| match read(&before, &typed, lexicon) {
            Reading::Legal { m, .. } if before.is_playable() => Some((before, m)),
            _ => None,
        };
        let out_of_turn = || legal(position.with_turn(!position.turn())).filter(|_| turns == Turns::Free);
        let Some((before, m)) = legal(position).or_else(out_of_turn) else { return (plies, Some(typed)) };
        plies.push((before, m));
        position = before.after(m);
    }
    (plies, None)
}

/// Cuts a list of moves, such as "Kb2, Kb3 and Ra4", into those moves. Two squares alone between commas
/// ("a3 b2") are one move. A stretch with an unreadable word ("knigt to f3") stays whole, so that its
/// "f3" is not taken for a move.
pub fn split_moves(text: &str, lexicon: &Lexicon) -> Vec<String> {
    let split = |clause: Vec<&str>| {
        let moves = segments(&clause, lexicon);
        let two_squares =
            matches!(*clause, [from, to, ..] if Square::parse(from).is_some() && is_bare_square(to));
        let whole = two_squares && is_move(&clause, lexicon) || !moves.iter().all(|m| is_move(&[m], lexicon));
        if whole { vec![clause.join(" ")] } else { moves }
    };
    clauses(text, lexicon).into_iter().flat_map(split).collect()
}

/// Whether a move names only where it lands: `e8`, `e8q` or `f3+`, but not `e2e4`.
pub fn is_bare_square(word: &str) -> bool {
    word.get(..2).and_then(Square::parse).is_some() && word.matches(|c: char| c.is_ascii_digit()).count() == 1
}

/// The words between commas, conjunctions and move numbers. What only finishes a move, as in
/// "rook takes e6, check", stays with it.
fn clauses<'a>(text: &'a str, lexicon: &Lexicon) -> Vec<Vec<&'a str>> {
    let mut cut: Vec<Vec<&str>> = Vec::new();
    for stretch in text.split([',', ';', '\n']) {
        cut.push(Vec::new());
        let mut words = stretch.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let unnumbered = without_number(word);
            // The Portuguese "e" is also a file: "e toma d5".
            let captures =
                words.peek().is_some_and(|next| fold(next) == "x" || lexicon.takes.contains(&fold(next)));
            let parts = lexicon.and.contains(&fold(word)) && !(word.len() == 1 && captures)
                || word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
                || ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word);
            if parts || unnumbered.len() < word.len() {
                cut.push(Vec::new());
            }
            if let Some(clause) = cut.last_mut().filter(|_| !parts && !unnumbered.is_empty()) {
                clause.push(unnumbered);
            }
        }
    }
    let mut clauses: Vec<Vec<&str>> = Vec::new();
    for clause in cut.into_iter().filter(|clause| !clause.is_empty()) {
        let finishes = |last: &&mut Vec<&str>| {
            last.len() + clause.len() <= MOST_WORDS
                && !clause.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()))
                && is_move(&[last.as_slice(), &clause].concat(), lexicon)
                && !matches!(patterns(&clause.join(" "), lexicon).first(), Some(Pattern::Castle(_)))
        };
        match clauses.last_mut().filter(finishes) {
            Some(last) => last.extend(clause),
            None => clauses.push(clause),
        }
    }
    clauses
}

/// Cuts `words` into moves, each time taking the longest run of words that reads as one move. A word
/// that starts no move is given by itself.
fn segments(mut words: &[&str], lexicon: &Lexicon) -> Vec<String> {
    let mut moves = Vec::new();
    while !words.is_empty() {
        let is_whole = |word: &&str| {
            word.contains(|c: char| c.is_ascii_digit() || c == '-') && is_move(&[word], lexicon)
        };
        let two_moves = words.len() > 1 && words[..2].iter().all(is_whole);
        let longest = if two_moves { 1 } else { words.len().min(MOST_WORDS) };
        let length = (2..=longest).rev().find(|&length| is_move(&words[..length], lexicon)).unwrap_or(1);
        moves.push(words[..length].join(" "));
        words = &words[length..];
    }
    moves
}

fn is_move(words: &[&str], lexicon: &Lexicon) -> bool {
    patterns(&words.join(" "), lexicon).iter().any(|pattern| match pattern {
        Pattern::Ordinary(said) => words.len() == 1 && !words[0].contains(' ') || said.could_promote(),
        Pattern::Castle(_) => true,
    })
}
