//! `chess-tutor report FILE…`: a class's hand-ins in the terminal, as a page and as a spreadsheet.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use jiff::tz::TimeZone;

use super::progress::hand_in;
use crate::cli::repl::now;
use crate::cli::{Env, Failure};
use crate::progress::HandIn;
use crate::search::Budget;
use crate::store::files;
use crate::teacher::report::{self, Report, Scope};
use crate::text::{Lang, Text, msg};

/// What a folder of hand-ins is likely to hold besides: the lesson, and earlier reports.
const NO_HAND_INS: [&str; 4] = ["toml", "html", "htm", "csv"];

pub fn define(lang: Lang) -> Command {
    let file = |name: &'static str, help: Text| {
        let arg = Arg::new(name).value_name(msg!("progress-value-file").plain(lang));
        arg.value_parser(value_parser!(PathBuf)).help(help.plain(lang))
    };
    let lesson = Arg::new("lesson").long("lesson").value_name("ID").action(ArgAction::Append);
    Command::new("report").about(msg!("cli-about-report").plain(lang)).args([
        file("files", msg!("report-help-files")).required(true).num_args(1..),
        file("html", msg!("report-help-html")).long("html"),
        file("csv", msg!("report-help-csv")).long("csv"),
        lesson.help(msg!("report-help-lesson").plain(lang)),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let [html, csv] = ["html", "csv"].map(|name| matches.get_one::<PathBuf>(name));
    if html.is_some() && html == csv {
        return Err(Failure::Usage(msg!("report-same-file")));
    }
    // `--html *.json` would take the first hand-in for the page.
    if let Some(path) = html.into_iter().chain(csv).find(|path| is_someones_work(path)) {
        return Err(Failure::Usage(msg!("report-would-overwrite", path = path.display().to_string())));
    }
    let (hand_ins, skipped) = read(matches.get_many::<PathBuf>("files").into_iter().flatten());
    skipped.iter().for_each(|why| env.complain(why));
    if hand_ins.is_empty() {
        return Err(Failure::Input(msg!("report-nothing")));
    }
    let only: Vec<String> = matches.get_many("lesson").into_iter().flatten().cloned().collect();
    let opened: BTreeSet<&String> =
        hand_ins.iter().flat_map(|(_, its)| &its.lessons).map(|its| &its.id).collect();
    if let Some(id) = only.iter().find(|id| !opened.contains(id)) {
        let ids = Text::Series(opened.iter().map(|id| id.as_str().into()).collect());
        let others = msg!("report-lessons-opened", ids = ids).when(!opened.is_empty());
        return Err(Failure::Input(msg!("report-no-such-lesson", id = id.as_str()).then(others)));
    }
    let course: Vec<&str> = files::course().iter().map(|lesson| lesson.id.as_str()).collect();
    let scope = Scope { only: &only, course: &course, zone: TimeZone::system(), budget: &Budget::default() };
    let report = Report::new(hand_ins, scope);

    if let Some(path) = html {
        save(path, Ok(report::page(&report, &skipped, now(), env.lang).into_bytes()))?;
    }
    if let Some(path) = csv {
        save(path, report::csv(&report, env.lang).map_err(Into::into))?;
    }
    env.show(&report::terminal(&report, env.lang))?;
    for path in html.into_iter().chain(csv) {
        env.complain(&msg!("report-written", path = path.display().to_string()));
    }
    // The first warnings have scrolled away by now.
    if !skipped.is_empty() {
        env.complain(&msg!("report-skipped-count", count = skipped.len()));
    }
    Ok(())
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|its| endings.iter().any(|ending| its.eq_ignore_ascii_case(ending)))
}

fn is_someones_work(path: &Path) -> bool {
    path.is_file() && (has_ending(path, &["json", "toml", "sqlite3"]) || hand_in::read(path).is_ok())
}

fn save(path: &Path, contents: std::io::Result<Vec<u8>>) -> Result<(), Failure> {
    let saved = contents.and_then(|contents| fs::write(path, contents));
    saved.map_err(|error| Failure::Input(files::cannot_write(path, &error)))
}

/// The hand-ins in these files and folders, each with its path, and why each of the others was skipped.
fn read<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> (Vec<(String, HandIn)>, Vec<Text>) {
    let (mut hand_ins, mut skipped, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut waiting: Vec<PathBuf> = paths.cloned().collect();
    waiting.reverse();
    while let Some(path) = waiting.pop() {
        // A file may be named twice, and a link may lead back to its own folder.
        if !seen.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
            continue;
        }
        let outcome = match path.is_dir() {
            true => inside(&path).map(|paths| waiting.extend(paths.into_iter().rev())),
            false => hand_in::read(&path).map(|hand_in| hand_ins.push((path.display().to_string(), hand_in))),
        };
        skipped.extend(outcome.err().map(|why| msg!("report-skipped").then(why)));
    }
    (hand_ins, skipped)
}

fn inside(folder: &Path) -> Result<BTreeSet<PathBuf>, Text> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| files::cannot_read(folder, &error))?;
    let visible = entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '~']));
    let paths = visible.map(fs::DirEntry::path);
    Ok(paths.filter(|path| path.is_dir() || path.is_file() && !has_ending(path, &NO_HAND_INS)).collect())
}
