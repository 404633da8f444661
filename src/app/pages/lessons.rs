//! The course and every other lesson opened, with the learner's progress.

use super::Screen;
use crate::app::Learner;
use crate::app::standing::{Standing, part_row, parts, standings};
use crate::app::tested::TestResult;
use crate::text::{Block, Cell, Lang, Text, msg};

/// The list, which in a window is short unless `all` is asked for; how to open a lesson; and how to see all.
pub fn lessons(
    learner: &Learner,
    screen: Screen,
    lang: Lang,
    all: bool,
    [how, how_all]: [Text; 2],
) -> Result<[Block; 2], Text> {
    let standings = standings(learner)?;
    let short = !all && screen != Screen::Endless;
    let rows = if short { by_part(&standings) } else { in_full(&standings, lang) };
    Ok([Block::Table(rows), Block::Note(msg!("lessons-counts").then(how).then(how_all.when(short)))])
}

/// What opens the lesson, its title and its bar.
fn row(lesson: &Standing, title: Text) -> Vec<Cell> {
    let name = lesson.number.map_or_else(|| lesson.id.as_str().into(), Text::from);
    let bar = Cell::Bar { done: lesson.solved, total: lesson.total };
    let remark = match lesson.tested {
        _ if lesson.here => Some(msg!("lessons-here")),
        Some(TestResult::Missed) => Some(msg!("lessons-revisit")),
        _ => msg!("lessons-known").when(lesson.is_only_known()),
    };
    let remark = remark.or(msg!("lessons-stars", stars = lesson.stars()).when(lesson.stars() > 0));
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
