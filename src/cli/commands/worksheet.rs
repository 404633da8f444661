//! `chess-tutor worksheet PATH`: a lesson as a page to print.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::cli::bar::Bar;
use crate::cli::destination::Destination;
use crate::cli::disk::Disk;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::exercise::Context;
use crate::search::Budget;
use crate::store::files;
use crate::teacher::worksheet::{self, Layout, PER_PAGE};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    let path = Arg::new("path")
        .value_name(msg!("check-value-path").plain(lang))
        .required(true)
        .value_parser(value_parser!(PathBuf));
    Command::new("worksheet")
        .about(msg!("cli-about-worksheet").plain(lang))
        .arg(path.help(msg!("paper-help-path").plain(lang)))
        .args(Destination::arguments(&msg!("paper-help-output"), lang))
        .arg(
            Arg::new("no-key")
                .long("no-key")
                .action(ArgAction::SetTrue)
                .help(msg!("paper-help-no-key").plain(lang)),
        )
        .arg(
            Arg::new("per-page")
                .long("per-page")
                .value_name("N")
                .value_parser(
                    value_parser!(u8).range(i64::from(*PER_PAGE.start())..=i64::from(*PER_PAGE.end())),
                )
                .help(msg!("paper-help-per-page").plain(lang)),
        )
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let path = matches.get_one::<PathBuf>("path").cloned().unwrap_or_default();
    let inputs = files::lesson_paths(&path).unwrap_or_default();
    let destination = Destination::of(matches, "output", &inputs, worksheet::is_worksheet)?;
    let lessons = Disk::new(env).load(&path, env.lang)?;
    let steps: usize = lessons.iter().map(|lesson| lesson.steps.len()).sum();
    let bar = Bar::new(env, &msg!("paper-working"), steps as u64);
    let lang = env.chosen_lang().unwrap_or_else(|| worksheet::language(&lessons, env.lang));
    let context = Context { lang, budget: &Budget::default() };
    let with_key = !matches.get_flag("no-key");
    let layout = Layout { with_key, per_page: matches.get_one("per-page").copied() };
    let page = worksheet::page(&lessons, layout, &context, &|| bar.advance()).map_err(Failure::Input)?;
    drop(bar);
    if let Some(path) = destination.write(&page, env)? {
        env.complain(&msg!("output-written", path = path).then(msg!("paper-written", key = with_key)));
    }
    Ok(())
}
