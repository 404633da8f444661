//! Reading the words and numbers of a typed line.

use crate::chess::{Bitboard, Piece, Role, Square, fold};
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
    let mut clauses: Vec<String> = line.split([',', ';', ':']).map(bare).collect();
    if clauses.iter().any(|clause| Word("word-unsure").is(clause, lang)) {
        return None;
    }
    let whole = read(line);
    let opening = clauses.first_mut()?;
    for hedge in Word("word-hedge").spellings(lang).iter() {
        if let Some(rest) = opening.strip_prefix(&format!("{hedge} ")) {
            *opening = rest.to_owned();
        }
    }
    // A "yes" needs no comma. A "no" does, or "no idea" would be one.
    let is_yes = |word: &str| [lang, Lang::En].iter().any(|&lang| fold(&YES.shown(lang)) == word);
    let parted = opening.split_once(' ').filter(|&(first, rest)| is_yes(first) && !denies(rest, lang));
    if let Some(parts) = parted.map(|(first, rest)| [first.to_owned(), rest.to_owned()]) {
        clauses.splice(..1, parts);
    }
    // "Yes, checkmate" says more than its "yes", and "no, it is pinned" no more than its "no".
    let in_clauses = || {
        let mut clauses = clauses.iter().map(|clause| read(clause));
        let first = clauses.next()??;
        let mut specific: Vec<Word> =
            [first].into_iter().chain(clauses.flatten()).filter(|word| ![YES, NO].contains(word)).collect();
        specific.dedup();
        (specific.len() < 2).then(|| specific.pop().unwrap_or(first))
    };
    whole.or_else(in_clauses)
}

/// The piece for a pawn to become, named alone: by its word, its letter or its figurine.
pub fn promotion(line: &str, lang: Lang) -> Option<Role> {
    let (word, text) = (which(line, &Role::PROMOTIONS.map(Word::role), lang), bare(line));
    Role::PROMOTIONS.into_iter().find(|&role| {
        let figurines = Piece::all().filter(|piece| piece.role == role).map(Piece::figurine);
        let mut signs = [role.letter(), lang.lexicon().letter(role)].into_iter().chain(figurines);
        word == Some(Word::role(role)) || signs.any(|sign| text == sign.to_ascii_lowercase().to_string())
    })
}

/// The number that one word is.
fn numeral(word: &str, lang: Lang) -> Option<usize> {
    let place = |list: Word| {
        [Lang::En, lang]
            .into_iter()
            .find_map(|lang| list.spellings(lang).iter().position(|name| name == word))
    };
    let other = [(NONE, 0), (Word("word-one"), 1), (Word("word-two"), 2)];
    word.parse()
        .ok()
        .or_else(|| place(Word("word-numbers")))
        .or_else(|| place(Word("word-tens")).map(|place| 30 + 10 * place))
        .or_else(|| other.into_iter().find(|(name, _)| name.is(word, lang)).map(|(_, number)| number))
}

/// A count, in digits or in words.
pub fn number(line: &str, lang: Lang) -> Option<usize> {
    if line.split_whitespace().any(|word| {
        word.strip_prefix(['-', '−', '–']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }) {
        return None;
    }
    let text = bare(line);
    let is_filler = |word: &str| FILLER.is(word, lang) || Word("word-and").is(word, lang);
    let words: Vec<&str> =
        text.split(' ').filter(|word| numeral(word, lang).is_some() || !is_filler(word)).collect();
    let unit = |word| numeral(word, lang).filter(|unit| (1..10).contains(unit));
    match *words {
        [word] => numeral(word, lang).or_else(|| {
            let prefixes = Word("word-twenty-and").spellings(lang);
            Some(20 + unit(prefixes.iter().find_map(|prefix| word.strip_prefix(prefix.as_str()))?)?)
        }),
        [tens, units] if !text.contains(|c: char| c.is_ascii_digit()) => {
            Some(numeral(tens, lang).filter(|tens| *tens >= 20 && tens % 10 == 0)? + unit(units)?)
        }
        _ => None,
    }
}

/// The file that a letter names.
pub fn file(letter: &str) -> Option<Bitboard> {
    Square::parse(&format!("{letter}1")).map(|square| Bitboard::file(square.file()))
}

/// The rank that a number names.
pub fn rank(number: &str, lang: Lang) -> Option<Bitboard> {
    Square::parse(&format!("a{}", numeral(number, lang)?)).map(|square| Bitboard::rank(square.rank()))
}

/// The file or the rank that folded `words` open with, as in "rank 2" or "g-file", and how many it takes.
pub fn line_of_squares(words: &[&str], lang: Lang) -> Option<(Bitboard, usize)> {
    let named = |label: &str, name: &str| {
        let on_file = Word("word-file").is(label, lang).then(|| file(name));
        on_file.or_else(|| Word("word-rank").is(label, lang).then(|| rank(name, lang)))?
    };
    let label_first = |words: &[&str]| named(words.first()?, words.get(1)?);
    match *words {
        [name, "~", label, ..] => Some((named(label, name)?, 3)),
        // In "a coluna g", the first letter is an article.
        [name, label, ..] if label_first(&words[1..]).is_none() => {
            Some((label_first(words).or_else(|| named(label, name))?, 2))
        }
        _ => None,
    }
}

/// A square that is spelt out: "file e, rank 4" or "e four".
fn spelt_square(words: &[&str], lang: Lang) -> Option<Square> {
    if let [letter, number] = *words {
        return (file(letter)? & rank(number, lang)?).single();
    }
    let (mut rest, mut lines) = (words, Vec::new());
    while let Some(word) = rest.first() {
        let line = line_of_squares(rest, lang);
        if line.is_none()
            && ![FILLER, Word("word-list-filler"), Word("word-and")].iter().any(|small| small.is(word, lang))
        {
            return None;
        }
        lines.extend(line.map(|(squares, _)| squares));
        rest = &rest[line.map_or(1, |(_, length)| length)..];
    }
    lines.into_iter().reduce(|first, second| first & second)?.single()
}

/// The one square that the line names, as in "e4", "E 4" or "on e4"; or what to say if it does not.
pub fn square(line: &str, lang: Lang) -> Result<Square, Text> {
    let text = bare(line);
    let joined = text.replace(' ', "");
    let is_filler = |word: &str| Word("word-list-filler").is(word, lang) || FILLER.is(word, lang);
    let core: String = text.split(' ').filter(|word| !is_filler(word)).collect();
    let spelt = || spelt_square(&text.split(' ').collect::<Vec<_>>(), lang);
    Square::parse(&joined).or_else(|| Square::parse(&core)).or_else(spelt).ok_or_else(|| {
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
