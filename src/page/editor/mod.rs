//! The lesson editor. It keeps nothing: each request holds the lesson's text and one edit, and the reply holds the new
//! text and all that the page shows of it. So it is the same on a server and in the static site.

mod board;
mod edit;
mod fields;
mod files;
mod preview;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use self::edit::Edit;
use super::json::{blocks, words_unless_known};
use super::request::{FILE_MIB, Speaker};
use crate::exercise::Kind;
use crate::lesson::Document;
use crate::source::{Fields, Source, canonical};
use crate::text::{Block, Lang, Text, Tone, Voice, msg};

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    speaker: Speaker,
    /// The file's.
    name: String,
    text: String,
    /// The index of the step in view.
    step: usize,
    /// The key that a touch on the board fills in. With none, it moves the pieces.
    focus: Option<String>,
    edit: Edit,
}

struct Editor {
    name: String,
    document: Document,
    at: usize,
    focus: Option<String>,
    /// The teacher's.
    lang: Lang,
    notices: Vec<Block>,
    downloads: Vec<Source>,
}

/// The reply, as JSON. `usual` is the language of a teacher who has chosen none on the page.
pub fn handle(request: &[u8], usual: Option<Lang>) -> Result<String, Text> {
    let Request { speaker, mut name, mut text, step, focus, edit } =
        serde_json::from_slice(request).map_err(|_| msg!("page-bad-request"))?;
    let lang = speaker.lang(usual);
    let mut notices = Vec::new();
    let (first, edit) = files::as_meant(edit);
    match files::replacement(first.as_ref().unwrap_or(&edit), lang) {
        Some(Ok(file)) => Source { name, text } = file,
        Some(Err(why)) => notices.push(Block::Verdict(Tone::Wrong, why)),
        None => {}
    }
    if text.len() > FILE_MIB << 20 {
        return Err(msg!("page-file-too-large", path = name, limit = FILE_MIB));
    }
    let voice = Voice { pointing: true, ..lang.into() };
    let mut reply = match Document::parse(&text) {
        Some(document) => {
            let at = step.min(document.steps.len().saturating_sub(1));
            let mut editor = Editor {
                name: name.clone(),
                document,
                at,
                focus,
                lang,
                notices: Vec::new(),
                downloads: Vec::new(),
            };
            let before = editor.document.text();
            if let Err(why) = editor.apply(edit) {
                editor.tell(Tone::Wrong, why);
            }
            // A file that is only looked at does not even gain a last line break.
            text = Some(editor.document.text()).filter(|after| *after != before).unwrap_or(text);
            notices.append(&mut editor.notices);
            editor.json(voice)
        }
        None => {
            json!({"step": 0, "focus": null, "lesson": null, "downloads": [], "problems": blocks(&files::unreadable(&name, &text, lang), voice)})
        }
    };
    reply["name"] = name.into();
    reply["text"] = text.into();
    reply["lang"] = lang.code().into();
    reply["words"] = words_unless_known(speaker.words.as_deref(), voice);
    reply["notices"] = blocks(&notices, voice).into();
    Ok(reply.to_string())
}

fn kind_of(step: &Fields) -> Option<&'static Kind> {
    Kind::named(&canonical(step.text("kind")?))
}

impl Editor {
    fn tell(&mut self, tone: Tone, text: Text) {
        self.notices.push(Block::Verdict(tone, text));
    }

    fn keys(&self) -> Fields {
        self.document.step_keys(self.at)
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.document.set(self.at, key, value);
    }

    /// The language of the lesson's plain texts and its piece letters.
    fn lesson_lang(&self) -> Lang {
        self.document.own_keys().text("language").and_then(Lang::parse).unwrap_or_default()
    }

    fn json(&self, voice: Voice) -> Value {
        let step = |at| {
            let keys = self.document.step_keys(at);
            let about = ["question", "text", "square", "moves", "move"]
                .into_iter()
                .map(|key| fields::words(&keys, key, self.lang));
            let about: String = about.filter(|words| !words.is_empty()).take(1).collect();
            let kind = kind_of(&keys).map_or(msg!("editor-unknown-kind"), fields::kind_label);
            json!({"kind": kind.plain(voice), "about": about.chars().take(80).collect::<String>()})
        };
        let kind = |kind: &&'static Kind| json!([kind.name, fields::kind_label(kind).plain(voice)]);
        let preview = (self.at < self.document.steps.len()).then(|| self.preview());
        let title = self.document.own_keys();
        json!({
            "step": self.at,
            "focus": self.focus,
            "downloads": self.downloads.iter().map(|file| json!({"name": file.name, "text": file.text})).collect::<Value>(),
            "problems": blocks(preview.as_ref().map_or(&[], |its| &its.problems), voice),
            "lesson": {
                "title": fields::value(&title, "title"),
                "steps": (0..self.document.steps.len()).map(step).collect::<Value>(),
                "kinds": Kind::all().iter().map(kind).collect::<Value>(),
                "current": preview.map(|preview| self.step_json(&preview, voice)),
            },
        })
    }
}
