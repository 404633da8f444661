//! `chess-tutor progress`: the page of bars and weak points, its JSON, and exporting and importing a hand-in.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use jiff::tz::TimeZone;
use serde_json::json;

use crate::app::{Learner, pages, standings};
use crate::cli::destination::Destination;
use crate::cli::env::{Env, now};
use crate::cli::failure::Failure;
use crate::progress::{HandIn, Name, Progress, merge};
use crate::store::database::Database;
use crate::store::hand_ins;
use crate::text::{Lang, Text, msg};

pub fn define(lang: Lang) -> Command {
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue);
    let file = Arg::new("file").value_name(msg!("output-value-file").plain(lang));
    let file = file.required(true).value_parser(value_parser!(PathBuf));
    Command::new("progress")
        .about(msg!("cli-about-progress").plain(lang))
        .arg(json.help(msg!("progress-help-json").plain(lang)))
        .subcommand(
            Command::new("export")
                .about(msg!("progress-help-export").plain(lang))
                .args(Destination::arguments(&msg!("progress-help-output"), lang)),
        )
        .subcommand(
            Command::new("import")
                .about(msg!("progress-help-import").plain(lang))
                .arg(file.help(msg!("progress-help-file").plain(lang))),
        )
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    if let Some(matches) = matches.subcommand_matches("import") {
        return import(&matches.get_one::<PathBuf>("file").cloned().unwrap_or_default(), env);
    }
    let name = env.name()?;
    let progress = Database::open_if_there(&env.home);
    let is_writable = progress.refusal().is_none();
    let mut learner = Learner::new(progress, name, TimeZone::system(), 0);
    if let Some(matches) = matches.subcommand_matches("export") {
        return export(matches, &learner, env);
    }
    // Figures from a part of the answers would pass for the whole.
    if !is_writable && let Some(damage) = learner.history().map_err(Failure::Input)?.damage {
        return Err(Failure::Input(damage));
    }
    if matches.get_flag("json") {
        return env.write(&json(&learner).map_err(Failure::Input)?);
    }
    if learner.has_begun() && env.chosen != Default::default() {
        learner.add(env.chosen.changes());
        learner.save().inspect(|warning| env.complain(warning));
    }
    env.show(&pages::progress(&learner, env.screen(), now()).map_err(Failure::Input)?)
}

fn json(learner: &Learner) -> Result<String, Text> {
    let attempts = learner.records().attempts(&learner.name)?;
    let lessons = standings(learner)?.into_iter();
    let lessons: Vec<_> = lessons
        .map(|its| json!({"id": its.id, "solved": its.solved, "mastered": its.mastered, "total": its.total}))
        .collect();
    Ok(format!("{}\n", json!({"learner": learner.name.shown(), "attempts": attempts, "lessons": lessons})))
}

/// From a damaged database it writes what can be read, and then fails, so that no script takes that for all.
fn export(matches: &ArgMatches, learner: &Learner, env: &Env) -> Result<(), Failure> {
    let mut history = learner.history().map_err(Failure::Input)?;
    let has_answered = history.records().next().is_some();
    let damage = history.damage.take();
    if let Some(damage) = damage.clone().filter(|_| !has_answered) {
        return Err(Failure::Input(damage));
    }
    let name = &learner.name;
    let hand_in = HandIn::new(name, history);
    let destination = Destination::of(matches, "output", &[], |text| hand_in.supersedes(text))?;
    let written = destination.write(&hand_in.write(), env)?;
    if let Some(path) = &written {
        env.complain(&msg!("output-written", path = path.as_str()));
    }
    if let Some(damage) = damage {
        return Err(Failure::Input(msg!("export-salvaged", count = hand_in.answers()).then(damage)));
    } else if !has_answered {
        let others = learner.others().map_err(Failure::Input)?;
        let others: Vec<Text> = others.iter().filter(|its| !its.is_default()).map(Name::text).collect();
        let others = (!others.is_empty()).then(|| msg!("export-others", names = Text::Or(others)));
        env.complain(&msg!("export-empty", name = name.shown(), named = !name.is_default()).then(others));
    } else if written.is_none() && env.stdout().is_terminal() {
        env.complain(&msg!("export-how"));
    } else if name.is_default() && env.stderr().is_terminal() {
        env.complain(&msg!("export-unnamed"));
    }
    Ok(())
}

/// Merges into the learner that `--learner` names, or else into the one whose hand-in it is.
fn import(path: &Path, env: &Env) -> Result<(), Failure> {
    let hand_in = hand_ins::read(path).map_err(Failure::Input)?;
    let owner = hand_in.name();
    let total = hand_in.answers();
    let is_named = env.learner.is_some();
    let name = if is_named { env.name()? } else { owner.clone() };
    let mut database = Database::open(&env.home);
    let name = name.as_first_spelt(database.records().learners().unwrap_or_default());
    let new = merge::merge(&mut database, &name, &hand_in.into_history(), &TimeZone::system())
        .map_err(Failure::Input)?;
    let merged = match name.is_default() {
        true => msg!("merge-done", new = new, total = total),
        false => msg!("merge-done-named", new = new, total = total, name = name.shown()),
    };
    let other = msg!("merge-other-owner", name = owner.shown())
        .when(!owner.is_default() && owner.key() != name.key());
    let how = msg!("merge-how", name = name.shown()).when(!is_named && !name.is_default());
    env.say(&merged.then(other).then(how))
}
