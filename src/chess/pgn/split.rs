//! Where one game ends and the next begins. Either its tags or its result may be missing.

use super::tokens::{PgnToken, PgnTokens};
use super::{FaultKind, MOST_TOKENS};

/// A game whose moves are not yet played.
#[derive(Clone)]
pub(super) struct Unplayed<'a> {
    pub offset: usize,
    pub tags: Vec<(String, String)>,
    /// Where the `FEN` tag stands.
    pub fen_offset: usize,
    /// Each token with its offset. At most [`MOST_TOKENS`] and one more are kept, which is enough to
    /// tell that the game is too long.
    pub movetext: Vec<(usize, PgnToken<'a>)>,
}

/// No program writes more tags than this for one game.
const MOST_TAGS: usize = 200;

/// Whether the comment that starts `at` is a remark on a tag, as in `[FEN "…"] ; from a book`.
fn ends_a_tags_line(text: &str, at: usize) -> bool {
    text[at..].starts_with(';') && text[..at].trim_end_matches([' ', '\t']).ends_with(']')
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Unplayed<'_>> {
    let mut tokens = PgnTokens::new(text).peekable();
    std::iter::from_fn(move || {
        let offset = tokens.peek()?.0;
        let mut game = Unplayed { offset, tags: Vec::new(), fen_offset: offset, movetext: Vec::new() };
        let mut depth = 0_usize;
        let mut in_moves = false;
        let mut ended = false;
        while let Some((at, token)) = tokens.peek() {
            let opens_next = match token {
                PgnToken::Tag(name, _) | PgnToken::BrokenTag(name, _) => {
                    in_moves || game.tags.len() == MOST_TAGS || game.tags.iter().any(|(its, _)| its == name)
                }
                // What is said on the line of the result is still about this game.
                PgnToken::Comment(_) => ended && text[..*at].trim_end_matches(' ').ends_with('\n'),
                PgnToken::Result | PgnToken::Fault(FaultKind::StrayBracket) => false,
                PgnToken::Close => false,
                _ => ended,
            };
            if opens_next {
                break;
            }
            let (at, token) = tokens.next()?;
            // Neither a stray bracket nor a comment above the tags means that the moves have begun.
            in_moves |= match token {
                PgnToken::Tag(..) | PgnToken::BrokenTag(..) | PgnToken::Fault(FaultKind::StrayBracket) => {
                    false
                }
                PgnToken::Comment(_) => !game.tags.is_empty() && !ends_a_tags_line(text, at),
                _ => true,
            };
            match &token {
                // It is about the tag, and no part of the game.
                PgnToken::Comment(_) if !in_moves && !game.tags.is_empty() => continue,
                PgnToken::Tag(name, value) | PgnToken::BrokenTag(name, value) => {
                    if name.eq_ignore_ascii_case("FEN") {
                        game.fen_offset = at;
                    }
                    game.tags.push((name.clone(), value.clone()));
                    if matches!(token, PgnToken::Tag(..)) {
                        continue;
                    }
                }
                PgnToken::Open => depth += 1,
                PgnToken::Close => depth = depth.saturating_sub(1),
                PgnToken::Result => ended |= depth == 0,
                _ => {}
            }
            if game.movetext.len() <= MOST_TOKENS {
                game.movetext.push((at, token));
            }
        }
        Some(game)
    })
}
