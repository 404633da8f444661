//! `progress export` and `progress import`.

use std::fs;
use std::path::Path;

use crate::cli::learner::Learner;
use crate::cli::{Env, Failure};
use crate::progress::{HandIn, Name};
use crate::source;
use crate::store::files;
use crate::text::{Text, msg};

/// Years of daily drills make a hand-in far larger than any lesson.
const MOST_MIB: u64 = 512;

pub fn export(env: &Env) -> Result<(), Failure> {
    let learner = Learner::read(env)?;
    env.write(&learner.ask(|database, name| database.hand_in(name))?.write())?;
    if !learner.has_answered() {
        let mut others = learner.ask(|database, _| database.learners())?;
        others.retain(|other| other.key() != learner.name.key());
        let names = Text::Or(others.iter().map(|other| other.shown().into()).collect());
        let others = msg!("export-others", names = names).when(!others.is_empty());
        env.complain(&msg!("export-empty", name = learner.name.shown()).then(others));
    } else if env.stdout().is_terminal() {
        env.complain(&msg!("export-how"));
    } else if learner.name.is_default() && env.stderr().is_terminal() {
        env.complain(&msg!("export-unnamed"));
    }
    Ok(())
}

/// Merges into the learner that `--learner` names, or else into the one whose hand-in it is.
pub fn import(path: &Path, env: &Env) -> Result<(), Failure> {
    let hand_in = read(path).map_err(Failure::Input)?;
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

/// A hand-in, however it was saved. The error names the file.
pub fn read(path: &Path) -> Result<HandIn, Text> {
    let shown = path.display().to_string();
    let refused = |why: Text| msg!("hand-in-refused", path = shown.as_str(), why = why);
    let text = match fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len()) {
        Some(bytes) if bytes > MOST_MIB << 20 => Err(refused(msg!("hand-in-too-large", limit = MOST_MIB))),
        Some(_) => source::decode(&fs::read(path).map_err(|error| files::cannot_read(path, &error))?)
            .map_err(refused),
        None => files::read_text(path),
    };
    HandIn::read(&text?).map_err(refused)
}
