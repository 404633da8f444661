//! One spelling for words that people type in many.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, and with single spaces for hyphens, underscores and any white space.
pub fn fold(text: &str) -> String {
    let plain = unaccented(text).to_lowercase();
    let words = plain.split(|c: char| c.is_whitespace() || matches!(c, '-' | '_'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Text without the quotation marks around it, straight or typeset. On a command line the shell takes
/// them off, but they are still there in what is typed at the prompt or pasted as a position.
pub fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”', '„', '‘', '’', '«', '»']).trim()
}

/// The text without accents or invisible characters, and with ordinary letters, spaces and hyphens in
/// place of typeset ones. Capitals are kept.
pub(super) fn unaccented(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let invisible = |c| is_combining_mark(c) || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let plain = |c| if matches!(c, '‐'..='―' | '−') { '-' } else { c };
    text.nfkd().filter(|&c| !invisible(c)).map(plain).collect()
}
