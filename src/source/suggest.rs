//! What a misspelt word was probably meant to be.

use super::canonical;

/// The candidate that a slip of the fingers would turn into `typed`, if there is one.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = canonical(typed);
    let length = typed.chars().count();
    let slips = (length / 3).clamp(1, 3);
    candidates
        .into_iter()
        .map(|candidate| (canonical(candidate), candidate))
        .filter(|(spelt, _)| spelt.chars().count().abs_diff(length) <= slips)
        .map(|(spelt, candidate)| (strsim::osa_distance(&typed, &spelt), candidate))
        .filter(|&(distance, _)| distance <= slips && distance < length)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_recognised_and_another_word_is_not() {
        let keys = ["square", "side", "in", "to", "hint"];
        assert_eq!(nearest("sqaure", keys), Some("square"));
        assert_eq!(nearest("HINTS", keys), Some("hint"));
        assert_eq!(nearest("author", keys), None);
        assert_eq!(nearest("x", keys), None);
    }
}
