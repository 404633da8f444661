//! Progress for a browser: kept in memory, with each write also given out as an entry for the page to store.
//!
//! Entries are only ever added. Replayed in order they make the same progress, and replaying one twice changes
//! nothing, so two tabs can share them without a lock.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::progress::schedule::{Card, Scheduled};
use crate::progress::{
    Focus, Memory, Name, Planner, Progress, QuestionKey, Record, Records, Roster, StepKey, StoredQuestion,
    Write,
};
use crate::text::{Text, msg};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Entry {
    version: u32,
    learner: String,
    writes: Vec<Stored>,
}

/// A [`Write`] that owns its values.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stored {
    Setting(String, Option<String>),
    Answers(StoredQuestion, Vec<Record>),
    Question(StoredQuestion),
    /// Each with its `source` and `file`, which a roster's own JSON leaves out.
    Rosters(String, Vec<(Roster, String, String)>),
    Card {
        focus: String,
        card: Card,
        lesson: String,
        step: StepKey,
    },
    ForgetCards,
}

impl Stored {
    fn of(write: &Write) -> Self {
        match write {
            Write::Setting(key, value) => Self::Setting(key.clone(), value.clone()),
            Write::Answers(question, records) => Self::Answers((*question).clone(), records.to_vec()),
            Write::Question(question) => Self::Question((*question).clone()),
            Write::Rosters(id, rosters) => Self::Rosters(
                id.clone(),
                rosters.iter().map(|its| (its.clone(), its.source.clone(), its.file.clone())).collect(),
            ),
            Write::Card(Scheduled { focus, card, question }) => Self::Card {
                focus: focus.to_string(),
                card: *card,
                lesson: question.lesson.clone(),
                step: question.step.clone(),
            },
            Write::ForgetCards => Self::ForgetCards,
        }
    }

    fn write(&self) -> Option<Write<'_>> {
        Some(match self {
            Self::Setting(key, value) => Write::Setting(key.clone(), value.clone()),
            Self::Answers(question, records) => Write::Answers(question, records),
            Self::Question(question) => Write::Question(question),
            Self::Rosters(id, rosters) => {
                let whole = |(roster, source, file): &(Roster, String, String)| Roster {
                    source: source.clone(),
                    file: file.clone(),
                    ..roster.clone()
                };
                Write::Rosters(id.clone(), rosters.iter().map(whole).collect())
            }
            Self::Card { focus, card, lesson, step } => {
                let question = QuestionKey { lesson: lesson.clone(), step: step.clone() };
                Write::Card(Scheduled { focus: Focus::parse(focus)?, card: *card, question })
            }
            Self::ForgetCards => Write::ForgetCards,
        })
    }
}

fn entry(name: &Name, writes: &[Write]) -> String {
    let writes = writes.iter().map(Stored::of).collect();
    serde_json::to_string(&Entry { version: VERSION, learner: name.shown().to_owned(), writes })
        .unwrap_or_default()
}

/// The entries that pass between the page and the [`Journal`]. Its copies share them.
#[derive(Clone, Default)]
pub struct Post(Rc<RefCell<Entries>>);

#[derive(Default)]
struct Entries {
    incoming: Vec<String>,
    outgoing: Vec<String>,
}

impl Post {
    /// Takes entries from the browser's store, in their order there.
    pub fn deliver(&self, entries: Vec<String>) {
        self.0.borrow_mut().incoming.extend(entries);
    }

    /// The entries that have been written since the last call.
    pub fn collect(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().outgoing)
    }
}

pub struct Journal {
    memory: Memory,
    post: Post,
    /// Some entry could not be read, as one from a later release cannot. Then nothing is written, so that it stays as it is.
    is_partial: bool,
}

impl Journal {
    pub fn new(post: Post) -> Self {
        let mut journal = Self { memory: Memory::default(), post, is_partial: false };
        journal.refresh();
        journal
    }

    /// A few entries that can stand for all that have been read, unless some could not be.
    pub fn summary(&self) -> Option<Vec<String>> {
        let of_learner = |name: &Name| {
            let history = self.memory.history(name).ok()?;
            let settings =
                history.settings.iter().map(|(key, value)| Write::Setting(key.clone(), Some(value.clone())));
            let answers =
                history.questions.iter().map(|worked| Write::Answers(&worked.question, &worked.answers));
            let ids: BTreeSet<&String> = history.rosters.iter().map(|roster| &roster.id).collect();
            let rosters = ids.into_iter().map(|id| {
                Write::Rosters(
                    id.clone(),
                    history.rosters.iter().filter(|its| its.id == *id).cloned().collect(),
                )
            });
            let cards = self.memory.cards(name).ok()?.into_iter().map(Write::Card);
            Some(entry(name, &settings.chain(answers).chain(rosters).chain(cards).collect::<Vec<_>>()))
        };
        self.memory.learners().ok().filter(|_| !self.is_partial)?.iter().map(of_learner).collect()
    }

    fn replay(&mut self, text: &str) -> Option<()> {
        let entry: Entry =
            serde_json::from_str(text).ok().filter(|entry: &Entry| entry.version <= VERSION)?;
        let writes = entry.writes.iter().map(Stored::write).collect::<Option<_>>()?;
        self.memory.write(&Name::parse(&entry.learner).ok()?, writes);
        Some(())
    }
}

impl Progress for Journal {
    fn records(&self) -> &dyn Records {
        &self.memory
    }

    fn update<'a>(&mut self, name: &Name, plan: Planner<'_, 'a>) -> Result<(), Text> {
        self.refusal().map_or(Ok(()), Err)?;
        let writes = plan(&self.memory)?;
        self.post.0.borrow_mut().outgoing.push(entry(name, &writes));
        self.memory.write(name, writes);
        Ok(())
    }

    fn refusal(&self) -> Option<Text> {
        msg!("page-progress-unreadable").when(self.is_partial)
    }

    fn refresh(&mut self) {
        let incoming = std::mem::take(&mut self.post.0.borrow_mut().incoming);
        for text in incoming {
            self.is_partial |= self.replay(&text).is_none();
        }
    }
}
