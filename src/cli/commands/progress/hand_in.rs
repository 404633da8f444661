//! `progress export` and `progress import`, and `hand-in` in the REPL.

use std::path::Path;

use clap::ArgMatches;

use crate::cli::commands::learner::typed_name;
use crate::cli::destination::Destination;
use crate::cli::learner::Learner;
use crate::cli::repl::Repl;
use crate::cli::{Env, Failure};
use crate::progress::{Change, Name, Signatures, setting};
use crate::store::hand_ins;
use crate::text::{Block, Text, Tone, msg};

pub fn export(matches: &ArgMatches, env: &Env) -> Result<(), Failure> {
    let learner = Learner::read(env)?;
    let hand_in = learner.ask(|database, name| database.hand_in(name))?;
    let written = Destination::of(matches, "output", &[], |text| hand_in.supersedes(text))?
        .write(&hand_in.write(), env)?;
    if let Some(path) = &written {
        env.complain(&msg!("output-written", path = path.as_str()));
    }
    if !learner.has_answered() {
        let name = &learner.name;
        let others = learner.others()?;
        let others: Vec<Text> = others.iter().filter(|its| !its.is_default()).map(Name::text).collect();
        let others = (!others.is_empty()).then(|| msg!("export-others", names = Text::Or(others)));
        env.complain(&msg!("export-empty", name = name.shown(), named = !name.is_default()).then(others));
    } else if written.is_none() && env.stdout().is_terminal() {
        env.complain(&msg!("export-how"));
    } else if learner.name.is_default() && env.stderr().is_terminal() {
        env.complain(&msg!("export-unnamed"));
    }
    Ok(())
}

/// What follows a teacher's lesson.
pub fn offer() -> Block {
    Block::Note(msg!("hand-in-offer"))
}

/// Writes the hand-in in the present folder, signed with the name `typed` or else the learner's own.
pub fn open(repl: &mut Repl, typed: &str) -> Result<(), Failure> {
    let learner = &repl.learner;
    let name = if typed.is_empty() { learner.name.clone() } else { typed_name(typed)? };
    if !learner.has_answered() {
        return Err(Failure::Input(msg!("hand-in-nothing")));
    } else if name.is_default() {
        return Err(Failure::Usage(msg!("hand-in-needs-name")));
    }
    let mut hand_in = learner.ask(|database, name| database.hand_in(name))?.signed(&name);
    let mut signatures = Signatures::read(&learner.recall(setting::SIGNED).unwrap_or_default());
    let is_unnamed = learner.name.is_default();
    let is_partial = is_unnamed && signatures.claim(&mut hand_in, &name);
    let file = name.file_stem() + ".json";
    let path = std::path::absolute(&file).unwrap_or_else(|_| file.into());
    let shown = path.display().to_string();
    let destination = Destination::unless_taken(path, |text| hand_in.supersedes(text))
        .ok_or_else(|| Failure::Input(msg!("hand-in-name-taken", path = shown.as_str())))?;
    destination.write(&hand_in.write(), repl.env)?;
    if is_unnamed {
        repl.learner.store([Change::Set(setting::SIGNED.to_owned(), signatures.stored())], repl.env);
    }
    let partial = Block::Note(msg!("hand-in-partial", name = name.shown()));
    let saved = Block::Verdict(Tone::Right, msg!("hand-in-saved", path = shown));
    repl.aside([saved].into_iter().chain(is_partial.then_some(partial)))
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
