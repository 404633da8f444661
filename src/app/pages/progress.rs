//! The page of bars and weak points.

use super::{Screen, drills};
use crate::app::standing::{Standing, part_row, parts, standings};
use crate::app::{Learner, review};
use crate::drill::{LEVELS, Topic};
use crate::progress::{Millis, Selection, mastery};
use crate::text::{Block, Cell, Text, msg};
use crate::tutor::drill;

/// How many of the weakest skills are shown.
const WEAKEST: usize = 5;
/// A window with fewer rows gets only what the learner has touched.
const TALL: usize = 50;

pub fn progress(learner: &Learner, screen: Screen, now: Millis) -> Result<Vec<Block>, Text> {
    let records = learner.records();
    let standings = standings(learner)?;
    let attempts = records.attempts(&learner.name)?;
    let last_before = |time| records.last_active(&learner.name, time).ok().flatten();
    let streak = mastery::streak(now, learner.zone(), last_before);
    let recent = records.worked(&learner.name, Selection::Latest(mastery::RECENT))?;
    let heading = match learner.name.is_default() {
        true => msg!("progress-heading"),
        false => msg!("progress-heading-named", name = learner.name.shown()),
    };
    let summary = msg!("progress-attempts", count = attempts)
        .then(msg!("progress-streak", days = streak).when(streak > 0));
    let stars: usize = standings.iter().map(Standing::stars).sum();
    let summary = summary.then(msg!("progress-stars", count = stars).when(stars > 0));
    let due = review::count_due(learner, now);
    let summary = summary.then(msg!("review-count", count = due).when(due > 0));
    let is_short = matches!(screen, Screen::Window { rows } if rows < TALL);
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
    let drills = drills::weeks(learner, now, is_short)?;
    let is_only_drilling =
        !drills.is_empty() && standings.iter().all(|lesson| lesson.solved == 0 && lesson.tested.is_none());
    let bars = (!is_only_drilling).then(|| Block::Table(bars(&standings, is_short)));
    blocks.extend(drills);
    blocks.extend((!is_short || !learner.name.is_default()).then_some(Block::Heading(heading)));
    blocks.extend(bars);
    blocks.push(Block::Prose(summary.then(drill_levels(learner))));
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
    let is_touched = |lesson: &Standing| lesson.opened || lesson.tested.is_some() || lesson.index == Some(0);
    for part in parts(standings).filter(|part| !short || part.iter().any(is_touched)) {
        rows.push(part_row(part));
        let is_done = part.iter().all(|lesson| lesson.index.is_some() && lesson.solved == lesson.total);
        let has_room = |lesson: &Standing| !short || lesson.here || lesson.index.is_none();
        for lesson in part.iter().filter(|lesson| lesson.opened && !is_done && has_room(lesson)) {
            let bar = Cell::Bar { done: lesson.solved, total: lesson.total };
            let mut row = vec![Text::from(" ").then(lesson.title.clone()).into(), bar];
            row.extend(msg!("lessons-here").when(lesson.here).map(Cell::from));
            rows.push(row);
        }
    }
    rows
}
