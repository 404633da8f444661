//! What a chess word means, for a learner who asks "what is a fork?" or "how does the knight move?".

use crate::chess::Role;
use crate::exercise::typed;
use crate::text::{Lang, Text, Word};

const HOW: Word = Word("term-how");
/// What may stand before and after the word in such a question.
const BEFORE: Word = Word("term-before");
const AFTER: Word = Word("term-after");

const TERMS: &[(Word, &str)] = &[
    (Word::role(Role::Pawn), "meaning-pawn"),
    (Word::role(Role::Knight), "meaning-knight"),
    (Word::role(Role::Bishop), "meaning-bishop"),
    (Word::role(Role::Rook), "meaning-rook"),
    (Word::role(Role::Queen), "meaning-queen"),
    (Word::role(Role::King), "meaning-king"),
    (Word("term-square"), "meaning-square"),
    (Word("term-file"), "meaning-file"),
    (Word("term-rank"), "meaning-rank"),
    (Word("term-diagonal"), "meaning-diagonal"),
    (Word("term-move"), "meaning-move"),
    (Word("term-capture"), "meaning-capture"),
    (Word("term-attack"), "meaning-attack"),
    (Word("term-defend"), "meaning-defend"),
    (Word("term-hanging"), "meaning-hanging"),
    (Word("term-material"), "meaning-material"),
    (Word("term-exchange"), "meaning-exchange"),
    (Word("term-check"), "meaning-check"),
    (Word("term-checkmate"), "meaning-checkmate"),
    (Word("term-stalemate"), "meaning-stalemate"),
    (Word("term-draw"), "meaning-draw"),
    (Word("term-castling"), "meaning-castling"),
    (Word("term-en-passant"), "meaning-en-passant"),
    (Word("term-promotion"), "meaning-promotion"),
    (Word("term-fork"), "meaning-fork"),
    (Word("term-pin"), "meaning-pin"),
    (Word("term-skewer"), "meaning-skewer"),
    (Word("term-discovered"), "meaning-discovered"),
    (Word("term-trapped"), "meaning-trapped"),
    (Word("term-deflection"), "meaning-deflection"),
    (Word("term-attraction"), "meaning-attraction"),
    (Word("term-capture-defender"), "meaning-capture-defender"),
    (Word("term-in-between"), "meaning-in-between"),
    (Word("term-back-rank"), "meaning-back-rank"),
    (Word("term-opposition"), "meaning-opposition"),
];

/// The meaning of the one word that `query` asks about. "The a-file" and "rank 4" are places, and have none.
pub fn meaning(query: &str, lang: Lang) -> Option<Text> {
    let typed: Vec<String> = query.split_whitespace().map(typed::bare).collect();
    let start = typed.iter().position(|word| !word.is_empty() && !BEFORE.is(word, lang));
    let mut words = &typed[start.or(typed.len().checked_sub(1))?..];
    loop {
        let phrase = words.join(" ");
        if let Some((_, id)) = TERMS.iter().find(|(term, _)| term.is(&phrase, lang)) {
            return Some(Text::Message(id, Vec::new()));
        }
        words = words.split_last().filter(|(last, _)| last.is_empty() || AFTER.is(last, lang))?.1;
    }
}

/// The meaning that a line asks for with "how". That is no command, since in Portuguese *como a torre* also takes a rook.
pub fn asked_by_how(line: &str, lang: Lang) -> Option<Text> {
    let (first, rest) = line.trim().split_once(char::is_whitespace)?;
    HOW.is(&typed::bare(first), lang).then(|| meaning(rest, lang))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_leads_to_its_own_meaning() {
        for lang in Lang::ALL {
            for &(term, id) in TERMS {
                for spelling in term.spellings(lang).iter() {
                    let said = meaning(spelling, lang).map(|text| text.plain(lang));
                    assert_eq!(said, Some(Text::Message(id, Vec::new()).plain(lang)), "{spelling}");
                }
            }
        }
    }

    #[test]
    fn a_question_about_the_board_is_left_to_the_survey() {
        for query in ["", "is the", "is on e4", "is the a-file", "file a", "rank 4", "white knights"] {
            assert!(meaning(query, Lang::En).is_none(), "{query}");
        }
        assert!(meaning("a coluna e", Lang::Pt).is_none());
    }
}
