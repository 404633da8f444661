//! Finding and reading the files that learners hand in.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files;
use crate::progress::HandIn;
use crate::text::{Text, msg};

/// Years of daily drills make a hand-in far larger than any lesson.
const MOST_MIB: u64 = 512;
/// What a folder of hand-ins is likely to hold besides: the lesson, and earlier reports.
const NO_HAND_INS: [&str; 4] = ["toml", "html", "htm", "csv"];

/// A hand-in, however it was saved. The error names the file.
pub fn read(path: &Path) -> Result<HandIn, Text> {
    HandIn::read(&files::read_text_within(path, MOST_MIB)?)
        .map_err(|why| msg!("hand-in-refused", path = path.display().to_string(), why = why))
}

/// The files among `paths` and within its folders, each once, and why any folder could not be read.
pub fn find(paths: Vec<PathBuf>) -> (Vec<PathBuf>, Vec<Text>) {
    let mut found = Vec::new();
    let mut unread = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting: Vec<PathBuf> = paths.into_iter().rev().collect();
    while let Some(path) = waiting.pop() {
        // A file may be named twice, and a link may lead back to its own folder.
        if !seen.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
            continue;
        }
        match path.is_dir().then(|| inside(&path)) {
            Some(Ok(paths)) => waiting.extend(paths.into_iter().rev()),
            Some(Err(error)) => unread.push(files::cannot_read(&path, &error)),
            None => found.push(path),
        }
    }
    (found, unread)
}

fn inside(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let is_other = |path: &Path| {
        path.extension().is_some_and(|its| NO_HAND_INS.iter().any(|ending| its.eq_ignore_ascii_case(ending)))
    };
    Ok(files::visible_entries(folder)?
        .iter()
        .map(fs::DirEntry::path)
        .filter(|path| path.is_dir() || path.is_file() && !is_other(path))
        .collect())
}
