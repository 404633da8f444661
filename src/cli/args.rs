//! The options that every command takes, and the parsing of a command line.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, ColorChoice, ValueEnum};

use super::learner::Choices;
use super::{Env, Failure, commands};
use crate::text::{BoardStyle, Lang, Theme};

/// The options that every command takes.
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
                Some(("--board", value)) => globals.choices.board = BoardStyle::parse(value, Lang::En),
                Some(("--theme", value)) => globals.choices.theme = Theme::parse(value, Lang::En),
                Some(("--color", value)) => {
                    globals.color = ColorChoice::from_str(value, true).unwrap_or_default();
                }
                _ => {}
            }
        }
        globals
    }
}

/// The whole command line, described in `lang`.
pub fn definition(lang: Lang) -> clap::Command {
    let global = |name: &'static str| Arg::new(name).long(name).global(true);
    clap::Command::new("chess-tutor")
        .version(env!("CARGO_PKG_VERSION"))
        .arg(global("lang").value_parser(Lang::ALL.map(Lang::code)))
        .arg(global("learner"))
        .arg(global("board").value_parser(BoardStyle::ALL.map(BoardStyle::name)))
        .arg(global("theme").value_parser(Theme::ALL.map(Theme::name)))
        .arg(global("color").value_parser(clap::value_parser!(ColorChoice)))
        .subcommands(commands::ALL.iter().map(|command| (command.define)(lang).name(command.name)))
}

/// The parsed command line, or nothing if it asked only for help or the version.
pub fn parse(arguments: &[OsString], env: &Env) -> Result<Option<ArgMatches>, Failure> {
    match definition(env.lang).try_get_matches_from(arguments) {
        Ok(matches) => Ok(Some(matches)),
        Err(error) if error.use_stderr() => Err(Failure::Usage(error.to_string().into())),
        Err(help) => env.write(&help.to_string()).map(|()| None),
    }
}
