//! What a chess word means, for a learner who asks "what is a fork?" or "how does the knight move?".

use crate::chess::{Role, Square};
use crate::exercise::typed;
use crate::text::{Lang, Text, Word, msg};

const HOW: Word = Word("term-how");
const ASKING: Word = Word("term-asking");
const MOVES: Word = Word("term-moves");
const WIN: Word = Word("term-win");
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

/// The meanings of the last few chess words in a text, which are usually what it is about.
pub fn meanings_in(text: &str, lang: Lang) -> Vec<Text> {
    const MOST: usize = 3;
    let text = format!(" {} ", typed::bare(text));
    let is_used = |term: Word| {
        term.spellings(lang).iter().any(|name| name.len() > 2 && text.contains(&format!(" {name} ")))
    };
    // The glossary goes from the simplest words to the hardest.
    let used = TERMS.iter().rev().filter(|(term, _)| is_used(*term));
    used.take(MOST).map(|(_, id)| Text::Message(id, Vec::new())).collect()
}

/// How to read a move in notation, such as `Bxa3+`, sign by sign.
pub fn written_move(query: &str, lang: Lang) -> Option<Text> {
    let typed = query.split_whitespace().last()?.trim_matches(['?', '!', '¿', '.']);
    let body = typed.trim_end_matches(['+', '#']);
    let role = |letter: char| {
        lang.lexicon().role_of_letter(letter).map(|role| msg!("sign-piece", letter = letter, piece = role))
    };
    let mut signs = Vec::new();
    if let Some(long) =
        ["o-o", "o-o-o"].iter().position(|&sign| sign == body.to_lowercase().replace('0', "o"))
    {
        signs.push(msg!("sign-castling", long = long == 1));
    } else {
        let (body, promotion) = body.split_once('=').unwrap_or((body, ""));
        let (head, to) = body.split_at_checked(body.len().checked_sub(2)?)?;
        let to = Square::parse(to)?;
        let (head, takes) = head.strip_suffix('x').map_or((head, false), |head| (head, true));
        // A bare square is a question about the board.
        let first = head.chars().next().filter(|_| head.len() <= 3);
        if first.is_none() && promotion.is_empty() && body == typed {
            return None;
        }
        let is_pawn =
            matches!(first, None | Some('a'..='h')) && head.len() <= 1 && takes == (head.len() == 1);
        signs.push(if is_pawn { msg!("sign-pawn") } else { role(first?)? });
        let origin = head.get(usize::from(!is_pawn)..).filter(|origin| !origin.is_empty());
        signs.extend(origin.map(|origin| msg!("sign-origin", origin = origin)));
        signs.extend(msg!("sign-takes").when(takes));
        signs.push(msg!("sign-square", to = to));
        let becomes = promotion.chars().next().and_then(|letter| lang.lexicon().role_of_letter(letter));
        signs.extend(becomes.map(|role| msg!("sign-promotion", piece = role)));
    }
    signs.extend((body != typed).then(|| msg!("sign-check", mate = typed.ends_with('#'))));
    Some(msg!("sign-move", typed = typed).then(signs.into_iter().collect::<Text>()))
}

/// The meaning that a line asks for with "how". That is no command, since in Portuguese *como a torre* also takes a rook.
pub fn asked_by_how(line: &str, lang: Lang) -> Option<Text> {
    let (first, rest) = line.trim().split_once(char::is_whitespace)?;
    let winning =
        || msg!("meaning-winning").when(rest.split_whitespace().any(|word| WIN.is(&typed::bare(word), lang)));
    HOW.is(&typed::bare(first), lang).then(|| meaning(rest, lang).or_else(winning))?
}

/// The same, where the line can only be a question: it has a question mark, or asks how something moves.
pub fn plainly_asked(line: &str, lang: Lang) -> Option<Text> {
    let is_plain =
        line.contains('?') || line.split_whitespace().any(|word| MOVES.is(&typed::bare(word), lang));
    asked_by_how(line, lang).filter(|_| is_plain)
}

/// The reply to a question of any other shape, such as "can the knight jump?": what its chess words mean, or what can be asked.
/// A line that names a square or a number is an answer, however doubtful.
pub fn reply_to_question(line: &str, lang: Lang) -> Option<Text> {
    const FEWEST_WORDS: usize = 3;
    let bare = typed::bare(line);
    let words: Vec<&str> = bare.split(' ').collect();
    let asks = words.len() >= FEWEST_WORDS && (line.contains('?') || ASKING.is(words[0], lang));
    (asks && !bare.contains(char::is_numeric)).then(|| {
        let meanings = meanings_in(line, lang);
        if meanings.is_empty() { msg!("repl-cannot-answer") } else { meanings.into_iter().collect() }
    })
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
    fn a_move_in_notation_is_read_sign_by_sign() {
        let read = |query, lang| written_move(query, lang).map(|text| text.plain(lang)).unwrap_or_default();
        for (query, lang, parts) in [
            ("é Bxa3?", Lang::Pt, &["o bispo", "captura", "a3"][..]),
            ("is exd8=Q#", Lang::En, &["pawn", "d8", "queen", "checkmate"]),
            ("es Cbd2+", Lang::Es, &["el caballo", "d2", "jaque"]),
            ("0-0-0", Lang::En, &["long"]),
        ] {
            assert!(parts.iter().all(|part| read(query, lang).contains(part)), "{}", read(query, lang));
        }
        assert_eq!(["is on e4", "is this", "", "is éé4"].map(|query| read(query, Lang::En)), [""; 4]);
    }

    #[test]
    fn a_question_about_the_board_is_left_to_the_survey() {
        for query in ["", "is the", "is on e4", "is the a-file", "file a", "rank 4", "white knights"] {
            assert!(meaning(query, Lang::En).is_none(), "{query}");
        }
        assert!(meaning("a coluna e", Lang::Pt).is_none());
    }
}
