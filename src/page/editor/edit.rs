//! What a teacher can do to a lesson.

use serde::Deserialize;
use serde_json::Value;

use super::files::Choices;
use super::{Editor, fields, kind_of};
use crate::chess::{Move, Square};
use crate::exercise::{Holds, Kind};
use crate::page::request::{File, Parsed};
use crate::text::{Text, Tone, msg};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Edit {
    Look,
    New,
    Open {
        file: File,
    },
    Title {
        value: Value,
    },
    /// `null` takes the key out.
    Set {
        key: String,
        value: Value,
    },
    Ask {
        name: String,
    },
    Add,
    Copy,
    Remove,
    Move {
        to: usize,
    },
    /// A piece by its letter, or none.
    Put {
        square: Parsed<Square>,
        piece: Option<char>,
    },
    Paste {
        text: String,
    },
    Turn {
        black: bool,
    },
    /// What these two do depends on the key that has the focus.
    Tap {
        square: Parsed<Square>,
    },
    Drag {
        uci: Parsed<Move>,
    },
    TakeBack,
    Check,
    Worksheet {
        key: bool,
    },
    Import {
        file: File,
        #[serde(flatten)]
        choices: Choices,
    },
}

impl Editor {
    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Text> {
        let count = self.document.steps.len();
        match edit {
            Edit::Look | Edit::New | Edit::Open { .. } => {}
            Edit::Title { value } => self.document.set_own("title", &value),
            Edit::Add => self.add(),
            Edit::Check => self.check(),
            Edit::Worksheet { key } => self.worksheet(key)?,
            Edit::Import { file, choices } => self.import(&file, &choices)?,
            _ if count == 0 => {}
            Edit::Set { key, value } => self.set(&key, value),
            Edit::Ask { name } => self.ask(Kind::named(&name).ok_or(msg!("page-bad-request"))?),
            Edit::Copy => {
                self.insert(self.document.steps[self.at].clone());
                self.set("id", Value::Null);
            }
            Edit::Remove => {
                self.document.steps.remove(self.at);
                self.at = self.at.min(count.saturating_sub(2));
            }
            Edit::Move { to } => {
                let step = self.document.steps.remove(self.at);
                self.at = to.min(count - 1);
                self.document.steps.insert(self.at, step);
            }
            Edit::Put { square, piece } => self.put(square.0, piece)?,
            Edit::Paste { text } => self.paste(&text)?,
            Edit::Turn { black } => self.set("turn", if black { "black" } else { "white" }),
            Edit::Tap { square } => self.tap(square.0),
            Edit::Drag { uci } => self.drag(uci.0)?,
            Edit::TakeBack => self.take_back()?,
        }
        Ok(())
    }

    /// After the step in view, which it then is.
    pub(super) fn insert(&mut self, step: String) {
        self.at = (self.at + 1).min(self.document.steps.len());
        self.document.steps.insert(self.at, step);
        self.focus = None;
    }

    /// It starts from the same board, since a lesson often asks several things about one.
    fn add(&mut self) {
        let keys = self.keys();
        self.insert("\n[[step]]\nkind = \"explain\"\n".to_owned());
        for key in ["board", "turn", "castling", "view"] {
            self.set(key, fields::value(&keys, key));
        }
    }

    /// The board and the words stay. What belonged to the other kind goes.
    fn ask(&mut self, kind: &'static Kind) {
        let keys = self.keys();
        // A goal of one kind is seldom a goal of another.
        let is_kept = |key: &&str| {
            kind.key(key).is_some_and(|key| !matches!(key.holds, Holds::Goals(_) | Holds::Keyword(_)))
        };
        let old = kind_of(&keys);
        let dropped =
            old.into_iter().flat_map(|old| old.keys).map(|key| key.name).filter(|key| !is_kept(key));
        let of_a_question = ["question", "hint"].into_iter().filter(|_| !kind.asks);
        let dropped: Vec<_> = dropped.chain(of_a_question).chain(["expect", "feedback"]).collect();
        dropped.iter().for_each(|key| self.set(key, Value::Null));
        let took_work = |key: &&str| {
            matches!(
                fields::holds(old, key),
                Some(Holds::Text | Holds::Texts | Holds::Replies | Holds::Line(_))
            ) && keys.get(key).is_some()
        };
        if dropped.iter().any(took_work) {
            self.tell(Tone::Warning, msg!("editor-dropped"));
        }
        self.set("kind", kind.name);
        let keys = self.keys();
        for key in kind.keys.iter().filter(|key| keys.get(key.name).is_none()) {
            if let Some(usual) = key.usual {
                self.set(key.name, usual.parse::<i64>().map_or_else(|_| Value::from(usual), Value::from));
            }
        }
        // The next touch on the board gives what the question is about.
        let first = kind.keys.first().filter(|key| {
            kind.asks && keys.get(key.name).is_none() && fields::touch(key.holds, None).is_some()
        });
        self.focus = first.map(|key| key.name.to_owned());
    }
}
