//! Numbers, in digits or in words.

use super::{ATTACKS, NONE, bare, is_small};
use crate::text::{Lang, Word};

/// The index of a folded word in a list of counting words, such as "zero, one, two". English is tried
/// first, because a language's list has the English words appended, at the wrong indices.
fn place(list: Word, word: &str, lang: Lang) -> Option<usize> {
    [Lang::En, lang].into_iter().find_map(|lang| list.spellings(lang).iter().position(|name| name == word))
}

/// The number that one word is, as it is said in counting.
pub(super) fn cardinal(word: &str, lang: Lang) -> Option<usize> {
    word.parse().ok().or_else(|| place(Word("word-numbers"), word, lang))
}

/// The number that "third", "3rd" or "3ª" is, up to the eighth.
pub fn ordinal(word: &str, lang: Lang) -> Option<usize> {
    let digits = ["st", "nd", "rd", "th", "a", "o"].iter().find_map(|ending| word.strip_suffix(ending));
    digits
        .and_then(|digits| digits.parse().ok())
        .or_else(|| Some(place(Word("word-ordinals"), word, lang)? + 1))
}

/// The number that one word is, in any of its forms.
fn numeral(word: &str, lang: Lang) -> Option<usize> {
    let other = [(NONE, 0), (Word("word-one"), 1), (Word("word-two"), 2)];
    cardinal(word, lang)
        .or_else(|| place(Word("word-tens"), word, lang).map(|place| 30 + 10 * place))
        .or_else(|| other.into_iter().find(|(name, _)| name.is(word, lang)).map(|(_, number)| number))
}

/// A count: "21", "twenty-one squares", "the queen attacks 21", "7+7+7 = 21".
pub fn number(line: &str, lang: Lang) -> Option<usize> {
    let is_negative = |word: &str| {
        word.strip_prefix(['-', '−', '–']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if line.split_whitespace().any(is_negative) {
        return None;
    }
    let text = bare(line.rsplit('=').next()?);
    let mut words: Vec<&str> = text.split(' ').collect();
    let is_numeral = |word: &&str| numeral(word, lang).is_some();
    if let Some(verb) = words.iter().position(|word| ATTACKS.is(word, lang)) {
        let subject = if words[..verb].iter().any(is_numeral) { verb } else { 0 };
        words.drain(subject..=verb);
    }
    words.retain(|word| is_numeral(word) || !is_small(word, lang));
    let unit = |word| numeral(word, lang).filter(|unit| (1..10).contains(unit));
    match *words {
        [word] => numeral(word, lang).or_else(|| {
            let prefixes = Word("word-twenty-and").spellings(lang);
            Some(20 + unit(prefixes.iter().find_map(|prefix| word.strip_prefix(prefix.as_str()))?)?)
        }),
        [tens, units] if !words.concat().contains(|c: char| c.is_ascii_digit()) => {
            Some(numeral(tens, lang).filter(|tens| *tens >= 20 && tens % 10 == 0)? + unit(units)?)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_in_digits_or_words() {
        for (line, lang, value) in [
            ("8", Lang::En, 8),
            ("eight squares", Lang::En, 8),
            ("duas", Lang::Pt, 2),
            ("catorce", Lang::Es, 14),
            ("none", Lang::Pt, 0),
        ] {
            assert_eq!(number(line, lang), Some(value), "{line}");
        }
        for line in ["3 4", "e4", "a rook and 2 pawns"] {
            assert_eq!(number(line, Lang::En), None, "{line}");
        }
    }
}
