//! `chess-tutor lessons`, and finding a lesson by what a learner calls it.

mod standing;

use std::path::Path;

use clap::{ArgMatches, Command};

pub use standing::{Standing, edition, standings};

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
    Command::new("lessons").about(msg!("cli-about-lessons").plain(lang))
}

pub fn run(_: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    env.show(&[list(&Learner::open(env)?)?, Block::Note(msg!("lessons-how-shell"))])
}

pub fn open(repl: &mut Repl) -> Result<(), Failure> {
    repl.aside([list(&repl.learner)?, Block::Note(msg!("lessons-how-repl"))])
}

fn list(learner: &Learner) -> Result<Block, Failure> {
    let mut rows = Vec::new();
    for Standing { number, id, title, part, solved, total, here, .. } in standings(learner)? {
        rows.extend(part.map(|part| vec![Cell::from(part)]));
        let bar = Cell::Bar { done: solved, total };
        let mut row = vec![number.map(Text::from).into(), id.into(), title.into(), bar];
        row.extend(msg!("lessons-here").when(here).map(Cell::from));
        rows.push(row);
    }
    Ok(Block::Table(rows))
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
    if let Some(at) = numbered.or_else(|| course.iter().position(|lesson| lesson.id == canonical(name))) {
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
