//! The report in a terminal. It ends with the summary, since the end is what stays on the screen.

use super::class::shortened;
use super::effort::StepResult;
use super::wrong_answers::WrongAnswer;
use super::{ExerciseResults, LessonResults, Report, percent};
use crate::text::{Block, Cell, Lang, Text, msg};

const WRONG_ANSWERS: usize = 3;
const MISCONCEPTIONS: usize = 8;

pub fn terminal(report: &Report, lang: Lang) -> Vec<Block> {
    let mut blocks: Vec<Block> = report.lessons.iter().flat_map(|its| lesson(report, its, lang)).collect();
    let students = report.students.len();
    blocks.push(Block::Heading(msg!("report-summary", learners = students, answers = report.answers())));
    let head = [
        msg!("report-learner"),
        msg!("report-finished"),
        msg!("report-solved"),
        msg!("report-first-try"),
        msg!("report-last-active"),
    ];
    let rows = report.students.iter().enumerate().map(|(at, student)| {
        let totals = report.totals(at);
        vec![
            student.name.as_str().into(),
            Cell::Bar { done: totals.finished, total: report.lessons.len() },
            totals.solved.into(),
            totals.first_tries().into(),
            report.date(student.last_active()).into(),
        ]
    });
    blocks.push(table(head, rows));
    if !report.misconceptions.is_empty() {
        let rows = report.misconceptions.iter().take(MISCONCEPTIONS).map(|found| {
            let bar = Cell::Bar { done: found.students.len(), total: students };
            vec![found.name.clone().into(), bar, found.times.into()]
        });
        blocks.push(Block::Heading(msg!("report-misconceptions")));
        blocks.push(table([msg!("report-mistake"), msg!("report-learners"), msg!("report-times")], rows));
    }
    blocks.extend(report.notes.iter().cloned().map(Block::Note));
    blocks
}

fn table(head: impl IntoIterator<Item = Text>, rows: impl Iterator<Item = Vec<Cell>>) -> Block {
    Block::Table(std::iter::once(head.into_iter().map(Cell::from).collect()).chain(rows).collect())
}

fn lesson(report: &Report, lesson: &LessonResults, lang: Lang) -> Vec<Block> {
    let name = |student: usize| report.students[student].name.as_str();
    let [finished, begun, absent] = lesson.groups();
    let with_count = |student: usize| {
        let count = lesson.scores[student].map(|its| format!("({}/{})", its.solved, its.total).into());
        Text::from(name(student)).then(count)
    };
    let scores = lesson
        .takers()
        .filter_map(|(student, score)| score.test.map(|_| Text::from(name(student)).then(score.said())));
    let scores: Vec<Text> = scores.collect();
    let lines = [
        msg!("report-finished-by", count = finished.len(), names = report.names(finished.clone()))
            .when(!finished.is_empty()),
        msg!(
            "report-begun-by",
            count = begun.len(),
            names = Text::Series(begun.iter().copied().map(with_count).collect())
        )
        .when(!begun.is_empty()),
        msg!("report-not-begun-by", count = absent.len(), names = report.names(absent.clone()))
            .when(!absent.is_empty()),
        msg!("report-scores", scores = Text::Series(scores.clone())).when(!scores.is_empty()),
        msg!("report-practised-by", names = report.names(lesson.practised()))
            .when(!lesson.practised().is_empty()),
    ];
    let head =
        [msg!("report-exercise"), msg!("report-first-try"), Text::default(), msg!("report-wrong-answers")];
    let unjudged = lesson.exercises.iter().filter(|its| !its.unjudged.is_empty()).map(|its| {
        let moves = Text::Series(its.unjudged.iter().map(counted).collect());
        Block::Note(msg!("report-unjudged-at", number = its.number, moves = moves))
    });
    let blocks = [
        Block::Heading(lesson.label.clone()),
        Block::Prose(Text::Lines(lines.into_iter().flatten().collect())),
        table(head, lesson.exercises.iter().map(|its| exercise(its, lang))),
    ];
    blocks.into_iter().chain(unjudged).collect()
}

/// An answer, with how many students gave it.
fn counted(answer: &WrongAnswer) -> Text {
    answer.given.clone().then(format!("({})", answer.students.len()))
}

fn exercise(exercise: &ExerciseResults, lang: Lang) -> Vec<Cell> {
    let question = shortened(&exercise.headline(lang), 48);
    let first = exercise.count(StepResult::FirstTry);
    let tried = exercise.tried();
    let wrong = exercise.wrong.iter().take(WRONG_ANSWERS);
    let wrong = wrong.map(counted);
    let more = Text::from("...").when(exercise.wrong.len() > WRONG_ANSWERS);
    let earlier = msg!("report-earlier-version").when(!exercise.current);
    vec![
        Text::from(format!("{}. {question}", exercise.number)).then(earlier).into(),
        Cell::Bar { done: first, total: tried },
        percent(first, tried).into(),
        Text::Series(wrong.chain(more).collect()).into(),
    ]
}
