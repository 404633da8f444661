//! `chess-tutor lessons`, and finding a lesson by what a learner calls it.

mod standing;

use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Command};

pub use standing::{Standing, edition, part_row, parts, standings};

use crate::chess::fold;
use crate::cli::learner::Learner;
use crate::cli::repl::Repl;
use crate::cli::{Env, Failure};
use crate::lesson::{self, Lesson};
use crate::search::Budget;
use crate::source::{canonical, nearest};
use crate::store::files;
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
    let (standings, short) = (standings(learner)?, !all && env.stdout().window().is_some());
    let rows = if short { by_part(&standings) } else { in_full(&standings, env.lang) };
    Ok([Block::Table(rows), Block::Note(how.then(how_all.when(short)))])
}

/// What opens the lesson, its title and its bar.
fn row(lesson: &Standing, title: Text) -> Vec<Cell> {
    let name = lesson.number.map_or_else(|| lesson.id.as_str().into(), Text::from);
    let bar = Cell::Bar { done: lesson.solved, total: lesson.total };
    [name.into(), title.into(), bar]
        .into_iter()
        .chain(msg!("lessons-here").when(lesson.here).map(Cell::from))
        .collect()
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
    let (mut rows, mut first) = (Vec::new(), 0);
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

pub enum Chosen {
    /// An index into the course.
    BuiltIn(usize),
    /// A teacher's file or folder.
    Path,
}

/// What `name` means: a lesson's id or number, a path, or a lesson's title.
pub fn choose(name: &str, env: &Env) -> Result<Chosen, Failure> {
    let (course, path) = (files::course(), Path::new(name));
    let numbered =
        name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(|&at| at < course.len());
    if let Some(at) =
        numbered.or_else(|| course.iter().position(|lesson| canonical(&lesson.id) == canonical(name)))
    {
        return Ok(Chosen::BuiltIn(at));
    }
    if path.exists() || name.contains(['/', '\\', '.']) {
        return Ok(Chosen::Path);
    }
    let titles: Vec<String> = course
        .iter()
        .map(|lesson| {
            lesson::outline(&lesson.source).map(|outline| outline.title.plain(env.lang)).unwrap_or_default()
        })
        .collect();
    // "torre" opens "A torre".
    let is_title = |title: &String| {
        fold(title) == fold(name)
            || fold(title).split_once(' ').is_some_and(|(first, rest)| first.len() <= 3 && rest == fold(name))
    };
    titles.iter().position(is_title).map(Chosen::BuiltIn).ok_or_else(|| {
        let names = course.iter().map(|lesson| lesson.id.as_str()).chain(titles.iter().map(String::as_str));
        let meant = nearest(name, names).map(|meant| msg!("did-you-mean", word = meant));
        Failure::Input(msg!("lessons-unknown", name = name, count = course.len()).then(meant))
    })
}

/// A lesson of the course, proved.
pub fn built_in(at: usize) -> Result<Lesson, Failure> {
    let (lesson, problems) = lesson::read(&files::course()[at].source, &Budget::default());
    lesson.ok_or_else(|| Failure::Input(problems.into_iter().map(|problem| problem.message).collect()))
}
