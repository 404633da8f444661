//! Telling a game's language by its piece letters. Only `R` changes meaning: rook in English, king in
//! Portuguese and Spanish.

use super::tokens::PgnToken;
use crate::chess::Lexicon;

/// A set of capital letters, a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Letters(u32);

impl Letters {
    fn of(letters: impl Iterator<Item = char>) -> Self {
        Self(letters.filter(char::is_ascii_uppercase).fold(0, |set, c| set | 1 << (c as u8 - b'A')))
    }

    fn unknown_to(self, lexicon: &Lexicon) -> u32 {
        (self.0 & !Self::of(lexicon.letters.into_iter()).0).count_ones()
    }
}

/// The capitals that stand for pieces: those before a square, or after `=`.
pub(super) fn used<'a>(tokens: impl Iterator<Item = PgnToken<'a>>) -> Letters {
    let of_move = |word: &str| {
        let mover = word.chars().next().filter(|&c| c != 'O' && word.trim_end_matches(['+', '#']).len() > 2);
        let promoted = word.split_once('=').and_then(|(_, piece)| piece.chars().next());
        [mover, promoted].map(|letter| letter.filter(|_| word.contains(|c: char| c.is_ascii_digit())))
    };
    let moves = tokens.filter_map(|token| if let PgnToken::Move(word) = token { Some(word) } else { None });
    Letters::of(moves.flat_map(of_move).flatten())
}

/// The lexicons that know most of the letters used in this game. Among equals, those that know every
/// letter of the whole file are preferred. Of lexicons that read the game's `R` alike, only one is kept.
pub(super) fn candidates<'a>(lexicons: &[&'a Lexicon], game: Letters, file: Letters) -> Vec<&'a Lexicon> {
    let misfit = |lexicon: &Lexicon| (game.unknown_to(lexicon), file.unknown_to(lexicon).min(1));
    let least = lexicons.iter().map(|lexicon| misfit(lexicon)).min();
    let mut fitting: Vec<_> = lexicons.iter().copied().filter(|its| Some(misfit(its)) == least).collect();
    let has_r = game.0 & Letters::of(std::iter::once('R')).0 != 0;
    fitting.dedup_by_key(|lexicon| lexicon.role_of_letter('R').filter(|_| has_r));
    fitting
}
