//! An exercise's wrong answers, each counted once however it was typed.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::class::{one_line, shortened};

use crate::chess::{Bitboard, Move, Square};

use crate::exercise::{Attempt, Code, Context, Meaning, Reply, Step};
use crate::progress::Record;
use crate::search::Budget;
use crate::text::{Lang, Text, msg};

/// A typed line is cut here, where it is shown among others.
const LONGEST: usize = 60;

pub struct WrongAnswer {
    pub given: Text,
    pub why: Option<Text>,
    pub students: BTreeSet<usize>,
    /// For drawing it: its move, or else the squares that were wrongly given or left out.
    pub played: Option<Move>,
    pub squares: Bitboard,
    pub is_left_out: bool,
}

/// From each student's records. The one given by the most students comes first.
pub fn gather<'a>(
    records: impl Iterator<Item = &'a Vec<Record>>,
    step: Option<&Arc<Step>>,
    budget: &Budget,
) -> Vec<WrongAnswer> {
    let mut answers = Vec::new();
    let mut places = HashMap::new();
    let mut read = HashMap::new();
    for (student, records) in records.enumerate() {
        for record in records {
            let (given, same) = read
                .entry((&record.typed, &record.lang, &record.reasons, &record.squares))
                .or_insert_with(|| meant(record, step, budget));
            let at = *places.entry(same.clone()).or_insert_with(|| {
                // The class's commonest mistakes count it under its idea, so that is named too.
                let mut codes: Vec<_> =
                    record.misconception().into_iter().chain(record.missed_idea()).collect();
                codes.dedup();
                let names: Vec<_> = codes.into_iter().filter_map(Code::mistake).collect();
                let why = (!names.is_empty()).then_some(Text::Series(names));
                answers.push(WrongAnswer {
                    given: given.clone(),
                    why,
                    students: BTreeSet::new(),
                    played: Move::from_uci(same),
                    squares: squares(record),
                    is_left_out: is_left_out(record),
                });
                answers.len() - 1
            });
            answers[at].students.insert(student);
        }
    }
    answers.sort_by_key(|answer| Reverse(answer.students.len()));
    answers
}

fn squares(record: &Record) -> Bitboard {
    record.squares.iter().filter_map(|name| Square::parse(name)).collect()
}

fn is_left_out(record: &Record) -> bool {
    record.misconception() == Some(Code::Missing)
}

/// What was wrong in a line, and a key that is the same for every way to type that.
fn meant(record: &Record, step: Option<&Arc<Step>>, budget: &Budget) -> (Text, String) {
    let squares = squares(record);
    if squares.any() {
        let left_out = is_left_out(record);
        let given = if left_out { msg!("report-left-out", squares = squares) } else { squares.into() };
        return (given, format!("{left_out} {squares}"));
    }
    let typed = one_line(&record.typed);
    let as_typed = Text::from(shortened(&typed, LONGEST));
    let context = Context { lang: Lang::parse(&record.lang).unwrap_or_default(), budget };
    // A later move of a long solution was typed on another board, and is then seldom the same mistake here.
    let replied =
        step.map(|step| (step.position(), Attempt::new(Arc::clone(step)).answer(&record.typed, &context)));
    let code = record.code().filter(|&code| code != Code::SecondBest);
    match replied.filter(|(_, reply)| reply.reasons().first().map(|reason| reason.code) == code) {
        Some((position, Reply { read: Some(m), .. })) if position.is_legal(m) => {
            (Text::chess_move(&position, m), m.to_string())
        }
        Some((_, Reply { meanings, .. })) if !meanings.is_empty() => {
            let given = match meanings[..] {
                [Meaning::Word(word)] => Some(word.into()),
                [Meaning::Number(index)] => step.and_then(|step| step.option(index)),
                _ => None,
            };
            (given.unwrap_or(as_typed), format!("{meanings:?}"))
        }
        _ => (as_typed, typed.to_lowercase().replace([' ', ',', '-'], "")),
    }
}
