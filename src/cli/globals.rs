//! The options that every command takes.

use std::ffi::OsString;

use clap::{ColorChoice, ValueEnum};

use crate::app::Choices;
use crate::text::{BoardStyle, Lang, Theme};

#[derive(Debug, Default)]
pub struct Globals {
    pub choices: Choices,
    pub learner: Option<String>,
    pub color: ColorChoice,
}

impl Globals {
    /// Finds them ahead of clap, whose help and errors already need the language.
    /// A bad value is passed over here, and clap reports it.
    pub fn scan(arguments: &[OsString]) -> Self {
        let mut globals = Self::default();
        let words: Vec<_> =
            arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
        for (at, word) in words.iter().enumerate() {
            let next = || words.get(at + 1).map(|value| (&**word, &**value));
            match word.split_once('=').or_else(next) {
                Some(("--lang", value)) => globals.choices.lang = Lang::parse(value),
                Some(("--learner", value)) => globals.learner = Some(value.to_owned()),
                Some(("--board", value)) => globals.choices.board = style(value),
                Some(("--palette", value)) => globals.choices.theme = theme(value),
                Some(("--color" | "--colour", value)) => globals.color = color(value).unwrap_or_default(),
                _ => {}
            }
        }
        globals
    }
}

pub fn style(name: &str) -> Option<BoardStyle> {
    Lang::ALL.into_iter().find_map(|lang| BoardStyle::parse(name, lang))
}

pub fn theme(name: &str) -> Option<Theme> {
    Lang::ALL.into_iter().find_map(|lang| Theme::parse(name, lang))
}

pub fn color(name: &str) -> Option<ColorChoice> {
    ColorChoice::from_str(name, true).ok()
}
