//! The file in which a learner hands in their progress, or takes it to another computer.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::setting::Precedence;
use super::{History, LATEST, Name, Record, Roster, Worked};
use crate::text::{Text, msg};

const FORMAT: &str = "chess-tutor-progress";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    format: String,
    version: u64,
    learner: String,
    pub lessons: Vec<Roster>,
    pub questions: Vec<Worked>,
    /// The place in the course, the drills' levels and bests, and an unfinished game.
    #[serde(default)]
    pub remembered: BTreeMap<String, String>,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Head {
    format: Option<String>,
    version: Option<u64>,
}

impl HandIn {
    pub fn new(name: &Name, history: History) -> Self {
        let History { rosters: lessons, questions, settings: mut remembered, .. } = history;
        remembered.retain(|key, _| Precedence::of(key).is_some());
        let format = FORMAT.to_owned();
        let learner = name.shown().to_owned();
        Self { format, version: VERSION, learner, lessons, questions, remembered }
    }

    /// Reads a hand-in, or says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, Text> {
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true => msg!("hand-in-cut-short"),
            false => msg!("hand-in-damaged", line = error.line(), column = error.column()),
        };
        match serde_json::from_str(text) {
            _ if text.trim().is_empty() => return Err(msg!("hand-in-empty")),
            Ok(Head { format: Some(format), version }) if format == FORMAT => {
                if version > Some(VERSION) {
                    return Err(msg!("hand-in-newer"));
                }
            }
            Err(error) if text.contains(FORMAT) => return Err(damaged(error)),
            _ => return Err(msg!("hand-in-something-else")),
        }
        let mut hand_in: Self = serde_json::from_str(text).map_err(damaged)?;
        Name::parse(&hand_in.learner)?;
        if hand_in.records().any(|record| !(0..=LATEST).contains(&record.at)) {
            return Err(msg!("hand-in-bad-time"));
        }
        hand_in.questions.iter_mut().for_each(|worked| worked.answers.sort_by_key(Record::order));
        Ok(hand_in)
    }

    /// JSON in plain ASCII, which no shell's redirection can garble.
    pub fn write(&self) -> String {
        let mut ascii = String::new();
        for c in serde_json::to_string(self).unwrap_or_default().chars() {
            match c {
                ' '..='~' => ascii.push(c),
                _ => c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| {
                    let _ = write!(ascii, "\\u{unit:04x}");
                }),
            }
        }
        ascii + "\n"
    }

    pub fn name(&self) -> Name {
        Name::parse(&self.learner).unwrap_or_default()
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.questions.iter().flat_map(|worked| &worked.answers)
    }

    pub fn answers(&self) -> usize {
        self.records().filter(|record| record.is_answer()).count()
    }

    /// What there is to import. Settings that belong to one computer are left out, whoever put them in.
    pub fn into_history(mut self) -> History {
        self.remembered.retain(|key, _| Precedence::of(key).is_some());
        History { rosters: self.lessons, questions: self.questions, settings: self.remembered, damage: None }
    }

    /// Whether `text` is a hand-in with no record that this one lacks.
    pub fn supersedes(&self, text: &str) -> bool {
        let stamps: HashSet<_> = self.records().map(Record::stamp).collect();
        Self::read(text).is_ok_and(|earlier| earlier.records().all(|record| stamps.contains(&record.stamp())))
    }
}
