//! `chess-tutor check [PATH…]`.

mod watch;

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use self::watch::Stamps;
use crate::cli::bar::Bar;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::{interrupt, problems, wildcards};
use crate::exercise::Context;
use crate::lesson;
use crate::search::Budget;
use crate::store::files;
use crate::teacher::check::{self, Checked, LessonFile};
use crate::text::{Lang, Text, msg};

pub fn define(lang: Lang) -> Command {
    let flag = |name: &'static str, help: Text| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help.plain(lang))
    };
    let paths = Arg::new("paths")
        .value_name(msg!("check-value-path").plain(lang))
        .num_args(0..)
        .value_parser(value_parser!(PathBuf));
    let nodes = Arg::new("nodes").long("nodes").value_name("N").value_parser(value_parser!(u64).range(1..));
    Command::new("check")
        .about(msg!("cli-about-check").plain(lang))
        .arg(paths.help(msg!("check-help-paths").plain(lang)))
        .arg(flag("show", msg!("check-help-show")).conflicts_with("json"))
        .arg(flag("watch", msg!("check-help-watch")).requires("paths"))
        .arg(flag("json", msg!("check-help-json")))
        .arg(nodes.help(msg!("check-help-nodes").plain(lang)))
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let paths: Vec<PathBuf> = wildcards::paths(matches, "paths");
    if !matches.get_flag("watch") {
        return check_once(&paths, matches, env);
    }
    let stop = interrupt::flag();
    let json = matches.get_flag("json");
    let mut stamps = Stamps::of(&paths);
    loop {
        if env.stdout().has_cursor() && !json {
            crate::cli::output::clear_screen()?;
        }
        let outcome = check_once(&paths, matches, env);
        if !matches!(outcome, Ok(()) | Err(Failure::Reported)) {
            return outcome;
        }
        env.complain(&msg!(
            "check-watching",
            time = jiff::ZonedDateTime::now().strftime("%H:%M:%S").to_string()
        ));
        match stamps.next(&paths, &stop) {
            Some(next) => stamps = next,
            None => return outcome,
        }
    }
}

fn check_once(paths: &[PathBuf], matches: &ArgMatches, env: &Env) -> Result<(), Failure> {
    let budget = matches.get_one("nodes").map_or_else(Budget::default, |&nodes| Budget::new(nodes));
    let context = Context { lang: env.lang, budget: &budget };
    let inputs = match paths {
        [] => lesson::course().iter().map(|lesson| LessonFile::built_in(&lesson.source)).collect(),
        _ => paths.iter().flat_map(|path| inputs(path)).collect::<Vec<_>>(),
    };
    let bar = Bar::new(
        env,
        &msg!("check-proving"),
        inputs.iter().map(LessonFile::step_count).sum::<usize>() as u64,
    );
    let checked = check::check(inputs, &context, &|| bar.advance());
    drop(bar);
    let printed = if matches.get_flag("json") {
        check::json(&checked, env.lang).try_for_each(|piece| env.write(&piece))
    } else {
        report(&checked, matches.get_flag("show").then_some(&context), env)
    };
    // A reader who stops early, as `head` does, must not turn a failure into a success.
    if checked.iter().all(Checked::is_ok) { printed } else { Err(Failure::Reported) }
}

fn inputs(path: &Path) -> Vec<LessonFile> {
    let unreadable = |path: &Path, why| LessonFile::unreadable(path.display().to_string(), why);
    let read =
        |path: &PathBuf| files::read_source(path).map_or_else(|why| unreadable(path, why), LessonFile::new);
    files::lesson_paths(path)
        .map_or_else(|why| vec![unreadable(path, why)], |paths| paths.iter().map(read).collect())
}

fn report(checked: &[Checked], shown: Option<&Context>, env: &Env) -> Result<(), Failure> {
    if let Some(context) = shown {
        checked.iter().flat_map(|file| check::show(file, context)).try_for_each(|page| env.show(&page))?;
        env.write("\n")?;
    }
    for file in checked {
        problems::tell(&file.source, &file.problems, env);
    }
    env.show(&check::summary(checked))
}
