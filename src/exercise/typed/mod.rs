//! Reading what a learner types: words, numbers, squares and moves, in short sentences and with slips.

mod aside;
mod moves;
mod number;
mod slips;
mod square;
mod word;

pub(super) use aside::without_asides;
pub(super) use moves::destinations;
pub use number::number;
pub(super) use number::ordinal;
pub use slips::slip_for;
pub(super) use slips::{respelt, unstretched};
pub use square::square;
pub(super) use square::{file, line_of_squares, path, rank, run_of_squares};
pub use word::which;
pub(super) use word::{before_done, promotion, said, says_none};

use crate::chess::{Piece, fold};
use crate::text::{Lang, Word};

pub const YES: Word = Word("word-yes");
pub const NO: Word = Word("word-no");
pub const NONE: Word = Word("word-none");
pub const IMPOSSIBLE: Word = Word("word-impossible");
pub const DONE: Word = Word("word-done");
pub(super) const AND: Word = Word("word-and");
pub(super) const NOT: Word = Word("word-not");
pub(super) const ATTACKS: Word = Word("word-attacks");
/// What may surround an answer that is a word.
const FILLER: Word = Word("word-answer-filler");
/// Further words that may surround squares, besides those of [`FILLER`].
pub(super) const LIST_FILLER: Word = Word("word-list-filler");

/// The line folded, with only its letters, digits and figurines.
pub fn bare(line: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || Piece::from_figurine(c).is_some();
    fold(&fold(&line.replace(['\'', '’'], "")).replace(|c| !is_kept(c), " "))
}

/// Whether a folded word, such as "the" or "and", can be ignored next to a square or a number.
pub(super) fn is_small(word: &str, lang: Lang) -> bool {
    [FILLER, LIST_FILLER, AND].iter().any(|small| small.is(word, lang))
}

/// Whether a bare text holds a word such as "not".
pub(super) fn denies(text: &str, lang: Lang) -> bool {
    text.split(' ').any(|word| NOT.is(word, lang))
}
