//! `*.json` on a command line. The shells of Windows pass it on as it is.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use glob::{MatchOptions, Pattern};

/// The paths given for the argument `id`, with each pattern in place of the files that fit it.
pub fn paths(matches: &ArgMatches, id: &str) -> Vec<PathBuf> {
    let given = matches.get_many::<PathBuf>(id).into_iter().flatten();
    given.flat_map(|path| fitting(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// `None` for a path that is there or that fits nothing, which the command then takes as it was typed.
fn fitting(path: &Path) -> Option<Vec<PathBuf>> {
    let typed = path.to_str().filter(|typed| typed.contains(['*', '?']) && !path.exists())?;
    // A bracket is only part of a name, as in `Class [2B]`.
    let pattern = Pattern::escape(typed).replace("[*]", "*").replace("[?]", "?");
    let options =
        MatchOptions { case_sensitive: false, require_literal_leading_dot: true, ..MatchOptions::new() };
    Some(glob::glob_with(&pattern, options).ok()?.flatten().collect())
        .filter(|found: &Vec<_>| !found.is_empty())
}
