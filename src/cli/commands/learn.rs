//! `chess-tutor learn`, and opening lessons from the REPL.

use std::path::Path;
use std::sync::Arc;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{check, lessons};
use crate::cli::repl::{Repl, now};
use crate::cli::{Env, Failure};
use crate::lesson::{self, Lesson};
use crate::store::files;
use crate::text::{Block, Lang, Text, msg};
use crate::tutor::{Lobby, Plan, Studying};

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
    let (step, test) = (matches.get_one::<usize>("step"), matches.get_flag("test"));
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
    Repl::run(env, |repl| {
        repl.show([Block::Prose(msg!("welcome"))]);
        open(repl, "1")
    })
}

/// The lessons being worked through, and the place among them.
#[derive(Default)]
pub struct Playlist {
    /// A teacher's lessons. Without any, the built-in course.
    files: Vec<Arc<Lesson>>,
    at: usize,
    test: bool,
}

impl Playlist {
    fn ids(&self) -> Vec<&str> {
        if self.files.is_empty() {
            files::course().iter().map(|lesson| lesson.id.as_str()).collect()
        } else {
            self.files.iter().map(|lesson| lesson.id.as_str()).collect()
        }
    }

    fn title(&self, at: usize) -> Option<Text> {
        if self.files.is_empty() {
            Some(lesson::outline(&files::course().get(at)?.source)?.title)
        } else {
            Some(self.files.get(at)?.title.clone())
        }
    }
}

pub fn open(repl: &mut Repl, name: &str) -> Result<(), Failure> {
    let playlist = &mut repl.playlist;
    match playlist.files.iter().position(|lesson| lesson.id == name) {
        Some(at) => {
            playlist.at = at;
            let (lesson, test) = (Arc::clone(&playlist.files[at]), playlist.test);
            study(repl, lesson, Plan { test, ..Plan::default() })
        }
        None => start(repl, name, Plan::default()),
    }
}

fn start(repl: &mut Repl, name: &str, plan: Plan) -> Result<(), Failure> {
    let (files, at, lesson) = match lessons::choose(name, repl.env)? {
        lessons::Chosen::BuiltIn(at) => (Vec::new(), at, Arc::new(lessons::built_in(at)?)),
        lessons::Chosen::Path => {
            let files: Vec<_> = check::load(Path::new(name), repl.env)?.into_iter().map(Arc::new).collect();
            let first = files.first().cloned().ok_or(Failure::Reported)?;
            (files, 0, first)
        }
    };
    repl.playlist = Playlist { files, at, test: plan.test };
    study(repl, lesson, plan)
}

fn study(repl: &mut Repl, lesson: Arc<Lesson>, plan: Plan) -> Result<(), Failure> {
    let steps = lesson.steps.len();
    repl.begin(
        Studying::new(lesson, plan, now())
            .ok_or(Failure::Usage(msg!("learn-no-such-step", steps = steps)))?,
    )
}

/// After a lesson, offers the next; after a test, the first lesson that it showed to need work.
pub fn onward(repl: &mut Repl, covered: &[String], missed: &[String]) -> Result<(), Failure> {
    let (playlist, ids) = (&repl.playlist, repl.playlist.ids());
    let places = |among: &[String]| {
        (0..ids.len()).filter(|&at| among.iter().any(|id| id == ids[at])).collect::<Vec<_>>()
    };
    let revisit = places(missed);
    // A placement quiz stands last, and leads on from the last lesson that it covers.
    let after = [Some(playlist.at), places(covered).pop()]
        .into_iter()
        .flatten()
        .map(|at| at + 1)
        .find(|&at| at < ids.len());
    let offer =
        revisit.first().copied().or(after).and_then(|at| Some((playlist.title(at)?, ids[at].to_owned())));
    let titles: Vec<Text> = revisit.iter().filter_map(|&at| playlist.title(at)).collect();
    let lobby = Lobby::new(offer, ids.get(playlist.at).map(|&id| id.to_owned()));
    if !titles.is_empty() {
        repl.show([Block::Prose(msg!("learn-revisit", titles = Text::Series(titles)))]);
    }
    repl.begin(lobby)
}
