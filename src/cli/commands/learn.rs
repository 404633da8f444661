//! `chess-tutor learn`, and opening lessons from the REPL.

mod onward;
mod playlist;
mod resume;

use std::sync::Arc;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

pub use onward::onward;
pub use playlist::Playlist;
pub use resume::take_up;

use super::lessons::{self, Chosen};
use crate::cli::repl::{Repl, now};
use crate::cli::{Env, Failure};
use crate::exercise::Context;
use crate::lesson::Lesson;
use crate::progress::{Bookmark, Change, Millis, Roster};
use crate::text::{Lang, msg};
use crate::tutor::{Plan, Studying};

pub fn define(lang: Lang) -> Command {
    let lesson = Arg::new("lesson")
        .value_name(msg!("learn-value-lesson").plain(lang))
        .help(msg!("learn-help-lesson").plain(lang));
    let step = Arg::new("step")
        .long("step")
        .value_name("N")
        .value_parser(value_parser!(usize))
        .requires("lesson")
        .help(msg!("learn-help-step").plain(lang));
    let test =
        Arg::new("test").long("test").action(ArgAction::SetTrue).help(msg!("learn-help-test").plain(lang));
    Command::new("learn").about(msg!("cli-about-learn").plain(lang)).args([lesson, step, test])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let step = matches.get_one::<usize>("step");
    let test = matches.get_flag("test");
    let plan = Plan {
        start: step.map_or(0, |step| step.wrapping_sub(1)),
        only: step.is_some(),
        test,
        ..Plan::default()
    };
    match matches.get_one::<String>("lesson") {
        Some(name) => Repl::run(env, |repl| start(repl, name, plan)),
        None if test => Err(Failure::Usage(msg!("learn-test-needs-lesson"))),
        None => resume(env),
    }
}

/// The bare command: a welcome the first time, and later where the learner left off.
pub fn resume(env: &mut Env) -> Result<(), Failure> {
    Repl::run(env, take_up)
}

pub fn open(repl: &mut Repl, name: &str) -> Result<(), Failure> {
    let Some(at) = repl.playlist.find(name).filter(|_| repl.playlist.path.is_some()) else {
        return start(repl, name, Plan::default());
    };
    repl.playlist.at = at;
    resume::reopen(repl, repl.playlist.lesson()?, Plan { test: repl.playlist.test, ..Plan::default() })
}

fn start(repl: &mut Repl, name: &str, plan: Plan) -> Result<(), Failure> {
    let playlist = match lessons::choose(name, repl.env) {
        Ok(Chosen::BuiltIn(at)) => Playlist::course(at),
        Ok(Chosen::Path) => Playlist::load(name, repl.env)?,
        Err(unknown) => opened_before(repl, name)?.ok_or(unknown)?,
    };
    let lesson = playlist.lesson()?;
    repl.playlist = playlist;
    repl.playlist.test = plan.test;
    resume::reopen(repl, lesson, plan)
}

/// A teacher's lesson, by the id that `lessons` lists it under.
fn opened_before(repl: &Repl, id: &str) -> Result<Option<Playlist>, Failure> {
    let rosters = repl.learner.ask(|database, name| database.rosters(name)).unwrap_or_default();
    let known = |roster: &&Roster| roster.id == id && !roster.built_in && !roster.source.is_empty();
    let Some(roster) = rosters.iter().rfind(known) else {
        return Ok(None);
    };
    let mut playlist = Playlist::load(&roster.source, repl.env)?;
    playlist.at = playlist.find(id).unwrap_or_default();
    Ok(Some(playlist))
}

/// Starts the playlist's present lesson, on a pass through it that began at `since`.
fn study(repl: &mut Repl, lesson: Arc<Lesson>, plan: Plan, since: Millis) -> Result<(), Failure> {
    let playlist = &repl.playlist;
    let trying_out = plan.only;
    if plan.start >= lesson.steps.len() {
        return Err(Failure::Usage(msg!("learn-no-such-step", steps = lesson.steps.len())));
    }
    let context = Context { lang: repl.env.lang, budget: &repl.budget };
    let studying = Studying::new(Arc::clone(&lesson), plan, now(), &context).map_err(Failure::Input)?;
    let roster = Roster::of(&lesson, playlist.path.clone(), now());
    repl.learner.store([Change::Opened(roster, lesson)], repl.env);
    repl.learner.follow((!trying_out).then(|| Bookmark { since, ..playlist.place(playlist.at) }));
    repl.begin(studying)
}
