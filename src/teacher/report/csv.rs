//! The report as a spreadsheet: a row for each student and exercise, with the same columns in every language.

use super::class::one_line;
use super::{Outcome, Report};
use crate::exercise::Code;
use crate::progress::Record;
use crate::text::{Lang, Text, msg};

const COLUMNS: usize = 16;
/// A spreadsheet splits a row at one or the other, by the country that its computer is set to.
const SEPARATORS: [char; 2] = [',', ';'];

fn columns(lang: Lang) -> Vec<String> {
    msg!("report-csv-columns").plain(lang).split(", ").map(str::to_owned).collect()
}

/// Without a `separator` it has the language's own. It opens with a byte-order mark, without which Excel
/// garbles accents.
pub fn csv(report: &Report, separator: Option<u8>, lang: Lang) -> String {
    let separator = separator.unwrap_or_else(|| msg!("report-csv-separator").plain(lang).as_bytes()[0]);
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    let mut write = |row: &[String]| {
        writer.write_record(row.iter().map(|cell| inert(cell))).expect("every row has every column");
    };
    write(&columns(lang));
    let flag = |yes: bool| u8::from(yes).to_string();
    let results =
        Outcome::ALL.map(|its| msg!("report-csv-result", outcome = Text::Key(its.name())).plain(lang));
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
                flag(effort.outcome == Outcome::FirstTry),
                effort.test.map(flag).unwrap_or_default(),
                effort.answers.to_string(),
                effort.mistakes.len().to_string(),
                effort.hints.to_string(),
                effort.seconds.to_string(),
                typed.join(" | "),
                reasons.join(" | "),
            ];
            write(&row);
        }
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}

/// Whether `text` is a spreadsheet that [`csv`] wrote, with no column added since.
pub fn is_csv(text: &str) -> bool {
    let header = text.lines().next().unwrap_or_default();
    Lang::ALL.into_iter().any(|lang| header.split(SEPARATORS).eq(columns(lang)))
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
