//! `chess-tutor analyse FILE`: the mistakes of games that were played elsewhere.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::play;
use crate::app::{Files, Start};
use crate::cli::bar::Bar;
use crate::cli::disk::Disk;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::repl;
use crate::search::Budget;
use crate::text::{Lang, Text, msg};
use crate::tutor::analysis::{self, Whose, findings};

pub fn define(lang: Lang) -> Command {
    let option = |name: &'static str, help: Text| Arg::new(name).long(name).help(help.plain(lang));
    Command::new("analyse").alias("analyze").about(msg!("cli-about-analyse").plain(lang)).args([
        Arg::new("file")
            .required(true)
            .value_name(msg!("new-value-file").plain(lang))
            .help(msg!("analyse-help-file").plain(lang)),
        option("side", msg!("play-help-side")).value_name(msg!("play-value-side").plain(lang)),
        option("player", msg!("analyse-help-player"))
            .value_name(msg!("help-learner-value").plain(lang))
            .conflicts_with("side"),
        option("json", msg!("analyse-help-json")).action(ArgAction::SetTrue),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let file = matches.get_one::<String>("file").cloned().unwrap_or_default();
    let whose =
        play::side(matches)?.map(Whose::Side).or(matches.get_one("player").cloned().map(Whose::Player));
    if matches.get_flag("json") {
        print(&file, whose.as_ref(), env)
    } else {
        repl::run(env, Start::Analysis(file, whose))
    }
}

/// A line for each game, even for one that cannot be read or is somebody else's.
fn print(file: &str, whose: Option<&Whose>, env: &Env) -> Result<(), Failure> {
    let (path, text) = Disk::new(env).games(file).map_err(Failure::Input)?;
    let games = analysis::read(&path, &text, whose).map_err(Failure::Input)?;
    let is_wanted = |played: &&analysis::PlayedGame| !played.sides(whose).is_empty();
    let plies: usize =
        games.iter().filter(is_wanted).flat_map(|played| &played.game).map(|game| game.moves().len()).sum();
    let bar = Bar::new(env, &msg!("analyse-working"), plies as u64);
    let mut outcome = Ok(());
    for played in &games {
        let mut line = findings::json(&[]);
        match &played.game {
            _ if !is_wanted(&played) => line["skipped"] = true.into(),
            Ok(game) => {
                line = findings::json(&analysis::mistakes(
                    game,
                    &played.sides(whose),
                    &Budget::default(),
                    &|| bar.advance(),
                ));
            }
            Err(why) => {
                line["error"] = why.plain(env.lang).into();
                outcome = Err(Failure::Reported);
            }
        }
        bar.aside(|| env.write(&format!("{line}\n")))?;
    }
    outcome
}
