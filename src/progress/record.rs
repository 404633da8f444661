//! An answer as it is stored.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Answered, Millis, Origin, StoredQuestion};
use crate::chess::Bitboard;
use crate::exercise::{Code, Finding, Idea, Meaning, Verdict};

/// What the learner was doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Lesson,
    Test,
    Drill,
    Review,
    Game,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Lesson, Self::Test, Self::Drill, Self::Review, Self::Game];

    pub const fn name(self) -> &'static str {
        ["lesson", "test", "drill", "review", "game"][self as usize]
    }
}

/// The year 9000: any date from 1970 up to it can be shown and scheduled from.
pub const LATEST: Millis = 221_845_392_000_000;

/// Puts what one learner does in order, whatever the clock says. It is the time, or where the clock has not
/// moved on since the learner's last record, one more than that record's. So work from two computers still
/// falls into its true order.
pub type Sequence = i64;

/// Tells a record from every other one on any computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stamp {
    pub at: Millis,
    /// Drawn at random for each run of the program.
    pub run: i64,
    /// Counted within the run.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", from = "String")]
pub enum RecordKind {
    Answer(Verdict),
    /// The learner skipped the question or asked for its solution.
    #[default]
    GaveUp,
    /// The question was made from the learner's mistake in a game.
    Blunder,
}

impl RecordKind {
    pub fn parse(name: &str) -> Option<Self> {
        let mut all = Verdict::ALL.map(Self::Answer).into_iter().chain([Self::GaveUp, Self::Blunder]);
        all.find(|&kind| <&str>::from(kind) == name)
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }
}

impl From<RecordKind> for &str {
    fn from(kind: RecordKind) -> Self {
        match kind {
            RecordKind::Answer(verdict) => verdict.name(),
            RecordKind::GaveUp => "gave-up",
            RecordKind::Blunder => "blunder",
        }
    }
}

/// A verdict that this release does not know is an answer that shows nothing.
impl From<String> for RecordKind {
    fn from(name: String) -> Self {
        Self::parse(&name).unwrap_or(Self::Answer(Verdict::Unclear))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub at: Millis,
    pub run: i64,
    pub number: u32,
    /// Where it is not simply `at`. See [`Record::sequence`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sequence: Option<Sequence>,
    pub mode: Mode,
    /// A drill's topic, or what a review question was there for.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub topic: String,
    #[serde(rename = "verdict")]
    pub kind: RecordKind,
    pub typed: String,
    pub lang: String,
    /// The spellings of [`Code`]s, the most basic first. They stay text, so that those of a later release are kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    /// The squares that were wrongly given or left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<String>,
    /// On this go at the question, so far.
    pub hints: u32,
    /// On this go, this one included.
    pub mistakes: u32,
    /// Whether it ended the question as solved.
    pub solved: bool,
    pub took: Millis,
}

impl Record {
    fn new(Stamp { at, run, number }: Stamp, mode: Mode, kind: RecordKind) -> Self {
        Self { at, run, number, mode, kind, ..Self::default() }
    }

    fn of_origin(origin: &Origin, stamp: Stamp, kind: RecordKind) -> Self {
        let (mode, topic) = match origin {
            Origin::Lesson(_) => (Mode::Lesson, String::new()),
            Origin::Test(_) => (Mode::Test, String::new()),
            Origin::Drill(topic) => (Mode::Drill, topic.clone()),
            Origin::Review(focus) => (Mode::Review, focus.to_string()),
            Origin::Game => (Mode::Game, String::new()),
        };
        Self { topic, ..Self::new(stamp, mode, kind) }
    }

    pub fn answered(answered: &Answered, stamp: Stamp) -> Self {
        let reply = &answered.reply;
        let record = Self::of_origin(&answered.origin, stamp, RecordKind::Answer(reply.verdict()));
        let mistake = reply.verdict().is_mistake();
        let mut reasons = Vec::new();
        for reason in reply.reasons() {
            if !reasons.iter().any(|code| code == reason.code.name()) {
                reasons.push(reason.code.name().to_owned());
            }
        }
        reasons.extend((reply.finding == Finding::AsGood).then(|| Code::AsGood.name().to_owned()));
        let falls_short = record.mode == Mode::Test && reply.finding == Finding::SecondBest;
        reasons.splice(..0, falls_short.then(|| Code::SecondBest.name().to_owned()));
        Self {
            typed: answered.typed.clone(),
            lang: answered.lang.code().to_owned(),
            reasons,
            squares: missed(answered).sorted().iter().filter(|_| mistake).map(ToString::to_string).collect(),
            hints: count(answered.hints),
            mistakes: count(answered.mistakes),
            solved: answered.solved,
            took: answered.took,
            ..record
        }
        .missing(reply.missed)
    }

