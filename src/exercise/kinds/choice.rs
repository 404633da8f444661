//! `choice`: one of the teacher's options, for what the engine cannot ask.

use super::{Built, Holds, Key, Kind};
use crate::chess::{Position, Square, fold};
use crate::exercise::keys::KeyValue;
use crate::exercise::{
    Answer, Choice, Code, Context, Exercise, Expects, Keys, Meaning, Question, Reason, Reply, Setting, typed,
};
use crate::text::{Lang, Text, Translations, Word, msg};

pub const KIND: Kind = Kind::new("choice", KEYS, build);

const KEYS: &[Key] = &[Key::new("options", Holds::Texts), Key::new("answer", Holds::Number).usually("1")];

const OPTION: Word = Word("word-option");
const LETTERS: std::ops::RangeInclusive<char> = 'a'..='z';

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let options: Vec<Translations> = keys.required("options")?;
    let Ok(count @ 2..=26) = u8::try_from(options.len()) else {
        return Err(keys.error("options", msg!("choice-option-count")));
    };
    if keys.item("answer").is_some_and(|item| i64::parse(item, keys.lang).is_none()) {
        return Err(keys.error("answer", msg!("choice-answer-is-place", count = count)));
    }
    let right = usize::from(keys.required_number("answer", 1..=count)?) - 1;
    let namesake = options.iter().position(|option| option.original.1 == (right + 1).to_string());
    if let Some(namesake) = namesake.filter(|&namesake| namesake != right && !keys.has("expect")) {
        let number = right + 1;
        let option = options[right].clone();
        let doubt = msg!("choice-answer-in-doubt", number = number, option = option, other = namesake + 1);
        keys.warn("answer", doubt);
    }
    let repeated = |(i, option): &(usize, &Translations)| {
        options[..*i].iter().any(|earlier| earlier.original == option.original)
    };
    if let Some((_, option)) = options.iter().enumerate().find(repeated) {
        keys.error("options", msg!("choice-repeated", option = option.clone()));
    }
    if !keys.has("question") && !keys.has("text") {
        keys.warn("kind", msg!("choice-no-question"));
    }
    hash_wording(keys);
    Ok(Box::new(MultipleChoice { position: setting.position(), labels: labels(&options), options, right }))
}

/// Only its wording tells one "yes or no" from another.
fn hash_wording(keys: &mut Keys) {
    let wordings = ["question", "text"].map(|key| keys.optional::<Translations>(key).ok().flatten());
    let mut said = wordings.iter().flatten().map(|wording| wording.get(keys.lang).trim());
    let wording = said.find(|wording| !wording.is_empty()).unwrap_or_default();
    keys.hashed.remove("text");
    keys.hash("question", wording.split_whitespace().collect::<Vec<_>>().join(" "));
}

/// Letters, or numbers where one option's letter would be another's text.
fn labels(options: &[Translations]) -> Vec<Answer> {
    let is_clear = |labels: &Vec<Answer>| {
        options.iter().enumerate().all(|(own, option)| {
            option.iter().all(|(_, text)| {
                let text = typed::bare(text);
                labels.iter().position(|label| label.typed(Lang::En) == text).is_none_or(|i| i == own)
            })
        })
    };
    let letters = LETTERS.take(options.len()).map(Answer::Letter).collect();
    let numbers = (1..).map(|first| (first..).take(options.len()).map(Answer::Number).collect());
    std::iter::once(letters).chain(numbers).find(is_clear).unwrap_or_default()
}

#[derive(Clone)]
struct MultipleChoice {
    position: Position,
    options: Vec<Translations>,
    labels: Vec<Answer>,
    right: usize,
}

impl MultipleChoice {
    fn named(&self, index: usize) -> Text {
        msg!("choice-option", letter = self.labels[index].text(), option = self.options[index].clone())
    }

    fn is_numbered(&self) -> bool {
        matches!(self.labels[0], Answer::Number(_))
    }

