//! `chess-tutor play`: a whole game.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::Start;
use crate::chess::{Side, fold};
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::repl;
use crate::search::opponent::Level;
use crate::text::{Lang, Text, msg};
use crate::tutor::free_board;
use crate::tutor::game::GameOptions;

pub fn define(lang: Lang) -> Command {
    let option = |name: &'static str, help: Text| Arg::new(name).long(name).help(help.plain(lang));
    let flag = |name, help| option(name, help).action(ArgAction::SetTrue);
    let levels = i64::from(Level::LOWEST.number())..=i64::from(Level::HIGHEST.number());
    Command::new("play").about(msg!("cli-about-play").plain(lang)).args([
        option("level", msg!("play-help-level", most = Level::HIGHEST.number()))
            .value_name("N")
            .value_parser(value_parser!(u8).range(levels)),
        option("side", msg!("play-help-side")).value_name(msg!("play-value-side").plain(lang)),
        flag("friend", msg!("play-help-friend")).conflicts_with("level"),
        flag("no-coach", msg!("play-help-no-coach")),
        flag("pawns", msg!("play-help-pawns")).conflicts_with("from"),
        option("from", msg!("play-help-from"))
            .value_name(msg!("solve-value-position").plain(lang))
            .num_args(1..),
        flag("new", msg!("play-help-new")),
        option("seed", msg!("play-help-seed")).value_name("N").value_parser(value_parser!(u64)),
    ])
}

/// What `--side` names, in any language.
pub fn side(matches: &ArgMatches) -> Result<Option<Side>, Failure> {
    let read = |name: &String| {
        let side = Lang::ALL.into_iter().find_map(|lang| lang.lexicon().side(&fold(name)));
        side.ok_or_else(|| Failure::Usage(msg!("play-unknown-side", typed = name.as_str())))
    };
    matches.get_one::<String>("side").map(read).transpose()
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let from = matches.get_many::<String>("from").map(|words| words.cloned().collect::<Vec<_>>().join(" "));
    let (from, warning) =
        from.map(|text| free_board::read(&text, env.lang)).transpose().map_err(Failure::Input)?.unzip();
    if let Some(warning) = warning.filter(|warning| !warning.is_empty()) {
        env.complain(&warning);
    }
    let options = GameOptions {
        level: matches.get_one::<u8>("level").and_then(|&number| Level::new(number)),
        side: side(matches)?,
        friend: matches.get_flag("friend"),
        no_coach: matches.get_flag("no-coach"),
        pawns: matches.get_flag("pawns"),
        from,
        new: matches.get_flag("new"),
        seed: matches.get_one::<u64>("seed").copied(),
    };
    repl::run(env, Start::Game(options))
}
