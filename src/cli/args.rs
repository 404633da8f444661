//! The whole command line: its definition, and its parsing.

use std::ffi::OsString;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgMatches, Command};

use super::commands::completions;
use super::env::Env;
use super::failure::Failure;
use super::globals::{color, style, theme};
use super::{commands, help, output, usage};
use crate::text::{BoardStyle, Lang, Text, Theme, Word, msg};
use crate::tutor::command::HELP;

/// A value that is listed by its names in one language, and read in any of its spellings: `pt-BR`, `palavras`.
#[derive(Clone)]
struct Spelt {
    names: Vec<String>,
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
            None => {
                clap::builder::PossibleValuesParser::new(self.names.clone()).parse_ref(command, arg, value)
            }
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().cloned().map(PossibleValue::new)))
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
    let one_of =
        |names: &[&str], known| Spelt { names: names.iter().map(|&name| name.into()).collect(), known };
    let one_word_of =
        |words: &[Word], known| Spelt { names: words.iter().map(|word| word.shown(lang)).collect(), known };
    let program = Command::new("chess-tutor")
        .bin_name("chess-tutor")
        .version(env!("CARGO_PKG_VERSION"))
        .about(msg!("help-about").plain(lang))
        .args([
            global("lang", msg!("help-lang-value"), msg!("help-lang"))
                .value_parser(one_of(&Lang::ALL.map(Lang::code), |name| Lang::parse(name).is_some())),
            global("learner", msg!("help-learner-value"), msg!("help-learner")),
            global("board", msg!("help-board-value"), msg!("help-board"))
                .value_parser(one_word_of(&BoardStyle::ALL.map(BoardStyle::word), |name| {
                    style(name).is_some()
                })),
            global("palette", msg!("help-palette-value"), msg!("help-palette"))
                .value_parser(one_word_of(&Theme::ALL.map(Theme::word), |name| theme(name).is_some())),
            global("color", msg!("help-color-value"), msg!("help-color"))
                .alias("colour")
                .value_parser(one_of(&["auto", "always", "never"], |name| color(name).is_some())),
        ])
        .subcommands(commands::ALL.iter().map(|command| (command.define)(lang).name(command.name)))
        .subcommand(completions::define(lang));
    help::complete(program, lang)
}

/// The parsed command line, or nothing if it asked only for help or the version.
pub fn parse(arguments: &[OsString], env: &Env) -> Result<Option<ArgMatches>, Failure> {
    let error = match definition(env.lang).try_get_matches_from(arguments) {
        Ok(matches) => return Ok(Some(matches)),
        Err(error) => error,
    };
    if !error.use_stderr() {
        return output::write_painted(&help::page(&error, env.lang, env.stdout().has_colour()))
            .map(|()| None);
    }
    if let Some((typed, name)) = usage::called(&error, env.lang)
        && let Some(at) = arguments.iter().position(|argument| *argument == *typed)
    {
        return parse(&[&arguments[..at], &[name.into()], &arguments[at + 1..]].concat(), env);
    }
    let Some(at) = help_word(&error).and_then(|word| arguments.iter().position(|argument| argument == word))
    else {
        return Err(Failure::Usage(usage::explain(&error, env.lang)));
    };
    parse(&[&arguments[..at], &arguments[at + 1..], &["--help".into()]].concat(), env)
}

/// The word that clap has stumbled on, if it asks for help: `help`, `ajuda`, `--ayuda`. clap's own `help`
/// command cannot be translated.
fn help_word(error: &clap::Error) -> Option<&str> {
    let stumbled = error.get(ContextKind::InvalidSubcommand).or_else(|| error.get(ContextKind::InvalidArg));
    let ContextValue::String(word) = stumbled? else { return None };
    let asks_for_help = word != "--help" && Lang::ALL.into_iter().any(|lang| HELP.word.is(word, lang));
    asks_for_help.then_some(word)
}
