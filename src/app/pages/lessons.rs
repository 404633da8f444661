//! The course and every other lesson opened, with the learner's progress.

use super::Screen;
use crate::app::Learner;
use crate::app::standing::{Standing, part_row, parts, standings};
use crate::app::tested::TestResult;
use crate::text::{Block, Cell, Lang, Text, msg};

/// The rows of a window that the count of later parts, the note, the question and the prompt take.
const BELOW: usize = 7;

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
    let rows = match screen {
        Screen::Window { rows } if short => by_part(&standings, rows.saturating_sub(BELOW)),
        _ => in_full(&standings, lang),
    };
    Ok([Block::Table(rows), Block::Note(msg!("lessons-counts").then(how).then(how_all.when(short)))])
}

/// What opens the lesson, its title and its bar.
fn row(lesson: &Standing, title: Text) -> Vec<Cell> {
    let bar = Cell::Bar { done: lesson.solved, total: lesson.total };
    let remark = match lesson.tested {
        _ if lesson.here => Some(msg!("lessons-here")),
        Some(TestResult::Missed) => Some(msg!("lessons-revisit")),
        _ => msg!("lessons-known").when(lesson.is_only_known()),
    };
    let remark = remark.or(msg!("lessons-stars", stars = lesson.stars()).when(lesson.stars() > 0));
    let remark = remark.or(msg!("lessons-optional").when(lesson.optional));
    [lesson.number().into(), title.into(), bar].into_iter().chain(remark.map(Cell::from)).collect()
}

fn in_full(standings: &[Standing], lang: Lang) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for lesson in standings {
        rows.extend(lesson.part.clone().map(|part| vec![Cell::from(part)]));
        let mut row = row(lesson, lesson.title.clone());
        // The course's ids are English words.
        if lang == Lang::En {
            row.splice(
                ..1,
                [lesson.index.map(|_| Text::from(lesson.number())).into(), lesson.id.clone().into()],
            );
        }
        rows.push(row);
    }
    rows
}

/// The lessons of the part that the learner is in, and a line for each other part. Where there is no `room` for
/// all, the parts furthest from theirs are left out, but never a teacher's lessons.
fn by_part(standings: &[Standing], room: usize) -> Vec<Vec<Cell>> {
    let parts: Vec<&[Standing]> = parts(standings).collect();
    let here = parts.iter().position(|part| part.iter().any(|lesson| lesson.here)).unwrap_or(0);
    let mut nearest: Vec<usize> = (0..parts.len()).collect();
    nearest.sort_by_key(|&at| (at != here, parts[at][0].index.is_some(), at.abs_diff(here)));
    nearest.truncate(room.saturating_sub(parts[here].len()).max(3));
    nearest.sort_unstable();
    let later = parts.len() - 1 - nearest.last().copied().unwrap_or_default();
    let mut rows = Vec::new();
    for at in nearest {
        let numbers: Text = match parts[at] {
            [first, ..] if first.index.is_none() => Text::default(),
            [first, .., last] => format!("{}-{}", first.number(), last.number()).into(),
            part => part[0].number().into(),
        };
        rows.push([numbers.into()].into_iter().chain(part_row(parts[at])).collect());
        if at == here {
            rows.extend(
                parts[at].iter().map(|lesson| row(lesson, Text::from(" ").then(lesson.title.clone()))),
            );
        }
    }
    rows.extend(
        (later > 0).then(|| vec![Text::default().into(), msg!("lessons-more-parts", count = later).into()]),
    );
    rows
}
