//! One spelling for words that people type in many.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, and with single spaces for hyphens, underscores and any white space.
pub fn fold(text: &str) -> String {
    let plain = unaccented(text).to_lowercase();
    let words = plain.split(|c: char| c.is_whitespace() || matches!(c, '-' | '_'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Text without the quotation marks around it, straight or typeset. A shell takes them off; the REPL and
/// a pasted position have no shell.
pub fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”', '„', '‘', '’', '«', '»']).trim()
}

/// The same text in the same case, with plain letters, spaces and hyphens for their typeset kin.
pub(super) fn unaccented(text: &str) -> String {
    let invisible = |c| is_combining_mark(c) || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let plain = |c| if matches!(c, '‐'..='―' | '−') { '-' } else { c };
    text.nfkd().filter(|&c| !invisible(c)).map(plain).collect()
}
