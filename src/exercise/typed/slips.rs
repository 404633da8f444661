//! Misspelt words: "trore", "piao", "simmm", "gg8".

use super::aside::{ASIDE, BECAUSE};
use super::{AND, ATTACKS, DONE, FILLER, LIST_FILLER, NO, NONE, NOT, YES};
use crate::chess::{Role, Side, Square, Wing, fold};
use crate::source::nearest;
use crate::text::{Lang, Word};

/// The answers whose slips are mended, besides the names of pieces, sides and castlings.
const ANSWERS: [Word; 16] = [
    YES,
    NO,
    NONE,
    DONE,
    Word("word-light"),
    Word("word-dark"),
    Word("word-check"),
    Word("word-checkmate"),
    Word("word-stalemate"),
    Word("word-draw"),
    Word("word-repetition"),
    Word("word-material"),
    Word("word-both"),
    Word("word-impossible"),
    Word("word-castle"),
    Word("word-takes"),
];

/// Words that are left as they are, however near to an answer.
const OTHERS: [Word; 10] = [
    FILLER,
    LIST_FILLER,
    AND,
    NOT,
    ATTACKS,
    ASIDE,
    BECAUSE,
    Word("word-numbers"),
    Word("word-move-filler"),
    Word("word-move-with"),
];

/// Shorter words are not guessed at, since changing one letter of them too often gives another real word.
const SHORTEST: usize = 4;

/// The line with each unknown word replaced by a known one that differs only in repeated letters:
/// "simmm" becomes "sim".
pub fn unstretched(line: &str, lang: Lang) -> String {
    mended(line, lang, 0)
}

/// As [`unstretched`], and with a guess at each word that is a single slip from a known one.
pub fn respelt(line: &str, lang: Lang) -> String {
    mended(line, lang, 1)
}

fn mended(line: &str, lang: Lang, slips: usize) -> String {
    let names = (Role::ALL.map(Word::role).into_iter())
        .chain(Side::ALL.map(Word::side))
        .chain(Wing::ALL.map(Word::wing));
    let meant = vocabulary(names.chain(ANSWERS), lang);
    let others = vocabulary(OTHERS, lang);
    let shapes: Vec<String> = meant.iter().map(|word| undoubled(word)).collect();
    let mend = |word: String| {
        let word = fold(&word);
        if slips > 0
            && matches!(word.as_bytes(), [file, again, _] if file == again)
            && Square::parse(&undoubled(&word)).is_some()
        {
            return Some(undoubled(&word));
        }
        if !word.chars().all(char::is_alphabetic) || meant.contains(&word) || others.contains(&word) {
            return None;
        }
        let shape = undoubled(&word);
        let is_slip = |known: &String| {
            known.len().min(word.len()) >= SHORTEST
                && known.len().abs_diff(shape.len()) <= slips
                && strsim::osa_distance(known, &shape) <= slips
        };
        let at = shapes.iter().position(|known| *known == shape).or_else(|| shapes.iter().position(is_slip));
        at.map(|at| meant[at].clone())
    };
    let chars: Vec<char> = line.chars().collect();
    let runs = chars.chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric());
    runs.map(|run| mend(run.iter().collect()).unwrap_or_else(|| run.iter().collect())).collect()
}

/// Each single word of every spelling.
fn vocabulary(words: impl IntoIterator<Item = Word>, lang: Lang) -> Vec<String> {
    let spellings: Vec<_> = words.into_iter().map(|word| word.spellings(lang).join(" ")).collect();
    spellings.iter().flat_map(|spellings| spellings.split(' ')).map(str::to_owned).collect()
}

fn undoubled(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

/// The word to suggest for `typed`, if one is close enough.
pub fn slip_for(typed: &str, words: &[Word], lang: Lang) -> Option<Word> {
    let spellings: Vec<_> = words.iter().map(|word| word.spellings(lang)).collect();
    let meant = nearest(typed, spellings.iter().flat_map(|names| names.iter().map(String::as_str)))?;
    words.iter().copied().find(|word| word.is(meant, lang))
}
