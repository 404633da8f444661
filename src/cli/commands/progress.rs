//! `chess-tutor progress`: the page of bars and weak points, and its JSON.

pub mod hand_in;

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use jiff::tz::TimeZone;
use serde_json::json;

use super::lessons::{Standing, part_row, parts, standings};
use super::review;
use crate::cli::destination::Destination;
use crate::cli::learner::Learner;
use crate::cli::repl::{Repl, now};
use crate::cli::{Env, Failure};
use crate::drill::{LEVELS, Topic};
use crate::progress::mastery;
use crate::text::{Block, Cell, Lang, Text, msg};
use crate::tutor::drill;

/// How many of the weakest skills are shown.
const WEAKEST: usize = 5;
/// A window with fewer rows gets only what the learner has touched.
const TALL: usize = 50;

pub fn define(lang: Lang) -> Command {
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue);
    let file = Arg::new("file").value_name(msg!("output-value-file").plain(lang));
    let file = file.required(true).value_parser(value_parser!(PathBuf));
    Command::new("progress")
        .about(msg!("cli-about-progress").plain(lang))
        .arg(json.help(msg!("progress-help-json").plain(lang)))
        .subcommand(
            Command::new("export")
                .about(msg!("progress-help-export").plain(lang))
                .args(Destination::arguments(&msg!("progress-help-output"), lang)),
        )
        .subcommand(
            Command::new("import")
                .about(msg!("progress-help-import").plain(lang))
                .arg(file.help(msg!("progress-help-file").plain(lang))),
        )
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    match matches.subcommand() {
        Some(("export", export)) => hand_in::export(export, env),
        Some((_, import)) => {
            hand_in::import(&import.get_one::<PathBuf>("file").cloned().unwrap_or_default(), env)
        }
        None if matches.get_flag("json") => env.write(&json(&Learner::read(env)?)?),
        None => {
            let mut learner = Learner::read(env)?;
            if learner.has_begun() {
                learner.keep_choices(env);
            }
            env.show(&page(&learner, env)?)
        }
    }
}

pub fn open(repl: &mut Repl) -> Result<(), Failure> {
    repl.aside(page(&repl.learner, repl.env)?)
}

fn json(learner: &Learner) -> Result<String, Failure> {
    let attempts = learner.ask(|database, name| database.attempts(name))?;
    let lesson = |Standing { id, solved, total, .. }| json!({"id": id, "solved": solved, "total": total});
    let lessons: Vec<_> = standings(learner)?.into_iter().map(lesson).collect();
    Ok(format!("{}\n", json!({"learner": learner.name.shown(), "attempts": attempts, "lessons": lessons})))
}

fn page(learner: &Learner, env: &Env) -> Result<Vec<Block>, Failure> {
    let standings = standings(learner)?;
    let attempts = learner.ask(|database, name| database.attempts(name))?;
    let last_before = |time| learner.ask(|database, name| database.last_active(name, time)).ok().flatten();
    let streak = mastery::streak(now(), &TimeZone::system(), last_before);
    let recent = learner.ask(|database, name| database.latest(name, Some(mastery::RECENT)))?;
    let heading = match learner.name.is_default() {
        true => msg!("progress-heading"),
        false => msg!("progress-heading-named", name = learner.name.shown()),
    };
    let summary = msg!("progress-attempts", count = attempts)
        .then(msg!("progress-streak", days = streak).when(streak > 0));
    let due = review::count_due(learner);
    let summary = summary.then(msg!("review-count", count = due).when(due > 0));
    let is_short = env.stdout().window().is_some_and(|window| window.rows < TALL);
    let mut blocks = Vec::new();
    if let Some(diagram) = mastery::blind_spots(recent.iter().flat_map(|worked| &worked.answers)) {
        blocks.extend([Block::Heading(msg!("progress-blind-spots")), Block::Board(diagram)]);
    }
    let weak = |mastery::Weakness { skill, clean, goes }| {
        let practise = msg!("progress-practise", topic = skill.words());
        vec![skill.title().into(), Cell::Bar { done: clean, total: goes }, practise.into()]
    };
    let rows: Vec<_> =
        mastery::weakest(&recent).into_iter().take(if is_short { 2 } else { WEAKEST }).map(weak).collect();
    if !rows.is_empty() {
        blocks.extend([Block::Heading(msg!("progress-weakest")), Block::Table(rows)]);
    }
    // What matters most goes last, where it stays on the screen.
    let bars = bars(&standings, is_short);
    blocks.extend((!is_short || !learner.name.is_default()).then_some(Block::Heading(heading)));
    blocks.extend([Block::Table(bars), Block::Prose(summary.then(drill_levels(learner)))]);
    Ok(blocks)
}

/// The drills in which the learner has risen.
fn drill_levels(learner: &Learner) -> Option<Text> {
    let risen = Topic::all().filter_map(|topic| {
        let level = drill::DrillLevel::recall(topic, &|key| learner.recall(key)).level;
        Text::from(topic.word()).then(Text::from(usize::from(level))).when(level > *LEVELS.start())
    });
    let levels: Vec<Text> = risen.collect();
    (!levels.is_empty()).then(|| msg!("progress-drill-levels", levels = Text::Series(levels)))
}

/// A bar for each part of the course, and under it one for each lesson opened, until the whole part is solved.
/// To be `short`, later parts that are untouched have none, and of the course's lessons only the present one.
fn bars(standings: &[Standing], short: bool) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    let is_touched = |lesson: &Standing| lesson.opened || lesson.tested.is_some() || lesson.number == Some(1);
    for part in parts(standings).filter(|part| !short || part.iter().any(is_touched)) {
        rows.push(part_row(part));
        let is_done = part.iter().all(|lesson| lesson.number.is_some() && lesson.solved == lesson.total);
        let has_room = |lesson: &Standing| !short || lesson.here || lesson.number.is_none();
        for lesson in part.iter().filter(|lesson| lesson.opened && !is_done && has_room(lesson)) {
            let bar = Cell::Bar { done: lesson.solved, total: lesson.total };
            let mut row = vec![Text::from(" ").then(lesson.title.clone()).into(), bar];
            row.extend(msg!("lessons-here").when(lesson.here).map(Cell::from));
            rows.push(row);
        }
    }
    rows
}
