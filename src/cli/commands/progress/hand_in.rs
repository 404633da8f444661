//! `progress export` and `progress import`.

use std::path::Path;

use clap::ArgMatches;

use crate::cli::destination::Destination;
use crate::cli::learner::Learner;
use crate::cli::{Env, Failure};
use crate::progress::{HandIn, Name};
use crate::store::hand_ins;
use crate::text::{Text, msg};

pub fn export(matches: &ArgMatches, env: &Env) -> Result<(), Failure> {
    let learner = Learner::read(env)?;
    let hand_in = learner.ask(|database, name| database.hand_in(name))?;
    let is_superseded = |text: &str| HandIn::read(text).is_ok_and(|earlier| hand_in.covers(&earlier));
    let written = Destination::of(matches, "output", &[], is_superseded)?.write(&hand_in.write(), env)?;
    if let Some(path) = &written {
        env.complain(&msg!("output-written", path = path.as_str()));
    }
    if !learner.has_answered() {
        let (name, others) = (&learner.name, learner.others()?);
        let others = (!others.is_empty()).then(|| msg!("export-others", names = Text::Or(others)));
        env.complain(&msg!("export-empty", name = name.shown(), named = !name.is_default()).then(others));
    } else if written.is_none() && env.stdout().is_terminal() {
        env.complain(&msg!("export-how"));
    } else if learner.name.is_default() && env.stderr().is_terminal() {
        env.complain(&msg!("export-unnamed"));
    }
    Ok(())
}

/// Merges into the learner that `--learner` names, or else into the one whose hand-in it is.
pub fn import(path: &Path, env: &Env) -> Result<(), Failure> {
    let hand_in = hand_ins::read(path).map_err(Failure::Input)?;
    let owner = hand_in.name();
    let given = env.learner.as_deref().map(Name::parse).transpose().map_err(Failure::Usage)?;
    let (name, new) = Learner::merge(given.clone().unwrap_or_else(|| owner.clone()), &hand_in, env)?;
    let total = hand_in.records().filter(|record| record.is_answer()).count();
    let merged = match name.is_default() {
        true => msg!("merge-done", new = new, total = total),
        false => msg!("merge-done-named", new = new, total = total, name = name.shown()),
    };
    let other = msg!("merge-other-owner", name = owner.shown())
        .when(!owner.is_default() && owner.key() != name.key());
    let how = msg!("merge-how", name = name.shown()).when(given.is_none() && !name.is_default());
    env.say(&merged.then(other).then(how))
}
