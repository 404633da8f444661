//! The types that a key can hold, in each way that a teacher writes them.

use crate::chess::{Bitboard, Role, Side, Square, attacks, fold};
use crate::exercise::typed;
use crate::source::{Item, Value};
use crate::text::{Lang, Text, Translations, Word, msg};

pub trait KeyValue: Sized {
    /// Whether it is a teacher's own words, which are only shown and so may be of any length.
    const IS_PROSE: bool = false;

    /// What to write, to finish the sentence "`square` must be …".
    fn wanted() -> Text;

    fn parse(item: &Item, lang: Lang) -> Option<Self>;

    /// The one spelling that goes into the question's hash. An empty one is left out of it.
    fn spelling(&self) -> String;

    /// The standard way to write the value in a file, such as `white` for `brancas`. `None` where it
    /// should stay as the teacher wrote it.
    fn usual(&self) -> Option<Value> {
        None
    }

    /// The value, or what was wanted.
    fn read(item: &Item, lang: Lang) -> Result<Self, Text> {
        Self::parse(item, lang).ok_or_else(Self::wanted)
    }
}

/// A list is its items with spaces between.
impl KeyValue for String {
    fn wanted() -> Text {
        msg!("wanted-text")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        match &item.value {
            Value::Text(text) => Some(text.clone()),
            Value::Integer(number) => Some(number.to_string()),
            Value::Bool(yes) => Some(if *yes { typed::YES } else { typed::NO }.shown(Lang::En)),
            Value::List(_) => Some(Vec::<Self>::parse(item, lang)?.join(" ")),
            Value::Table(_) => None,
        }
    }

    fn spelling(&self) -> String {
        self.trim().to_owned()
    }
}

/// A single value is a list of one.
impl<T: KeyValue> KeyValue for Vec<T> {
    const IS_PROSE: bool = T::IS_PROSE;

    fn wanted() -> Text {
        T::wanted()
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        match &item.value {
            Value::List(items) => items.iter().map(|item| T::parse(item, lang)).collect(),
            _ => Some(vec![T::parse(item, lang)?]),
        }
    }

    fn spelling(&self) -> String {
        self.iter().map(T::spelling).collect::<Vec<_>>().join("|")
    }
}

impl KeyValue for i64 {
    fn wanted() -> Text {
        msg!("wanted-number")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        String::parse(item, lang)?.trim().parse().ok()
    }

    fn usual(&self) -> Option<Value> {
        Some((*self).into())
    }

    fn spelling(&self) -> String {
        self.to_string()
    }
}

impl KeyValue for bool {
    fn wanted() -> Text {
        msg!("wanted-flag")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        typed::which(&String::parse(item, lang)?, &[typed::YES, typed::NO], lang)
            .map(|word| word == typed::YES)
    }

    fn usual(&self) -> Option<Value> {
        Some((*self).into())
    }

    fn spelling(&self) -> String {
        if *self { "true" } else { "" }.to_owned()
    }
}

impl KeyValue for Square {
    fn wanted() -> Text {
        msg!("wanted-square")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        Self::parse(&fold(&String::parse(item, lang)?))
    }

    fn usual(&self) -> Option<Value> {
        Some(self.spelling().into())
    }

    fn spelling(&self) -> String {
        self.to_string()
    }
}

impl KeyValue for Bitboard {
    fn wanted() -> Text {
        msg!("wanted-squares")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        let text = String::parse(item, lang)?;
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        words
            .filter(|word| !word.is_empty() && !typed::AND.is(word, lang))
            .try_fold(Self::EMPTY, |all, word| Some(all | squares(word)?))
    }

    fn spelling(&self) -> String {
        self.to_string()
    }
}

/// One square, or a range along a line: `e1-e3`.
fn squares(word: &str) -> Option<Bitboard> {
    let word = fold(word);
    let (first, last) = word.split_once(' ').unwrap_or((&word, &word));
    let first = Square::parse(first)?;
    let last = Square::parse(last)?;
    let in_line = first == last || attacks::line(first, last).any();
    in_line.then(|| attacks::between(first, last) | first | last)
}

impl KeyValue for Side {
    fn wanted() -> Text {
        msg!("wanted-side")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        let word = String::parse(item, lang)?;
        Self::ALL.into_iter().find(|&side| Lang::ALL.iter().any(|&lang| Word::side(side).is(&word, lang)))
    }

    fn usual(&self) -> Option<Value> {
        Some(self.name().into())
    }

    fn spelling(&self) -> String {
        self.name().to_owned()
    }
}

impl KeyValue for Role {
    fn wanted() -> Text {
        msg!("wanted-piece")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        let word = String::parse(item, lang)?;
        let by_letter = |role| word.trim().eq_ignore_ascii_case(&lang.lexicon().letter(role).to_string());
        Self::ALL
            .into_iter()
            .find(|&role| by_letter(role) || Lang::ALL.iter().any(|&lang| Word::role(role).is(&word, lang)))
    }

    fn usual(&self) -> Option<Value> {
        Some(self.name().into())
    }

    fn spelling(&self) -> String {
        self.name().to_owned()
    }
}

/// A string in the lesson's language, or a table of languages.
impl KeyValue for Translations {
    const IS_PROSE: bool = true;

    fn wanted() -> Text {
        msg!("wanted-translations")
    }

    fn parse(item: &Item, lang: Lang) -> Option<Self> {
        let prose = |item: &Item| {
            String::parse(item, lang)
                .map(|text| text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n"))
        };
        let Value::Table(table) = &item.value else {
            return Some(Self::only(lang, prose(item)?));
        };
        let mut others: Vec<_> = table
            .entries
            .iter()
            .map(|entry| Lang::parse(&entry.key).zip(prose(&entry.item)))
            .collect::<Option<_>>()?;
        if (1..others.len()).any(|index| others[..index].iter().any(|(its, _)| *its == others[index].0)) {
            return None;
        }
        let own = others.iter().position(|&(its, _)| its == lang).or((!others.is_empty()).then_some(0))?;
        Some(Self { original: others.remove(own), others })
    }

    fn spelling(&self) -> String {
        fold(&self.original.1)
    }
}
