//! An answer as it is stored.

use serde::{Deserialize, Serialize};

use super::{Answered, Millis, Origin, StoredQuestion};
use crate::chess::Bitboard;
use crate::exercise::{Code, Meaning, Verdict};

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

/// Orders records, and tells a record from every other one on any computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stamp {
    pub at: Millis,
    /// Drawn at random for each run of the program.
    pub run: i64,
    /// Counted within the run.
    pub number: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub at: Millis,
    pub run: i64,
    pub number: u32,
    pub mode: Mode,
    /// A drill's topic, or what a review question was there for.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub topic: String,
    /// A [`Verdict`]'s name, or [`Record::GAVE_UP`] or [`Record::BLUNDER`].
    pub verdict: String,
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
    /// The learner skipped the question or asked for its solution.
    pub const GAVE_UP: &str = "gave-up";
    /// The question was made from the learner's mistake in a game.
    pub const BLUNDER: &str = "blunder";

    fn new(Stamp { at, run, number }: Stamp, mode: Mode, verdict: &str) -> Self {
        Self { at, run, number, mode, verdict: verdict.to_owned(), ..Self::default() }
    }

    fn from(origin: &Origin, stamp: Stamp, verdict: &str) -> Self {
        let (mode, topic) = match origin {
            Origin::Lesson(_) => (Mode::Lesson, String::new()),
            Origin::Test(_) => (Mode::Test, String::new()),
            Origin::Drill(topic) => (Mode::Drill, topic.clone()),
            Origin::Review(focus) => (Mode::Review, focus.to_string()),
        };
        Self { topic, ..Self::new(stamp, mode, verdict) }
    }

    pub fn answered(answered: &Answered, stamp: Stamp) -> Self {
        let reply = &answered.reply;
        let record = Self::from(&answered.origin, stamp, reply.verdict().name());
        let mistake = reply.verdict().is_mistake();
        let mut reasons = Vec::new();
        for reason in reply.reasons() {
            if !reasons.iter().any(|code| code == reason.code.name()) {
                reasons.push(reason.code.name().to_owned());
            }
        }
        Self {
            typed: answered.typed.clone(),
            lang: answered.lang.code().to_owned(),
            reasons,
            squares: missed(answered).sorted().iter().filter(|_| mistake).map(ToString::to_string).collect(),
            hints: count(answered.hints),
            mistakes: count(answered.mistakes),
            // A list can end with a stray in it, but a test gives only one try.
            solved: reply.ended && !(mistake && record.mode == Mode::Test),
            took: answered.took,
            ..record
        }
    }

    pub fn gave_up(origin: &Origin, hints: usize, stamp: Stamp) -> Self {
        Self { hints: count(hints), ..Self::from(origin, stamp, Self::GAVE_UP) }
    }

    pub fn blunder(stamp: Stamp) -> Self {
        Self::new(stamp, Mode::Game, Self::BLUNDER)
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { at: self.at, run: self.run, number: self.number }
    }

    /// Whether the learner typed it as an answer.
    pub fn is_answer(&self) -> bool {
        ![Self::GAVE_UP, Self::BLUNDER].contains(&self.verdict.as_str())
    }

    pub fn is_mistake(&self) -> bool {
        [Verdict::Wrong.name(), Verdict::Illegal.name()].contains(&self.verdict.as_str())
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
        self.solved || self.is_mistake() || !self.is_answer()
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
    pub question: StoredQuestion,
    pub answers: Vec<Record>,
}
