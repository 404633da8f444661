//! `choice`: one of the teacher's options, for what the engine cannot ask.

use super::{Built, Kind};
use crate::chess::Position;
use crate::exercise::{Answer, Context, Exercise, Keys, Meaning, Question, Reason, Reply, Setting, typed};
use crate::text::{Lang, Text, Translations, msg};

pub const KIND: Kind = Kind::new("choice", &["options", "answer"], build);

const LETTERS: std::ops::RangeInclusive<char> = 'a'..='z';

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let options: Vec<Translations> = keys.required("options")?;
    let Ok(count @ 2..=26) = u8::try_from(options.len()) else {
        return Err(keys.error("options", msg!("choice-option-count")));
    };
    let right = usize::from(keys.required_number("answer", 1..=count)?) - 1;
    let repeated = |(i, option): &(usize, &Translations)| {
        options[..*i].iter().any(|earlier| earlier.original == option.original)
    };
    if let Some((_, option)) = options.iter().enumerate().find(repeated) {
        keys.error("options", msg!("choice-repeated", option = option.clone()));
    }
    if !keys.has("question") && !keys.has("text") {
        keys.warn("kind", msg!("choice-no-question"));
    }
    Ok(Box::new(Choice { position: setting.position(), options, right }))
}

#[derive(Clone)]
struct Choice {
    position: Position,
    options: Vec<Translations>,
    right: usize,
}

impl Choice {
    fn letter(index: usize) -> char {
        { LETTERS }.nth(index).unwrap_or('?')
    }

    fn named(&self, index: usize) -> Text {
        msg!("choice-option", letter = Self::letter(index), option = self.options[index].clone())
    }

    /// A letter, or an option's text; or both, as in "b) the queen".
    fn read(&self, line: &str, lang: Lang) -> Option<usize> {
        let bare = typed::bare(line);
        let indices = || 0..self.options.len();
        let text = |i: usize| typed::bare(self.options[i].get(lang));
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut fitting = indices().filter(|&i| fits(i));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        only(&|i| bare == Self::letter(i).to_string() || bare == format!("{} {}", Self::letter(i), text(i)))
            // Case and signs tell "Bxc3" from "bxc3", and "Qh7+" from "Qh7#".
            .or_else(|| only(&|i| self.options[i].get(lang) == line.trim()))
            .or_else(|| only(&|i| text(i) == bare))
            .or_else(|| only(&|i| self.options[i].iter().any(|(_, version)| typed::bare(version) == bare)))
            .or_else(|| {
                only(&|i| {
                    bare.len() > 2
                        && text(i)
                            .split_once(' ')
                            .is_some_and(|(article, rest)| article.len() <= 3 && rest == bare)
                })
            })
    }
}

impl Exercise for Choice {
    fn question(&self) -> Question {
        Question { ask: msg!("choice-ask"), how: msg!("how-choice") }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        match self.read(line, context.lang) {
            Some(index) if index == self.right => Reply::right(msg!("right").then(self.named(index))),
            Some(index) => {
                Reply::wrong(Reason::new("other-option", msg!("choice-wrong", option = self.named(index))))
                    .meaning(Meaning::Number(index))
            }
            None => Reply::unclear(msg!("choice-unreadable", last = Self::letter(self.options.len() - 1))),
        }
    }

    fn hints(&self, _: &Context) -> Vec<Text> {
        let wrong =
            (0..self.options.len()).rfind(|&index| index != self.right).filter(|_| self.options.len() > 2);
        [msg!("choice-nudge")]
            .into_iter()
            .chain(wrong.map(|index| msg!("choice-pointer", option = self.named(index))))
            .collect()
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Letter(Self::letter(self.right))])
    }

    fn options(&self) -> Vec<Text> {
        (0..self.options.len()).map(|index| self.named(index)).collect()
    }
}
