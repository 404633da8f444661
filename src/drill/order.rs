//! What someone asks to be drilled in, read from words such as "attacks knight" or "mate em 2 3".

use std::ops::RangeInclusive;

use super::{LEVELS, Recipe, Topic};
use crate::chess::{Role, fold};
use crate::exercise::typed;
use crate::text::{Lang, Text, Word, msg};

pub const COUNTS: RangeInclusive<u64> = 1..=100_000;
pub const SECONDS: RangeInclusive<u64> = 1..=3_600;

const LEVEL: Word = Word("drill-word-level");
const COUNT: Word = Word("drill-word-count");
const SECOND: Word = Word("drill-word-seconds");
const SEED: Word = Word("drill-word-seed");
const PIECE: Word = Word("drill-word-piece");
const BLINDFOLD: Word = Word("drill-word-blindfold");

/// The longest name of a topic, in words.
const MOST_WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub topic: Topic,
    pub piece: Option<Role>,
    pub level: Option<u8>,
    pub count: Option<u64>,
    pub seconds: Option<u64>,
    pub seed: Option<u64>,
    pub blindfold: bool,
}

impl Order {
    /// Reads a topic, and then in any order a piece, a level, `count 10`, `seconds 60` or `60 seconds`,
    /// `seed 7` and `blindfold`. All may be left out.
    pub fn parse(typed: &str, lang: Lang) -> Result<Self, Text> {
        let folded = fold(&typed.replace(['=', ','], " "));
        let words: Vec<&str> = folded.split_whitespace().collect();
        let names = |length: usize| Some((Topic::parse(&words.get(..length)?.join(" "))?, length));
        let (topic, length) = (1..=MOST_WORDS).rev().find_map(names).unwrap_or_default();
        let mut order = Self { topic, ..Self::default() };
        let mut rest = &words[length..];
        while let [word, after @ ..] = rest {
            rest = match after {
                [second, later @ ..] if is(BLINDFOLD, &format!("{word} {second}")) => {
                    order.blindfold = true;
                    later
                }
                _ if is(BLINDFOLD, word) => {
                    order.blindfold = true;
                    after
                }
                [_, ..] if is(PIECE, word) => after,
                [value, later @ ..] if order.set(word, value)? => later,
                // A number before its word, as in "60 seconds". But in "3 seconds 60" the word has a
                // number after it, so the 3 is a level.
                [key, later @ ..]
                    if !later.first().is_some_and(|next| is_number(next)) && order.set(key, word)? =>
                {
                    later
                }
                _ if is_number(word) && order.set("level", word)? => after,
                _ => {
                    order.piece = Some(piece_named(word).ok_or_else(|| unknown(&words, word, length, lang))?);
                    after
                }
            };
        }
        order.checked()
    }

    /// Takes `value` for the setting `key`, and says whether the two are a setting and a number.
    fn set(&mut self, key: &str, value: &str) -> Result<bool, Text> {
        let within = |word: Word, range: RangeInclusive<u64>| {
            let refusal = msg!(
                "drill-out-of-range",
                what = word,
                least = *range.start(),
                most = range.end().to_string()
            );
            value.parse().ok().filter(|number| range.contains(number)).ok_or(refusal).map(Some)
        };
        match key {
            _ if !is_number(value) => return Ok(false),
            _ if is(LEVEL, key) => {
                let levels = u64::from(*LEVELS.start())..=u64::from(*LEVELS.end());
                self.level = within(LEVEL, levels)?.map(|level| level as u8);
            }
            _ if is(COUNT, key) => self.count = within(COUNT, COUNTS)?,
            _ if is(SECOND, key) => self.seconds = within(SECOND, SECONDS)?,
            _ if is(SEED, key) => self.seed = within(SEED, 0..=u64::MAX)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The order, unless its topic cannot be narrowed to its piece.
    pub fn checked(self) -> Result<Self, Text> {
        let topic = self.topic.word();
        let pieces = self.topic.pieces();
        match self.piece {
            Some(_) if pieces.is_empty() => Err(msg!("drill-takes-no-piece", topic = topic)),
            Some(role) if !pieces.contains(&role) => {
                let pieces = Text::Or(pieces.iter().map(|&role| Word::role(role).into()).collect());
                Err(msg!("drill-takes-other-pieces", topic = topic, pieces = pieces))
            }
            _ => Ok(self),
        }
    }

    /// Its topic and piece, as a lesson's `drill` writes them.
    pub fn name(&self) -> String {
        let words: Vec<&str> = [self.topic.name()].into_iter().chain(self.piece.map(Role::name)).collect();
        words.join(" ")
    }

    pub fn title(&self) -> Text {
        let title = self.topic.title();
        self.piece.map_or(title.clone(), |role| msg!("drill-title-with-piece", title = title, piece = role))
    }

    pub fn recipe(&self, level: u8) -> Recipe {
        Recipe { topic: self.topic, level, piece: self.piece, trap: None }
    }

    /// The level of the question with this index, for a run that does not adapt to the learner. It is
    /// the level asked for, or else goes 1, 1, 2, 2, … 5, 5 and starts again.
    pub fn fixed_level(&self, index: u64) -> u8 {
        self.level.unwrap_or(LEVELS.start() + (index / 2 % LEVELS.len() as u64) as u8)
    }
}

fn is(word: Word, typed: &str) -> bool {
    Lang::ALL.into_iter().any(|lang| word.is(typed, lang))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A piece by its name in any of the languages, singular or plural.
pub fn piece_named(typed: &str) -> Option<Role> {
    let typed = fold(typed);
    let is_plural = |role: Role| {
        Lang::ALL.into_iter().any(|lang| fold(&msg!("drill-pieces", piece = role).plain(lang)) == typed)
    };
    let singular = Role::ALL.into_iter().find(|&role| is(Word::role(role), &typed));
    singular.or_else(|| Role::ALL.into_iter().find(|&role| is_plural(role)))
}

/// What to say of a `word` that means nothing, after a topic of `named` words.
fn unknown(words: &[&str], word: &str, named: usize, lang: Lang) -> Text {
    let starts = (named + 1..=words.len().min(MOST_WORDS)).rev().map(|length| words[..length].join(" "));
    let topic = starts.into_iter().find_map(|start| Topic::nearest(&start, lang)).map(Topic::word);
    let others = [&Role::ALL.map(Word::role)[..], &[LEVEL, COUNT, SECOND, SEED, BLINDFOLD]].concat();
    if others.iter().any(|&other| is(other, word)) {
        return msg!("drill-needs-number", typed = word);
    }
    let meant =
        topic.or_else(|| typed::slip_for(word, &others, lang)).map(|word| msg!("did-you-mean", word = word));
    let is_topic = named == 0 && words.first() == Some(&word);
    let fault = if is_topic {
        msg!("drill-no-topic", typed = words.join(" "))
    } else {
        msg!("drill-no-word", typed = word)
    };
    fault.then(meant.unwrap_or_else(|| if is_topic { topic_list() } else { msg!("drill-words") }))
}

/// "The topics are …"
pub fn topic_list() -> Text {
    msg!("drill-topics", topics = Text::And(Topic::all().map(|topic| topic.word().into()).collect()))
}