    pub fn gave_up(origin: &Origin, hints: usize, stamp: Stamp) -> Self {
        Self { hints: count(hints), ..Self::of_origin(origin, stamp, RecordKind::GaveUp) }
    }

    pub fn blunder(stamp: Stamp) -> Self {
        Self::new(stamp, Mode::Game, RecordKind::Blunder)
    }

    /// With the tactic that was overlooked, after the other reasons.
    pub fn missing(mut self, idea: Option<Idea>) -> Self {
        self.reasons.extend(idea.map(|idea| idea.missed().name().to_owned()));
        self
    }

    /// The code of that tactic.
    pub fn missed_idea(&self) -> Option<Code> {
        Code::parse(self.reasons.last()?).filter(|&code| Idea::is_miss(code))
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { at: self.at, run: self.run, number: self.number }
    }

    pub fn sequence(&self) -> Sequence {
        self.sequence.unwrap_or(self.at)
    }

    /// What to sort records by.
    pub fn order(&self) -> (Sequence, i64, u32) {
        (self.sequence(), self.run, self.number)
    }

    /// Whether the learner gave it as an answer.
    pub fn is_answer(&self) -> bool {
        self.kind.is_answer()
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, RecordKind::Answer(verdict) if verdict.is_mistake())
    }

    /// Whether the engine could not say if the move is good.
    pub fn is_unjudged(&self) -> bool {
        self.kind == RecordKind::Answer(Verdict::Undecided) && self.code() != Some(Code::AsGood)
    }

    /// The code of its most basic reason.
    pub fn code(&self) -> Option<Code> {
        Code::parse(self.reasons.first()?)
    }

    /// That code, unless it says only that another option was right.
    pub fn misconception(&self) -> Option<Code> {
        self.code().filter(|code| !matches!(code, Code::OtherOption | Code::Foreseen))
    }

    /// Whether it solved the question with no mistake and no hint.
    pub fn is_clean(&self) -> bool {
        self.solved && self.mistakes == 0 && self.hints == 0
    }

    /// Whether it shows how a go went, as an answer that is only right so far does not.
    pub fn is_telling(&self) -> bool {
        self.solved || self.is_mistake() || self.is_unjudged() || !self.is_answer()
    }

    /// Whether it is the first mistake of its go, or solved the question without any.
    pub fn decides_a_go(&self) -> bool {
        if self.is_mistake() { self.mistakes == 1 } else { self.solved && self.mistakes == 0 }
    }
}

fn count(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

/// The squares that were wrongly named or left out. Where a bad move went is no blind spot.
fn missed(answered: &Answered) -> Bitboard {
    let reply = &answered.reply;
    match reply.tally {
        Some(tally) if tally.extra.any() => tally.extra,
        Some(tally) => tally.missing,
        None => reply.meanings.iter().fold(Bitboard::EMPTY, |squares, meaning| match meaning {
            Meaning::Square(square) => squares | *square,
            _ => squares,
        }),
    }
}

/// A question and one learner's answers to it, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worked {
    /// Shared, since a report holds the same question for every learner.
    pub question: Arc<StoredQuestion>,
    pub answers: Vec<Record>,
}

impl Worked {
    pub fn unanswered(question: StoredQuestion) -> Self {
        Self { question: question.into(), answers: Vec::new() }
    }

    /// Sorts records, given oldest first and each with a key to its `question`, by question.
    pub fn group<K: Eq + Hash, E>(
        records: impl IntoIterator<Item = (K, Record)>,
        mut question: impl FnMut(&K) -> Result<StoredQuestion, E>,
    ) -> Result<Vec<Self>, E> {
        let mut worked: Vec<Self> = Vec::new();
        let mut indices = HashMap::new();
        for (key, record) in records {
            let index = match indices.entry(key) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    worked.push(Self::unanswered(question(new.key())?));
                    *new.insert(worked.len() - 1)
                }
            };
            worked[index].answers.push(record);
        }
        Ok(worked)
    }
}
