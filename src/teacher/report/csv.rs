//! The report as spreadsheets: one of every exercise, with the same columns in every language, and one of marks.

use super::class::one_line;
use super::lessons::LessonScore;
use super::{LessonResults, Report, StepResult};
use crate::exercise::Code;
use crate::progress::{Outcome, Record};
use crate::text::{Lang, Text, msg};

const COLUMNS: usize = 18;
/// The first release wrote only so many.
const FIRST_COLUMNS: usize = 16;
/// A spreadsheet splits a row at one or the other, by the country that its computer is set to.
const SEPARATORS: [char; 2] = [',', ';'];

fn columns(lang: Lang) -> Vec<String> {
    msg!("report-csv-columns").plain(lang).split(", ").map(str::to_owned).collect()
}

/// What a spreadsheet expects between columns: `;` where decimals have a comma. `locale` is such as `es_MX.UTF-8`.
pub fn separator(lang: Lang, locale: Option<&str>) -> u8 {
    const SPANISH_WITH_A_POINT: [&str; 12] =
        ["419", "CU", "DO", "GT", "HN", "MX", "NI", "PA", "PE", "PR", "SV", "US"];
    let mut parts = locale.unwrap_or_default().split(['_', '-', '.', '@']);
    let has_point = parts.next() == Some("es") && parts.any(|region| SPANISH_WITH_A_POINT.contains(&region));
    if has_point { b',' } else { msg!("report-csv-separator").plain(lang).as_bytes()[0] }
}

/// It opens with a byte-order mark, without which Excel garbles accents.
fn sheet(separator: u8, fill: impl FnOnce(&mut dyn FnMut(&[String]))) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from("\u{feff}"));
    fill(&mut |row| {
        writer.write_record(row.iter().map(|cell| inert(cell))).expect("every row has every column")
    });
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// A row for each student, and a column for each lesson. A test that is not over has no mark yet.
pub fn marks(report: &Report, separator: u8, lang: Lang) -> String {
    let total = |lesson: &LessonResults| lesson.exercises.iter().filter(|its| its.current).count();
    let head = |lesson: &LessonResults| {
        msg!("report-marks-column", total = total(lesson), title = lesson.title.clone())
    };
    let heads = std::iter::once(msg!("report-marks-name")).chain(report.lessons.iter().map(head));
    let mark = |score: LessonScore| {
        let is_under_way = score.test.is_some() && !score.is_finished();
        if is_under_way { msg!("report-marks-unfinished").plain(lang) } else { score.right().to_string() }
    };
    sheet(separator, |write| {
        write(&heads.map(|head| head.plain(lang)).collect::<Vec<_>>());
        for (at, student) in report.students.iter().enumerate() {
            let marks = report.lessons.iter().map(|lesson| lesson.scores[at].map(mark).unwrap_or_default());
            write(&std::iter::once(student.name.clone()).chain(marks).collect::<Vec<_>>());
        }
    })
}

/// Whether `text` is a spreadsheet that [`marks`] wrote.
pub fn is_marks(text: &str) -> bool {
    let first = text.split([',', ';', '\n']).next().unwrap_or_default();
    Lang::ALL.into_iter().any(|lang| msg!("report-marks-name").plain(lang) == first)
}

/// A row for each student and exercise.
pub fn csv(report: &Report, separator: u8, lang: Lang) -> String {
    sheet(separator, |write| exercise_rows(report, lang, write))
}

fn exercise_rows(report: &Report, lang: Lang, write: &mut dyn FnMut(&[String])) {
    write(&columns(lang));
    let flag = |yes: bool| u8::from(yes).to_string();
    // Programs know four results, so a move that was not judged is told in a column of its own.
    let results = StepResult::ALL.map(|its| {
        let its = if its == StepResult::Unjudged { StepResult::Unsolved } else { its };
        msg!("report-csv-result", outcome = Text::Key(its.name())).plain(lang)
    });
    let reason = |record: &Record| Text::from(record.code().and_then(Code::mistake));
    let exercises: Vec<_> = report
        .exercises()
        .map(|(lesson, its)| (lesson, lesson.title.plain(lang), its, its.question(lang)))
        .collect();
    for (at, student) in report.students.iter().enumerate() {
        for (lesson, title, exercise, question) in &exercises {
            let effort = &exercise.efforts[at];
            let typed: Vec<_> = effort.mistakes.iter().map(|record| record.typed.as_str()).collect();
            let reasons: Vec<_> = effort.mistakes.iter().map(|record| reason(record).plain(lang)).collect();
            let row: [String; COLUMNS] = [
                student.name.clone(),
                lesson.id.clone(),
                title.clone(),
                exercise.number.to_string(),
                exercise.id.clone(),
                question.clone(),
                results[effort.outcome as usize].clone(),
                flag(effort.outcome.is_solved()),
                flag(effort.outcome == StepResult::FirstTry),
                effort.test.map(|outcome| flag(outcome == Outcome::FirstTry)).unwrap_or_default(),
                effort.answers.to_string(),
                effort.mistakes.len().to_string(),
                effort.hints.to_string(),
                effort.seconds.to_string(),
                typed.join(" | "),
                reasons.join(" | "),
                effort.unjudged.iter().map(|record| record.typed.as_str()).collect::<Vec<_>>().join(" | "),
                lesson.scores[at]
                    .and_then(|score| score.test)
                    .map(|test| flag(test.was_practised))
                    .unwrap_or_default(),
            ];
            write(&row);
        }
    }
}

/// Whether `text` is a spreadsheet that [`csv`] wrote, with no column added since.
pub fn is_csv(text: &str) -> bool {
    let header = text.lines().next().unwrap_or_default();
    let fits = |lang, count| header.split(SEPARATORS).eq(columns(lang).into_iter().take(count));
    Lang::ALL.into_iter().any(|lang| fits(lang, COLUMNS) || fits(lang, FIRST_COLUMNS))
}

/// A cell that no spreadsheet takes for a formula, even one that splits it at the other separator.
fn inert(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    one_line(cell).split_inclusive(SEPARATORS).map(guard).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula() {
        let cells = ["=1+1", "\t@SUM(A1)", "\u{1b}-2", "a1;+b2,=c3", "a;\"=1\"", "e8=Q", "O-O"];
        assert_eq!(
            cells.map(inert),
            ["'=1+1", "'@SUM(A1)", "'-2", "a1;'+b2,'=c3", "a;'\"=1\"", "e8=Q", "O-O"]
        );
    }

    #[test]
    fn every_language_names_every_column() {
        assert_eq!(Lang::ALL.map(|lang| columns(lang).len()), [COLUMNS; Lang::ALL.len()]);
    }
}
