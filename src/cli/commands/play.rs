//! `chess-tutor play`: a whole game, and saving it.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::chess::fold;
use crate::cli::repl::{Repl, now};
use crate::cli::{Env, Failure};
use crate::search::opponent::Level;
use crate::store::files;
use crate::text::{Block, Lang, Text, Tone, msg};
use crate::tutor::free_board;
use crate::tutor::game::{self, GameOptions, Player, Playing};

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

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let side = |name: &String| {
        let side = Lang::ALL.into_iter().find_map(|lang| lang.lexicon().side(&fold(name)));
        side.ok_or_else(|| Failure::Usage(msg!("play-unknown-side", typed = name.as_str())))
    };
    let from = matches.get_many::<String>("from").map(|words| words.cloned().collect::<Vec<_>>().join(" "));
    let (from, warning) =
        from.map(|text| free_board::read(&text, env.lang)).transpose().map_err(Failure::Input)?.unzip();
    if let Some(warning) = warning.filter(|warning| !warning.is_empty()) {
        env.complain(&warning);
    }
    let options = GameOptions {
        level: matches.get_one::<u8>("level").and_then(|&number| Level::new(number)),
        side: matches.get_one::<String>("side").map(side).transpose()?,
        friend: matches.get_flag("friend"),
        no_coach: matches.get_flag("no-coach"),
        pawns: matches.get_flag("pawns"),
        from,
        new: matches.get_flag("new"),
        seed: matches.get_one::<u64>("seed").copied(),
    };
    Repl::run(env, |repl| start(repl, &options))
}

/// `play` in the REPL.
pub fn open(repl: &mut Repl, words: &str) -> Result<(), Failure> {
    start(repl, &GameOptions::read(words, repl.env.lang).map_err(Failure::Usage)?)
}

fn start(repl: &mut Repl, options: &GameOptions) -> Result<(), Failure> {
    let today = TimeZone::system().to_datetime(Timestamp::now()).date().to_string().replace('-', ".");
    let name = &repl.learner.name;
    let player = Player { name: if name.is_default() { "?" } else { name.shown() }.to_owned(), today };
    let stored = repl.learner.recall(game::KEY);
    let playing = Playing::new(options, stored.as_deref(), player, now().unsigned_abs());
    repl.enter(playing.map_err(Failure::Input)?)
}

pub fn save(repl: &mut Repl, path: &str, pgn: &str) -> Result<(), Failure> {
    let path = typed_path(path, "pgn");
    files::create(&path, pgn).map_err(Failure::Input)?;
    repl.aside([Block::Verdict(Tone::Right, msg!("game-saved", path = path.display().to_string()))])
}

/// A file named in the REPL, where no shell takes off quotes or expands `~`. It gets `ending` if it has none.
pub(super) fn typed_path(typed: &str, ending: &str) -> PathBuf {
    let typed = crate::chess::unquoted(typed);
    let at_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = at_home.unwrap_or_else(|| typed.into());
    if path.extension().is_some() || path.is_dir() { path } else { path.with_extension(ending) }
}
