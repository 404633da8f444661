//! The report as a spreadsheet: a row for each student and exercise.

use super::class::one_line;
use super::{Outcome, Report};
use crate::text::Lang;

const COLUMNS: [&str; 16] = [
    "learner",
    "lesson",
    "title",
    "number",
    "step",
    "kind",
    "result",
    "solved",
    "first_try",
    "test",
    "answers",
    "mistakes",
    "hints",
    "seconds",
    "wrong_answers",
    "reasons",
];

/// It opens with a byte-order mark, without which Excel garbles accents.
pub fn csv(report: &Report, lang: Lang) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(COLUMNS)?;
    let flag = |yes: bool| u8::from(yes).to_string();
    let titles: Vec<String> = report.lessons.iter().map(|lesson| lesson.title.plain(lang)).collect();
    for (at, student) in report.students.iter().enumerate() {
        for (lesson, title) in report.lessons.iter().zip(&titles) {
            for exercise in &lesson.exercises {
                let effort = &exercise.efforts[at];
                let typed: Vec<_> = effort.mistakes.iter().map(|record| record.typed.as_str()).collect();
                let reasons: Vec<_> = effort.mistakes.iter().map(|record| record.reasons.join(" ")).collect();
                let row: [String; COLUMNS.len()] = [
                    student.name.clone(),
                    lesson.id.clone(),
                    title.clone(),
                    exercise.number.to_string(),
                    exercise.id.clone(),
                    exercise.kind.clone(),
                    effort.outcome.name().to_owned(),
                    flag(effort.outcome.is_solved()),
                    flag(effort.outcome == Outcome::FirstTry),
                    effort.test.map(flag).unwrap_or_default(),
                    effort.answers.to_string(),
                    effort.mistakes.len().to_string(),
                    effort.hints.to_string(),
                    effort.seconds.to_string(),
                    typed.join(" | "),
                    reasons.join(" | "),
                ];
                writer.write_record(row.map(|cell| inert(&cell)))?;
            }
        }
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A cell that no spreadsheet takes for a formula, even one that splits it at its semicolons.
fn inert(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    one_line(cell).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula() {
        let cells = ["=1+1", "\t@SUM(A1)", "\u{1b}-2", "a1;+b2", "a;\"=1\"", "e8=Q", "O-O"];
        assert_eq!(cells.map(inert), ["'=1+1", "'@SUM(A1)", "'-2", "a1;'+b2", "a;'\"=1\"", "e8=Q", "O-O"]);
    }
}
