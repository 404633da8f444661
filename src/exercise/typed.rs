//! Reading the words and numbers of a typed line.

use crate::chess::{Square, fold};
use crate::source::nearest;
use crate::text::{Lang, Text, Word, msg};

pub const YES: Word = Word("word-yes");
pub const NO: Word = Word("word-no");
pub const NONE: Word = Word("word-none");
pub const DONE: Word = Word("word-done");
const FILLER: Word = Word("word-answer-filler");

/// The line folded, with its punctuation gone.
pub fn bare(line: &str) -> String {
    let line = line.replace(['\'', '’'], "");
    fold(&line.replace(|c: char| c.is_ascii_punctuation() || matches!(c, '¿' | '¡' | '“' | '”'), " "))
}

/// Whether a bare text holds a word such as "not".
pub fn denies(text: &str, lang: Lang) -> bool {
    text.split(' ').any(|word| Word("word-not").is(word, lang))
}

/// Whether a bare text holds a word that could tell one answer from another.
pub fn says_something(text: &str, lang: Lang) -> bool {
    let is_small = |word: &str| {
        [Word("word-list-filler"), Word("word-not"), Word("word-and"), YES]
            .iter()
            .any(|small| small.is(word, lang))
    };
    text.split(' ').any(|word| Square::parse(word).is_some() || word.len() > 2 && !is_small(word))
}

/// Which of `words` the line says, alone or in a short sentence: "it is mate", "no, it is pinned".
pub fn which(line: &str, words: &[Word], lang: Lang) -> Option<Word> {
    let fillers = FILLER.spellings(lang);
    let core = |text: &str| {
        text.split(' ')
            .filter(|word| !fillers.iter().any(|filler| filler == word))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let read = |text: &str| {
        let (text, mut words) = (bare(text), words.iter().copied());
        let (exact, said) = (words.clone().find(|word| word.is(&text, lang)), core(&text));
        exact.or_else(|| {
            words.find(|word| !said.is_empty() && word.spellings(lang).iter().any(|name| core(name) == said))
        })
    };
    // "Yes, checkmate" says more than its "yes", and "no, it is pinned" no more than its "no".
    let in_clauses = || {
        let mut clauses = line.split([',', ';', ':']).map(read);
        let first = clauses.next()??;
        let mut specific: Vec<Word> =
            [first].into_iter().chain(clauses.flatten()).filter(|word| ![YES, NO].contains(word)).collect();
        specific.dedup();
        (specific.len() < 2).then(|| specific.pop().unwrap_or(first))
    };
    read(line).or_else(in_clauses)
}

/// A count, in digits or in words.
pub fn number(line: &str, lang: Lang) -> Option<usize> {
    let text = bare(line);
    let fillers = FILLER.spellings(lang);
    let read = |word: &str| {
        let spelt = |lang| Word("word-numbers").spellings(lang).iter().position(|name| name == word);
        let other = [(NONE, 0), (Word("word-one"), 1), (Word("word-two"), 2)]
            .into_iter()
            .find(|(name, _)| name.is(word, lang));
        word.parse()
            .ok()
            .or_else(|| spelt(Lang::En))
            .or_else(|| spelt(lang))
            .or(other.map(|(_, number)| number))
    };
    let mut words =
        text.split(' ').filter(|word| read(word).is_some() || !fillers.iter().any(|filler| filler == word));
    words.next().filter(|_| words.next().is_none()).and_then(read)
}

/// The one square that the line names, as in "e4", "E 4" or "on e4"; or what to say if it does not.
pub fn square(line: &str, lang: Lang) -> Result<Square, Text> {
    let text = bare(line);
    let joined = text.replace(' ', "");
    let is_filler = |word: &str| Word("word-list-filler").is(word, lang) || FILLER.is(word, lang);
    let core: String = text.split(' ').filter(|word| !is_filler(word)).collect();
    Square::parse(&joined).or_else(|| Square::parse(&core)).ok_or_else(|| {
        let backwards = Square::parse(&joined.chars().rev().collect::<String>());
        backwards.map_or_else(
            || msg!("square-unreadable", typed = line.trim()),
            |square| msg!("square-backwards", square = square),
        )
    })
}

/// The word that `typed` is a slip of the fingers for, if one is close enough.
pub fn slip_for(typed: &str, words: &[Word], lang: Lang) -> Option<Word> {
    let spellings: Vec<_> = words.iter().map(|word| word.spellings(lang)).collect();
    let meant = nearest(typed, spellings.iter().flat_map(|names| names.iter().map(String::as_str)))?;
    words.iter().copied().find(|word| word.is(meant, lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_in_a_short_sentence() {
        assert_eq!(which("Yes, it is!", &[YES, NO], Lang::En), Some(YES));
        assert_eq!(which("NÃO, está cravada", &[YES, NO], Lang::Pt), Some(NO));
        assert_eq!(which("¡Sí!", &[YES, NO], Lang::Es), Some(YES));
    }

    #[test]
    fn not_knowing_is_not_a_no() {
        assert_eq!(which("não sei", &[YES, NO], Lang::Pt), None);
        assert_eq!(which("no sé", &[YES, NO], Lang::Es), None);
        assert_eq!(which("no idea", &[YES, NO], Lang::En), None);
    }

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
        assert_eq!(number("3 4", Lang::En), None);
        assert_eq!(number("e4", Lang::En), None);
    }
}
