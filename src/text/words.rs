//! The words that a learner may type, from each language's `words.ftl`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::FluentArgs;

use super::{Lang, catalogue};
use crate::chess::{Lexicon, Role, Side, Wing, fold};

/// A meaning with several spellings: the id of a message that lists them, with commas between.
/// The first is the one shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word(pub &'static str);

impl Word {
    pub const fn role(role: Role) -> Self {
        Self(
            ["word-pawn", "word-knight", "word-bishop", "word-rook", "word-queen", "word-king"]
                [role as usize],
        )
    }

    pub const fn side(side: Side) -> Self {
        Self(["word-white", "word-black"][side as usize])
    }

    pub const fn wing(wing: Wing) -> Self {
        Self(["word-short", "word-long"][wing as usize])
    }

    /// Its spellings as they are written, with commas between them.
    pub fn listed(self, lang: Lang) -> String {
        catalogue::format(lang, self.0, &FluentArgs::new())
    }

    pub fn shown(self, lang: Lang) -> String {
        self.listed(lang).split(',').next().unwrap_or_default().to_owned()
    }

    /// Every spelling, folded: the language's own, then the English ones, which work everywhere.
    pub fn spellings(self, lang: Lang) -> Arc<[String]> {
        type Cache = Mutex<HashMap<(Word, Lang), Arc<[String]>>>;
        static CACHE: LazyLock<Cache> = LazyLock::new(Cache::default);
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let spellings = cache.entry((self, lang)).or_insert_with(|| {
            let mut spellings: Vec<String> = Vec::new();
            for spelling in [lang, Lang::En].map(|lang| self.listed(lang)).join(",").split(',').map(fold) {
                if !spellings.contains(&spelling) {
                    spellings.push(spelling);
                }
            }
            spellings.into()
        });
        Arc::clone(spellings)
    }

    /// Whether `typed` is this word, in any case and with or without accents.
    pub fn is(self, typed: &str, lang: Lang) -> bool {
        self.spellings(lang).contains(&fold(typed))
    }
}

impl Lang {
    /// The letters and words that notation reads and writes in this language.
    pub fn lexicon(self) -> &'static Lexicon {
        static LEXICONS: [OnceLock<Lexicon>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
        LEXICONS[self as usize].get_or_init(|| {
            let listed = Word("piece-letters").listed(self);
            let mut letters = listed.chars().filter(char::is_ascii_uppercase);
            Lexicon {
                letters: Role::ALL.map(|role| letters.next().unwrap_or(role.letter())),
                roles: self.meanings(&Role::ALL, Word::role),
                sides: self.meanings(&Side::ALL, Word::side),
                wings: self.meanings(&Wing::ALL, Word::wing),
                castle: Word("word-castle").spellings(self).to_vec(),
                takes: Word("word-takes").spellings(self).to_vec(),
                en_passant: Word("word-en-passant").spellings(self).to_vec(),
                fillers: Word("word-move-filler").spellings(self).to_vec(),
                and: Word("word-move-and").spellings(self).to_vec(),
                with: Word("word-move-with").spellings(self).to_vec(),
                promote: Word("word-move-promote").spellings(self).to_vec(),
            }
        })
    }

    fn meanings<T: Copy>(self, values: &[T], word: fn(T) -> Word) -> Vec<(String, T)> {
        let spelt = |&value: &T| {
            word(value).spellings(self).iter().map(|spelling| (spelling.clone(), value)).collect::<Vec<_>>()
        };
        values.iter().flat_map(spelt).collect()
    }
}
