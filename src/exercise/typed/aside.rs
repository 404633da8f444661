//! What people say around an answer: "I think…", "…because…", a smiley.

use super::bare;
use crate::text::{Lang, Word};

pub(super) const ASIDE: Word = Word("word-aside");
pub(super) const BECAUSE: Word = Word("word-because");

/// The line without its asides, and without the reason that follows the answer. The rest is as typed.
pub fn without_asides(line: &str, lang: Lang) -> String {
    // Emoji are dropped, but not the chess figurines, which end with `♟` just below most emoji in Unicode.
    let line = line.replace(|c: char| matches!(c, '«' | '»') || c > '♟' && !c.is_alphanumeric(), " ");
    let words: Vec<&str> = line.split_whitespace().collect();
    let folded: Vec<String> = words.iter().map(|word| bare(word)).collect();
    let length = |phrases: Word, at: usize| {
        let fitting = |phrase: &String| {
            let length = phrase.split(' ').count();
            phrase.split(' ').eq(folded.get(at..at + length)?).then_some(length)
        };
        phrases.spellings(lang).iter().filter_map(fitting).max()
    };
    let mut kept = Vec::new();
    let mut at = 0;
    while at < words.len() && (kept.is_empty() || length(BECAUSE, at).is_none()) {
        let aside = length(ASIDE, at);
        kept.extend(aside.is_none().then_some(words[at]));
        at += aside.unwrap_or(1);
    }
    kept.join(" ")
}
