//! The teacher's requests. Each reply has the class as it then stands, and whatever else was asked for.

mod hand_ins;
mod lessons;
mod overview;
mod results;

use serde::Deserialize;
use serde_json::{Value, json};

use self::results::{Export, Filter};
use super::classroom::Classroom;
use super::visits::Visits;
use crate::class::Change;
use crate::page::json::{blocks, words_unless_known};
use crate::page::{File, Speaker};
use crate::text::{Block, Lang, Text, Tone, Voice, msg};

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    speaker: Speaker,
    /// Drawn at random. A request that is sent again keeps it.
    #[serde(default)]
    id: String,
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Action {
    Look,
    Cards,
    /// The lessons and the drills that can be set.
    Choices,
    AssignDrill {
        words: String,
        test: bool,
        due: String,
    },
    /// An assignment for the static site.
    Homework {
        id: String,
    },
    /// Nothing comes back if they are still those that were `seen`.
    Results {
        #[serde(flatten)]
        filter: Filter,
        seen: Option<String>,
    },
    Term {
        id: String,
    },
    Export {
        #[serde(flatten)]
        filter: Filter,
        form: Export,
    },
    HandIn {
        file: File,
        pupil: Option<String>,
    },
    ReadLesson {
        name: String,
    },
    /// `before` is the text that the editor last saw on the disk. With none, the file is a new one.
    SaveLesson {
        name: String,
        text: String,
        before: Option<String>,
    },
    #[serde(untagged)]
    Change(Change),
}

struct Desk<'a> {
    room: &'a Classroom,
    visits: &'a Visits,
    voice: Voice,
    /// The browser's first language, such as `es-MX`.
    locale: Option<String>,
    notices: Vec<Block>,
}

/// The reply, as JSON. `usual` is the language of a teacher who has chosen none on the page.
pub(super) fn handle(
    room: &Classroom,
    visits: &Visits,
    request: &[u8],
    usual: Option<Lang>,
) -> Result<String, Text> {
    let Request { speaker, id, action } =
        serde_json::from_slice(request).map_err(|_| msg!("page-bad-request"))?;
    let voice = Voice { pointing: true, ..speaker.lang(usual).into() };
    let mut desk =
        Desk { room, visits, voice, locale: speaker.languages.first().cloned(), notices: Vec::new() };
    // Names or an assignment that are sent twice, after a lost connection, are added once.
    let adds = matches!(action, Action::Change(_) | Action::AssignDrill { .. });
    let given = desk.act(if adds && room.is_repeat(&id) { Action::Look } else { action });
    if adds && given.is_err() {
        room.forget_last_change();
    }
    let refusal = given.as_ref().err().map(|why| Block::Verdict(Tone::Wrong, why.clone()));
    let reply = json!({
        "lang": voice.lang.code(),
        "words": words_unless_known(speaker.words.as_deref(), voice),
        "isRefused": refusal.is_some(),
        "notices": blocks(&[desk.notices, Vec::from_iter(refusal)].concat(), voice),
        "class": overview::class(room, voice),
        "given": given.unwrap_or_default(),
    });
    Ok(reply.to_string())
}

impl Desk<'_> {
    fn act(&mut self, action: Action) -> Result<Value, Text> {
        match action {
            Action::Look => {
                // What is wrong in the files is listed with the class.
                let _ = self.room.change(None);
                Ok(Value::Null)
            }
            Action::Cards => Ok(overview::cards(self.room)),
            Action::Choices => Ok(overview::choices(self.room, self.voice)),
            Action::AssignDrill { words, test, due } => self.assign_drill(&words, test, due).map(Value::from),
            Action::Homework { id } => self.homework(&id),
            Action::Results { filter, seen } => self.results(&filter, seen.as_deref()),
            Action::Term { id } => self.term(&id),
            Action::Export { filter, form } => self.export(&filter, form),
            Action::HandIn { file, pupil } => self.take_in(&file, pupil.as_deref()),
            Action::ReadLesson { name } => self.read_lesson(&name).map(Value::from),
            Action::SaveLesson { name, text, before } => self.save_lesson(&name, &text, before.as_deref()),
            Action::Change(change) => self.change(&change).map(Value::from),
        }
    }

    fn change(&mut self, change: &Change) -> Result<(), Text> {
        if let Change::Assign { lesson, test, .. } = change {
            self.may_assign(lesson, *test)?;
        }
        let before = self.room.state();
        self.room.change(Some(change))?;
        // Their key no longer works by now, so nothing is written after the erasing.
        if let Change::RemovePupil { id } = change
            && let Some(pupil) = before.class.pupil(id)
        {
            self.visits.end(id);
            self.room.folder.erase(pupil)?;
        }
        Ok(())
    }

    fn done(&mut self, text: Text) {
        self.notices.push(Block::Verdict(Tone::Right, text));
    }
}
