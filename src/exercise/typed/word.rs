//! Finding one of a few words in a line: "it is mate", "no, it is pinned".

use super::{DONE, FILLER, NO, NONE, YES, bare, denies, without_asides};
use crate::chess::{Piece, Role, Square, fold};
use crate::text::{Lang, Word};

/// Which one of `words` the line says, alone or in a short sentence.
pub fn which(line: &str, words: &[Word], lang: Lang) -> Option<Word> {
    match *said(line, words, lang) {
        [word] => Some(word),
        _ => None,
    }
}

/// Each of `words` that a clause of the line says, if its first clause says any.
pub fn said(line: &str, words: &[Word], lang: Lang) -> Vec<Word> {
    let plain = without_asides(line, lang);
    let clauses = clauses(&plain, lang);
    let read = |clause: &String| in_clause(clause, words, lang);
    if clauses.iter().any(|clause| Word("word-unsure").is(clause, lang)) {
        return Vec::new();
    }
    if let Some(whole) = [line, &plain].into_iter().find_map(|text| spelt(&bare(text), words, lang)) {
        return vec![whole];
    }
    if clauses.first().and_then(read).is_none() {
        return Vec::new();
    }
    let mut said: Vec<Word> = clauses.iter().filter_map(read).collect();
    // In "yes, checkmate" the answer is "checkmate", so a plain yes or no gives way to any other word.
    let is_specific = |word: &Word| ![YES, NO].contains(word);
    if said.iter().any(is_specific) {
        said.retain(is_specific);
    }
    said.dedup();
    said
}

/// The clauses of a line, each made [`bare`]. An opening "yes" or "no" is a clause of its own even if
/// its comma is left out, as in "no it is pinned".
fn clauses(line: &str, lang: Lang) -> Vec<String> {
    let mut clauses: Vec<String> =
        line.split([',', ';', ':', '.', '!']).map(bare).filter(|clause| !clause.is_empty()).collect();
    let is = |word: Word, typed: &str| [lang, Lang::En].iter().any(|&lang| fold(&word.shown(lang)) == typed);
    let stands_alone = |&(first, rest): &(&str, &str)| {
        let opens_sentence = rest.split(' ').next().is_some_and(|next| Word("word-subject").is(next, lang));
        // "No idea" is not a "no".
        is(YES, first) && !denies(rest, lang) || is(NO, first) && opens_sentence
    };
    let parted = clauses.first().and_then(|opening| opening.split_once(' ')).filter(stands_alone);
    if let Some(parts) = parted.map(|(first, rest)| [first.to_owned(), rest.to_owned()]) {
        clauses.splice(..1, parts);
    }
    clauses
}

/// The one of `words` that a [`bare`] text spells, ignoring filler words such as "it is".
fn spelt(text: &str, words: &[Word], lang: Lang) -> Option<Word> {
    let fillers = FILLER.spellings(lang);
    let core = |text: &str| -> Vec<String> {
        text.split(' ').map(str::to_owned).filter(|word| !fillers.contains(word)).collect()
    };
    let said = core(text);
    let spells = |word: &Word| !said.is_empty() && word.spellings(lang).iter().any(|name| core(name) == said);
    let mut words = words.iter().copied();
    words.clone().find(|word| word.is(text, lang)).or_else(|| words.find(spells))
}

/// The one of `words` that a [`bare`] clause says: "check" in "the black king is in check". Pieces and
/// squares are dropped first, then sides, then "may", with a new try after each. They cannot all go at
/// once, since "black" or "king side" may itself be the answer.
fn in_clause(clause: &str, words: &[Word], lang: Lang) -> Option<Word> {
    let lexicon = lang.lexicon();
    let droppable: [&dyn Fn(&str) -> bool; 3] = [
        &|word| lexicon.role(word).is_some() || Square::parse(word).is_some(),
        &|word| lexicon.side(word).is_some(),
        &|word| Word("word-may").is(word, lang),
    ];
    // Single letters are dropped: in the Spanish "e4 y e5", "y" means "and" and is not short for "yes".
    let mut said: Vec<&str> = clause.split(' ').filter(|word| word.len() > 1).collect();
    spelt(clause, words, lang).or_else(|| {
        droppable.iter().find_map(|is_dropped| {
            said.retain(|word| !is_dropped(word));
            spelt(&said.join(" "), words, lang)
        })
    })
}

/// The line up to a closing "that is all", and whether it has one.
pub fn before_done(line: &str, lang: Lang) -> (&str, bool) {
    /// No way of saying "that is all" has more words than this.
    const MOST_WORDS: usize = 5;
    let breaks = line.trim_end().rmatch_indices([' ', ',']).map(|(at, _)| at).chain([0]);
    let start = breaks.take(MOST_WORDS).filter(|&at| DONE.is(&bare(&line[at..]), lang)).last();
    start.map_or((line, false), |at| (&line[..at], true))
}

/// Whether the line says that a list has nothing, or nothing more, in it. "No, the rook" does not.
pub fn says_none(line: &str, lang: Lang) -> bool {
    let names_piece = |text: &str| bare(text).split(' ').any(|word| lang.lexicon().role(word).is_some());
    let clauses = clauses(line, lang);
    let corrects = matches!(&*clauses, [first, rest @ ..]
        if !NONE.is(first, lang) && rest.iter().any(|clause| names_piece(clause)));
    let names_square = line.contains(|c: char| c.is_ascii_digit());
    bare(line) == "0" || !corrects && !names_square && which(line, &[NONE, DONE, NO], lang).is_some()
}

/// The piece for a pawn to become, named alone: by its word, its letter or its figurine.
pub fn promotion(line: &str, lang: Lang) -> Option<Role> {
    let word = which(line, &Role::PROMOTIONS.map(Word::role), lang);
    let text = bare(line);
    Role::PROMOTIONS.into_iter().find(|&role| {
        let figurines = Piece::all().filter(|piece| piece.role == role).map(Piece::figurine);
        let mut signs = [role.letter(), lang.lexicon().letter(role)].into_iter().chain(figurines);
        word == Some(Word::role(role)) || signs.any(|sign| text == sign.to_ascii_lowercase().to_string())
    })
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
}