    /// A label, or an option's text; or both, as in "b) the queen"; or words that only one option has.
    fn read(&self, line: &str, lang: Lang) -> Option<usize> {
        let bare = typed::bare(line);
        let label = |i: usize| self.labels[i].typed(lang);
        let text = |i: usize| typed::bare(self.options[i].get(lang));
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut fitting = (0..self.options.len()).filter(|&i| fits(i));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        // "It is option b". The small words may be letters too, so only the last word can be the label.
        let (opening, last) = bare.rsplit_once(' ').unwrap_or(("", &bare));
        let is_small = |word: &str| OPTION.is(word, lang) || typed::is_small(word, lang);
        let pointed = Some(last).filter(|_| opening.split_whitespace().all(is_small));
        let number = typed::number(line, lang);
        let words = telling_words(&bare, lang);
        // "Dark" does not choose "it is not dark".
        let agrees = |i: usize| typed::denies(&text(i), lang) == typed::denies(&bare, lang);
        let holds = |i: usize| {
            let mut own = telling_words(&text(i), lang).into_iter();
            !words.is_empty() && words.iter().all(|word| own.any(|own| own == *word))
        };
        // Case and signs tell "Bxc3" from "bxc3", and "Qh7+" from "Qh7#".
        let exact = only(&|i| self.options[i].get(lang) == line.trim());
        if bare.is_empty() {
            return exact;
        }
        exact
            .or_else(|| only(&|i| text(i) == bare))
            .or_else(|| only(&|i| bare == label(i) || bare == format!("{} {}", label(i), text(i))))
            .or_else(|| only(&|i| self.options[i].iter().any(|(_, version)| typed::bare(version) == bare)))
            .or_else(|| only(&|i| pointed == Some(&text(i))))
            .or_else(|| only(&|i| pointed == Some(&label(i))))
            .or_else(|| only(&|i| number.is_some() && typed::number(&text(i), lang) == number))
            .or_else(|| only(&holds).filter(|&i| agrees(i)))
            .or_else(|| only(&|i| pointed.and_then(|word| typed::ordinal(word, lang)) == Some(i + 1)))
    }
}

/// The words of a bare text that could tell one option from another, with one name for each piece.
fn telling_words(text: &str, lang: Lang) -> Vec<String> {
    let is_small = |word: &str| {
        let small = [OPTION, typed::LIST_FILLER, typed::NOT, typed::AND, typed::YES];
        word.len() <= 2 && Square::parse(word).is_none() || small.iter().any(|small| small.is(word, lang))
    };
    let name = |word: &str| lang.lexicon().role(word).map_or(word, |role| role.name()).to_owned();
    text.split(' ').filter(|word| !is_small(word)).map(name).collect()
}

impl Exercise for MultipleChoice {
    fn question(&self) -> Question {
        let option =
            |(index, label): (usize, &Answer)| Choice { label: self.named(index), answer: label.clone() };
        Question {
            ask: msg!("choice-ask"),
            how: if self.is_numbered() { msg!("how-number") } else { msg!("how-choice") },
            expects: Expects::Choice(self.labels.iter().enumerate().map(option).collect()),
        }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        match self.read(line, context.lang) {
            Some(index) if index == self.right => Reply::right(self.named(index)),
            Some(index) => {
                Reply::wrong(Reason::new(Code::OtherOption, msg!("choice-wrong", option = self.named(index))))
                    .meaning(Meaning::Number(index))
            }
            None => {
                let quoted = |label: &Answer| msg!("choice-label", label = label.text());
                Reply::unclear(msg!(
                    "choice-unreadable",
                    labels = Text::Or(self.labels.iter().map(quoted).collect())
                ))
            }
        }
    }

    fn knows_why(&self) -> bool {
        false
    }

    fn claims(&self, line: &str, context: &Context) -> bool {
        self.options.iter().any(|option| {
            fold(option.get(context.lang)).trim_end_matches(['.', '!'])
                == fold(line).trim_end_matches(['.', '!'])
        })
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        let wrong =
            (0..self.options.len()).rfind(|&index| index != self.right).filter(|_| self.options.len() > 2);
        [msg!("choice-nudge")]
            .into_iter()
            .chain(wrong.map(|index| msg!("choice-pointer", option = self.named(index))))
            .collect()
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![self.labels[self.right].clone()])
    }
}
