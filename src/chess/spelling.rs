//! One spelling for words that people type in many.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, and with single spaces for hyphens, underscores and any white space.
pub fn fold(text: &str) -> String {
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    let words = plain.split(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '‐' | '–' | '—'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
