//! `chess-tutor lessons`: the course and every other lesson opened, with the learner's progress.

mod find;
mod standing;
mod tested;

use clap::{Arg, ArgAction, ArgMatches, Command};

pub use find::{Chosen, built_in, choose, from_files, load};
pub use standing::{Standing, part_row, parts, standings};
pub use tested::{Shown, Tested};

use crate::cli::learner::Learner;
use crate::cli::repl::Repl;
use crate::cli::{Env, Failure};
use crate::text::{Block, Cell, Lang, Text, msg};

pub fn define(lang: Lang) -> Command {
    let all =
        Arg::new("all").long("all").action(ArgAction::SetTrue).help(msg!("lessons-help-all").plain(lang));
    Command::new("lessons").about(msg!("cli-about-lessons").plain(lang)).arg(all)
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let how = [msg!("lessons-how-shell"), msg!("lessons-all-shell")];
    env.show(&page(&Learner::open(env)?, env, matches.get_flag("all"), how)?)
}

pub fn open(repl: &mut Repl, all: bool) -> Result<(), Failure> {
    repl.aside(page(&repl.learner, repl.env, all, [msg!("lessons-how-repl"), msg!("lessons-all-repl")])?)
}

/// The list, which in a window is short unless `all` is asked for; how to open a lesson; and how to see all.
fn page(learner: &Learner, env: &Env, all: bool, [how, how_all]: [Text; 2]) -> Result<[Block; 2], Failure> {
    let standings = standings(learner)?;
    let short = !all && env.stdout().window().is_some();
    let rows = if short { by_part(&standings) } else { in_full(&standings, env.lang) };
    Ok([Block::Table(rows), Block::Note(msg!("lessons-counts").then(how).then(how_all.when(short)))])
}

/// What opens the lesson, its title and its bar.
fn row(lesson: &Standing, title: Text) -> Vec<Cell> {
    let name = lesson.number.map_or_else(|| lesson.id.as_str().into(), Text::from);
    let bar = Cell::Bar { done: lesson.solved, total: lesson.total };
    let remark = match lesson.tested {
        _ if lesson.here => Some(msg!("lessons-here")),
        Some(Shown::Missed) => Some(msg!("lessons-revisit")),
        _ => msg!("lessons-known").when(lesson.is_only_known()),
    };
    [name.into(), title.into(), bar].into_iter().chain(remark.map(Cell::from)).collect()
}

fn in_full(standings: &[Standing], lang: Lang) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for lesson in standings {
        rows.extend(lesson.part.clone().map(|part| vec![Cell::from(part)]));
        let mut row = row(lesson, lesson.title.clone());
        // The course's ids are English words.
        if lang == Lang::En {
            row.splice(..1, [lesson.number.map(Text::from).into(), lesson.id.clone().into()]);
        }
        rows.push(row);
    }
    rows
}

/// A line for each part, and the lessons of the one that the learner is in.
fn by_part(standings: &[Standing]) -> Vec<Vec<Cell>> {
    let here = standings.iter().position(|lesson| lesson.here).unwrap_or(0);
    let mut rows = Vec::new();
    let mut first = 0;
    for part in parts(standings) {
        let numbers = match (part[0].number, part[part.len() - 1].number) {
            (Some(first), Some(last)) if first < last => format!("{first}-{last}").into(),
            (first, _) => first.map(Text::from).unwrap_or_default(),
        };
        rows.push([numbers.into()].into_iter().chain(part_row(part)).collect());
        if (first..first + part.len()).contains(&here) {
            rows.extend(part.iter().map(|lesson| row(lesson, Text::from(" ").then(lesson.title.clone()))));
        }
        first += part.len();
    }
    rows
}
