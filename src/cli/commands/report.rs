//! `chess-tutor report FILE…`: a class, or its hand-ins, in the terminal, as a page and as a spreadsheet.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use jiff::tz::TimeZone;

use crate::cli::destination::Destination;
use crate::cli::env::{Env, now};
use crate::cli::failure::Failure;
use crate::cli::{locale, wildcards};
use crate::progress::HandIn;
use crate::search::Budget;
use crate::store::class::Folder;
use crate::store::{class_report, hand_ins};
use crate::teacher::report::{self, Period, Pool, Report, Scope};
use crate::text::{Lang, Text, msg};

pub fn define(lang: Lang) -> Command {
    let files = Arg::new("files").value_name(msg!("output-value-file").plain(lang));
    let files = files.value_parser(value_parser!(PathBuf)).required(true).num_args(1..);
    let option = |name: &'static str, value: Text, help: Text| {
        Arg::new(name).long(name).value_name(value.plain(lang)).help(help.plain(lang))
    };
    Command::new("report")
        .about(msg!("cli-about-report").plain(lang))
        .args([
            files.help(msg!("report-help-files").plain(lang)),
            option("lesson", msg!("report-value-lesson"), msg!("report-help-lesson"))
                .action(ArgAction::Append),
            option("from", msg!("report-value-date"), msg!("report-help-from")),
            option("to", msg!("report-value-date"), msg!("report-help-to")),
            Destination::option("html", &msg!("report-help-html"), lang),
            Destination::option("csv", &msg!("report-help-csv"), lang),
            Destination::option("marks", &msg!("report-help-marks"), lang),
            option("separator", msg!("report-value-separator"), msg!("report-help-separator"))
                .value_parser([",", ";"])
                .hide_possible_values(true)
                .requires("sheets"),
            Destination::force(lang),
        ])
        .group(ArgGroup::new("sheets").args(["csv", "marks"]).multiple(true))
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let [html, csv, marks] = ["html", "csv", "marks"].map(|name| matches.get_one::<PathBuf>(name));
    if [(html, csv), (html, marks), (csv, marks)].iter().any(|(one, other)| one.is_some() && one == other) {
        return Err(Failure::Usage(msg!("report-same-file")));
    }
    let [from, to] = ["from", "to"].map(|name| matches.get_one::<String>(name).map_or("", String::as_str));
    let period = Period::read(from, to).map_err(Failure::Usage)?;
    let named = wildcards::paths(matches, "files");
    let class = named.iter().find_map(|path| Folder::find(path));
    if class.is_some() && named.len() > 1 {
        return Err(Failure::Usage(msg!("report-class-alone")));
    }
    let (paths, unread) =
        class.as_ref().map_or_else(|| hand_ins::find(named), |class| (vec![class.file()], Vec::new()));
    let destination = |name, is_report: fn(&str) -> bool| {
        Destination::of(matches, name, &paths, |text| text.is_empty() || is_report(text))
    };
    let html = html.map(|_| destination("html", report::is_page)).transpose()?;
    let csv = csv.map(|_| destination("csv", report::is_csv)).transpose()?;
    let marks = marks.map(|_| destination("marks", report::is_marks)).transpose()?;

    let only: Vec<String> = matches.get_many("lesson").into_iter().flatten().cloned().collect();
    let scope = Scope { only: &only, zone: TimeZone::system(), budget: &Budget::default() };
    let (mut hand_ins, skipped) = read(if class.is_some() { &[] } else { &paths }, unread);
    skipped.iter().for_each(|why| env.complain(why));
    hand_ins.iter_mut().for_each(|(_, hand_in)| period.keep(hand_in, &scope.zone));
    let report = match class {
        Some(folder) => folder.read().and_then(|class| {
            let set = class.assignments.iter().map(|assignment| folder.look_at(assignment));
            let set: Vec<_> = set.filter_map(|set| set.inspect_err(|why| env.complain(why)).ok()).collect();
            class_report::report(&folder, &class, &set, None, period, scope)
        }),
        None if hand_ins.is_empty() => Err(msg!("report-nothing")),
        None => Report::new(hand_ins, scope),
    };
    let report = report.map_err(Failure::Input)?;

    let mut written = Vec::new();
    if let Some(html) = &html {
        written.extend(html.write(&report::page(&report, &skipped, now(), env.lang), env)?);
    }
    let separator = matches.get_one::<String>("separator").and_then(|given| given.bytes().next());
    let separator = separator.unwrap_or_else(|| report::separator(env.lang, locale::of_numbers().as_deref()));
    if let Some(csv) = &csv {
        written.extend(csv.write(&report::csv(&report, separator, env.lang), env)?);
    }
    if let Some(marks) = &marks {
        written.extend(marks.write(&report::marks(&report, separator, env.lang), env)?);
    }
    if ![&html, &csv, &marks].into_iter().flatten().any(Destination::is_standard_output) {
        env.show(&report::terminal(&report, env.lang))?;
    }
    written.into_iter().for_each(|path| env.complain(&msg!("output-written", path = path)));
    // The first warnings have scrolled away by now.
    if !skipped.is_empty() {
        env.complain(&msg!("report-skipped-count", count = skipped.len()));
    }
    Ok(())
}

/// The hand-ins, each with its path, and why each of the others was skipped, the `unread` folders first.
fn read(paths: &[PathBuf], mut unread: Vec<Text>) -> (Vec<(String, HandIn)>, Vec<Text>) {
    let mut read = Vec::new();
    let mut pool = Pool::default();
    for path in paths {
        match hand_ins::read(path) {
            Ok(hand_in) => read.push((path.display().to_string(), pool.share(hand_in))),
            Err(why) => unread.push(why),
        }
    }
    (read, unread.into_iter().map(|why| msg!("report-skipped").then(why)).collect())
}
