//! What the page's script sends.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

use crate::chess::{Move, Square};
use crate::progress::HandIn;
use crate::source::{self, LONGEST_LINE};
use crate::text::{Lang, Text, msg};

/// The largest hand-in, and the largest lesson or game, that the page opens.
pub(super) const HAND_IN_MIB: usize = 16;
pub(super) const FILE_MIB: usize = 1;
/// Room for the largest file, as Base64.
pub const MOST_REQUEST_BYTES: usize = 24 << 20;
const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, Deserialize)]
pub struct Request {
    /// Drawn at random. A request that is sent again keeps it.
    pub id: String,
    /// Drawn at random for each tab.
    pub visit: String,
    /// The part of the page's address after `#/`.
    pub route: String,
    /// That of the question which the learner saw.
    #[serde(default)]
    pub key: String,
    /// With none, the learner stays who they are.
    pub learner: Option<String>,
    /// The browser's, the most wanted first.
    #[serde(default)]
    pub languages: Vec<String>,
    /// The language of the labels that the page has already.
    pub words: Option<String>,
    pub action: Action,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// Shows the route, as it stands if it is open already.
    Open,
    /// Begins the route's activity again.
    Restart,
    Language {
        code: String,
    },
    HandIn {
        name: String,
    },
    LoadHandIn {
        file: File,
    },
    OpenLesson {
        file: File,
    },
    OpenGame {
        file: File,
    },
    /// Asks for the text of a lesson that was opened, to put into a link.
    Share {
        name: String,
    },
    /// Opens the lesson that is in the editor, from its start.
    TryLesson {
        file: File,
    },
    #[serde(untagged)]
    Answer(Gesture),
}

/// What is done in an activity.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gesture {
    GoOn,
    Square {
        square: Parsed<Square>,
    },
    Move {
        uci: Parsed<Move>,
    },
    Option {
        index: usize,
    },
    Number {
        value: usize,
    },
    Button {
        id: String,
        #[serde(default)]
        rest: String,
    },
    Write {
        text: String,
    },
}

/// The languages of a request from the editor or the teacher's page.
#[derive(Deserialize)]
pub struct Speaker {
    /// The one that was chosen on the page.
    lang: Option<String>,
    /// The browser's, the most wanted first.
    #[serde(default)]
    pub languages: Vec<String>,
    /// That of the labels which the page has already.
    pub words: Option<String>,
}

impl Speaker {
    pub fn lang(&self, usual: Option<Lang>) -> Lang {
        let chosen = self.lang.as_deref().and_then(Lang::parse).or(usual);
        chosen.or_else(|| self.languages.iter().find_map(|name| Lang::parse(name))).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct File {
    pub name: String,
    base64: String,
}

/// A square or a move, from its usual spelling.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String", bound = "Parsed<T>: TryFrom<String, Error = String>")]
pub struct Parsed<T>(pub T);

impl TryFrom<String> for Parsed<Square> {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Square::parse(&name).map(Self).ok_or(name)
    }
}

impl TryFrom<String> for Parsed<Move> {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Move::from_uci(&name).map(Self).ok_or(name)
    }
}

impl Request {
    pub fn read(json: &[u8]) -> Result<Self, Text> {
        let request = serde_json::from_slice::<Self>(json).ok();
        let is_short = |request: &Self| {
            request.id.len().max(request.visit.len()) <= LONGEST_ID && request.route.len() <= LONGEST_LINE
        };
        request.filter(is_short).ok_or_else(|| msg!("page-bad-request"))
    }

    /// The first of the browser's languages that the tutor speaks.
    pub fn lang(&self) -> Option<Lang> {
        self.languages.iter().find_map(|name| Lang::parse(name))
    }
}

impl File {
    pub(super) fn bytes(&self, most_mib: usize) -> Result<Vec<u8>, Text> {
        let bytes = STANDARD.decode(&self.base64).map_err(|_| msg!("page-bad-request"))?;
        if bytes.len() > most_mib << 20 {
            return Err(msg!("page-file-too-large", path = self.name.as_str(), limit = most_mib));
        }
        Ok(bytes)
    }

    /// Its text, however it was saved.
    pub(super) fn text(&self, most_mib: usize) -> Result<String, Text> {
        source::decode(&self.bytes(most_mib)?)
            .map_err(|why| msg!("file-undecodable", path = self.name.as_str(), why = why))
    }

    pub fn hand_in(&self) -> Result<HandIn, Text> {
        HandIn::read(&self.text(HAND_IN_MIB)?)
            .map_err(|why| msg!("hand-in-refused", path = self.name.as_str(), why = why))
    }
}
