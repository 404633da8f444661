//! `chess-tutor import FILE…`: a lesson from PGN, EPD or Lichess's files.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::chess::{Side, fold};
use crate::cli::bar::Bar;
use crate::cli::destination::Destination;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::wildcards;
use crate::search::Budget;
use crate::store::files;
use crate::teacher::import::{
    ChapterOptions, Filter, Import, ImportOptions, MOST_ORDERED, Selection, TREATMENTS, treatment_named,
};
use crate::text::{Lang, Text, msg};

/// How far from a single `--rating` a puzzle may be.
const NEAR: u32 = 100;
/// A seed that is drawn is short enough to type again.
const SEEDS: u64 = 100_000;

pub fn define(lang: Lang) -> Command {
    let option = |name: &'static str, value: Text, help: Text| {
        Arg::new(name).long(name).value_name(value.plain(lang)).help(help.plain(lang))
    };
    let paths = Arg::new("files")
        .value_name(msg!("output-value-file").plain(lang))
        .num_args(1..)
        .required(true)
        .value_parser(value_parser!(PathBuf));
    Command::new("import")
        .about(msg!("cli-about-import").plain(lang))
        .arg(paths.help(msg!("import-help-files").plain(lang)))
        .args(Destination::arguments(&msg!("import-help-output"), lang))
        .args([
            option("title", msg!("import-value-title"), msg!("import-help-title")),
            option("count", "N".into(), msg!("import-help-count"))
                .value_parser(value_parser!(u32).range(1..)),
            option("theme", msg!("import-value-theme"), msg!("import-help-theme"))
                .action(ArgAction::Append)
                .value_delimiter(','),
            option("rating", msg!("import-value-rating"), msg!("import-help-rating"))
                .allow_hyphen_values(true),
            option("as", msg!("import-value-as"), msg!("import-help-as")).value_parser(TREATMENTS.map(
                |(word, _)| PossibleValue::new(word.shown(lang)).aliases(word.spellings(lang).to_vec()),
            )),
            option("side", msg!("import-value-side"), msg!("import-help-side")),
            option("skip", "N".into(), msg!("import-help-skip")).value_parser(value_parser!(u32)),
            Arg::new("shuffle")
                .long("shuffle")
                .action(ArgAction::SetTrue)
                .help(msg!("import-help-shuffle").plain(lang)),
            option("seed", "N".into(), msg!("import-help-seed")).value_parser(value_parser!(u64)),
            option("sort", msg!("import-value-sort"), msg!("import-help-sort")).value_parser(["rating"]),
        ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let paths: Vec<PathBuf> = wildcards::paths(matches, "files");
    let options = options(matches, env.lang)?;
    let drawn = options.selection.shuffle.filter(|_| !matches.contains_id("seed"));
    let mut import = Import::new(options);
    let destination = Destination::of(matches, "output", &paths, |_| false)?;
    // A mistyped name should not give half a lesson, in the way of the whole one.
    let sizes: Vec<u64> =
        paths.iter().map(|path| size(path)).collect::<Result<_, _>>().map_err(Failure::Input)?;
    let bar = Bar::new(env, &msg!("import-working"), sizes.iter().sum());
    let mut done = 0;
    for (path, size) in paths.iter().zip(sizes) {
        let file = File::open(path).map_err(|error| Failure::Input(files::cannot_read(path, &error)))?;
        import.read(&path.display().to_string(), file, &|bytes| bar.set(done + bytes));
        done += size;
    }
    drop(bar);
    let bar = Bar::new(env, &msg!("check-proving"), 100);
    import.finish(&|done, total| bar.set((100 * done / total.max(1)) as u64));
    drop(bar);
    let written = import.lesson().map(|lesson| destination.write(&lesson, env));
    import.report().iter().for_each(|paragraph| env.complain(paragraph));
    if let Some(seed) = drawn.filter(|_| written.is_some()) {
        env.complain(&msg!("import-seed", seed = seed.to_string()));
    }
    if let Some(path) = written.ok_or(Failure::Reported)?? {
        env.complain(&msg!("output-written", path = path).then(msg!("import-next")));
    }
    Ok(())
}

fn size(path: &Path) -> Result<u64, Text> {
    let metadata = path.metadata().map_err(|error| files::cannot_read(path, &error))?;
    if metadata.is_dir() {
        Err(msg!("file-is-folder", path = path.display().to_string()))
    } else {
        Ok(metadata.len())
    }
}

fn options(matches: &ArgMatches, lang: Lang) -> Result<ImportOptions, Failure> {
    let text = |name| matches.get_one::<String>(name).map(|text| text.trim()).filter(|text| !text.is_empty());
    let rating = |typed| range(typed).ok_or_else(|| Failure::Usage(msg!("import-bad-range", typed = typed)));
    let themes =
        matches.get_many::<String>("theme").into_iter().flatten().filter(|theme| !theme.trim().is_empty());
    Ok(ImportOptions {
        lang,
        title: text("title").map(str::to_owned),
        filter: Filter::new(themes.map(String::as_str), text("rating").map(rating).transpose()?),
        selection: selection(matches)?,
        chapter_options: ChapterOptions {
            treatment: text("as").and_then(|name| treatment_named(name, lang)),
            side: text("side").map(side).transpose()?,
        },
        budget: Budget::default(),
        most_mib: files::MOST_MIB as usize,
    })
}

fn side(typed: &str) -> Result<Side, Failure> {
    let side = Lang::ALL.into_iter().find_map(|lang| lang.lexicon().side(&fold(typed)));
    side.ok_or_else(|| Failure::Usage(msg!("import-bad-side", typed = typed)))
}

fn selection(matches: &ArgMatches) -> Result<Selection, Failure> {
    let number = |name| matches.get_one::<u32>(name).map(|&number| number as usize);
    let drawn = matches.get_flag("shuffle").then(|| fastrand::u64(..SEEDS));
    let selection = Selection {
        skip: number("skip").unwrap_or(0),
        count: number("count"),
        shuffle: matches.get_one::<u64>("seed").copied().or(drawn),
        by_rating: matches.contains_id("sort"),
    };
    if selection.reorders() && selection.skip + selection.count.unwrap_or(1) > MOST_ORDERED {
        return Err(Failure::Usage(msg!("import-order-limit", limit = MOST_ORDERED)));
    }
    Ok(selection)
}

/// `800-1200`, `800-`, `-1200`, or one rating for those near it.
fn range(typed: &str) -> Option<RangeInclusive<u32>> {
    let Some((low, high)) = typed.split_once("..").or_else(|| typed.split_once(['-', '–', ':'])) else {
        return typed
            .parse()
            .ok()
            .map(|rating: u32| rating.saturating_sub(NEAR)..=rating.saturating_add(NEAR));
    };
    let bound = |text: &str, open| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    Some(bound(low, 0)?..=bound(high, u32::MAX)?).filter(|range| !range.is_empty())
}
