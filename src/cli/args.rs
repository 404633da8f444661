//! The options that every command takes, and the parsing of a command line.

use std::ffi::OsString;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgMatches, ColorChoice, Command, ValueEnum};

use super::learner::Choices;
use super::{Env, Failure, commands, help, usage};
use crate::text::{BoardStyle, Lang, Text, Theme, msg};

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
                Some(("--board", value)) => globals.choices.board = style(value),
                Some(("--theme", value)) => globals.choices.theme = theme(value),
                Some(("--color" | "--colour", value)) => globals.color = color(value).unwrap_or_default(),
                _ => {}
            }
        }
        globals
    }
}

fn style(name: &str) -> Option<BoardStyle> {
    Lang::ALL.into_iter().find_map(|lang| BoardStyle::parse(name, lang))
}

fn theme(name: &str) -> Option<Theme> {
    Lang::ALL.into_iter().find_map(|lang| Theme::parse(name, lang))
}

fn color(name: &str) -> Option<ColorChoice> {
    ColorChoice::from_str(name, true).ok()
}

/// A value that is listed by its plain names, and read in any of its spellings: `pt-BR`, `palavras`.
#[derive(Clone)]
struct Spelt {
    names: Vec<&'static str>,
    known: fn(&str) -> bool,
}

impl TypedValueParser for Spelt {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        match value.to_str().filter(|value| (self.known)(value)) {
            Some(value) => Ok(value.to_owned()),
            None => clap::builder::PossibleValuesParser::new(&self.names).parse_ref(command, arg, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

/// The whole command line, described in `lang`.
pub fn definition(lang: Lang) -> Command {
    let global = |name: &'static str, value: Text, about: Text| {
        let arg = Arg::new(name).long(name).global(true).overrides_with(name);
        arg.value_name(value.plain(lang))
            .help(about.plain(lang))
            .help_heading(msg!("help-everywhere").plain(lang))
    };
    let one_of = |names: &[&'static str], known| Spelt { names: names.to_vec(), known };
    let program = Command::new("chess-tutor")
        .bin_name("chess-tutor")
        .version(env!("CARGO_PKG_VERSION"))
        .about(msg!("help-about").plain(lang))
        .args([
            global("lang", msg!("help-lang-value"), msg!("help-lang"))
                .value_parser(one_of(&Lang::ALL.map(Lang::code), |name| Lang::parse(name).is_some())),
            global("learner", msg!("help-learner-value"), msg!("help-learner")),
            global("board", msg!("help-board-value"), msg!("help-board"))
                .value_parser(one_of(&BoardStyle::ALL.map(BoardStyle::name), |name| style(name).is_some())),
            global("theme", msg!("help-theme-value"), msg!("help-theme"))
                .value_parser(one_of(&Theme::ALL.map(Theme::name), |name| theme(name).is_some())),
            global("color", msg!("help-color-value"), msg!("help-color"))
                .alias("colour")
                .value_parser(one_of(&["auto", "always", "never"], |name| color(name).is_some())),
        ])
        .subcommands(commands::ALL.iter().map(|command| (command.define)(lang).name(command.name)));
    help::complete(program, lang)
}

/// The parsed command line, or nothing if it asked only for help or the version.
pub fn parse(arguments: &[OsString], env: &Env) -> Result<Option<ArgMatches>, Failure> {
    let mut arguments = arguments.to_vec();
    // clap's own `help` command cannot be translated.
    if arguments.get(1).is_some_and(|word| ["help", "ajuda", "ayuda"].iter().any(|help| word == help)) {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    match definition(env.lang).try_get_matches_from(&arguments) {
        Ok(matches) => Ok(Some(matches)),
        Err(error) if error.use_stderr() => Err(Failure::Usage(usage::explain(&error, env.lang))),
        Err(shown) => env.write(&help::page(&shown, env.lang, env.stdout().has_colour())).map(|()| None),
    }
}
