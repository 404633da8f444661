//! `chess-tutor lessons`: the course and every other lesson opened, with the learner's progress.

use clap::{Arg, ArgAction, ArgMatches, Command};
use jiff::tz::TimeZone;

use crate::app::{Learner, pages};
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::store::database::Database;
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    let all =
        Arg::new("all").long("all").action(ArgAction::SetTrue).help(msg!("lessons-help-all").plain(lang));
    Command::new("lessons").about(msg!("cli-about-lessons").plain(lang)).arg(all)
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let name = env.name()?;
    let mut learner = Learner::new(Box::new(Database::open(&env.home)), name, TimeZone::system(), 0);
    learner.add(env.chosen.changes());
    learner.save().inspect(|warning| env.complain(warning));
    let how = [msg!("lessons-how-shell"), msg!("lessons-all-shell")];
    let page = pages::lessons(&learner, env.screen(), env.lang, matches.get_flag("all"), how);
    env.show(&page.map_err(Failure::Input)?)
}
