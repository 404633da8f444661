//! What a lesson file's name says.

use unicode_normalization::UnicodeNormalization;

use crate::chess::fold;

/// A lesson file's name or path without its ending, or `None` if it is not named as a lesson.
/// Notepad adds `.txt` to the name that it is given.
pub fn stem(name: &str) -> Option<&str> {
    [".toml", ".toml.txt"].into_iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// The id of a lesson that gives none: its file's stem, less a leading number.
pub fn default_id(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = stem(name).or_else(|| name.rsplit_once('.').map(|(stem, _)| stem)).unwrap_or(name);
    let is_separator = |c| matches!(c, '-' | '_' | '.' | ' ');
    let unnumbered = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = unnumbered.strip_prefix(is_separator).map(|words| words.trim_start_matches(is_separator));
    // macOS hands over names with their accents decomposed.
    words.filter(|words| !words.is_empty()).unwrap_or(stem).nfc().collect()
}

/// A key that sorts names as people do: without regard to case or accents, and numbers by their size.
pub fn natural_order(path: &str) -> Vec<(String, usize, String)> {
    let name = fold(stem(path).unwrap_or(path));
    let mut rest = name.as_str();
    let mut key = Vec::new();
    while !rest.is_empty() {
        let (words, tail) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        let (digits, tail) = tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        let digits = digits.trim_start_matches('0');
        key.push((words.to_owned(), digits.len(), digits.to_owned()));
        rest = tail;
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_the_stem_less_a_leading_number() {
        let paths =
            ["lessons/03-rook.toml", "C:\\x\\2. pea\u{303}o.TOML", "7.toml", "8queens.toml.txt", "a.txt"];
        assert_eq!(paths.map(default_id), ["rook", "peão", "7", "8queens", "a"]);
    }
}
